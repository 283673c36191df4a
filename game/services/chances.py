"""The chance of potting, which only a VIP at the table is told."""

from concurrent.futures import Future

from game.ai.pot_chance import Chance, pot_chance
from game.services import back_room, fields, states
from game.services.fields import Fields, Number
from game.services.reading import one_moment
from game.table import play, seating
from game.table.refusals import Code, Refusal


class Question(fields.StrokeForm):
    x = Number(required=False, help_text="With ball in hand, where the cue ball would be.")
    y = Number(required=False)


def ask(table_id: int, player_id: int, sent: Fields) -> Future[Chance]:
    with one_moment():
        state = states.load(states.find(table_id))
    _, seat = seating.own_seat(state, player_id)
    if not seat.person.is_vip:
        raise Refusal(Code.NOT_VIP, "Only a VIP is shown the chance of potting.")
    terms = play.own_shot(state, player_id).terms
    if not terms.pot_chance:
        raise Refusal(Code.CHANCE_OFF, "The chance of potting is switched off at this table.")

    given = fields.read(Question, sent)
    stroke = fields.stroke_of(given)
    if ("x" in given) != ("y" in given):
        raise Refusal(Code.INVALID, "Give both x and y, or neither.")
    if "x" in given:
        state = play.place_cue(state, player_id, (given["x"], given["y"])).state
    match = play.own_shot(state, player_id)
    call = play.settled_call(match, stroke, given["call"])
    search = (terms.rules, terms.geometry, match.rack, stroke, call)
    return back_room.think(player_id, pot_chance, *search)
