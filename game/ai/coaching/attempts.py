"""What the player seemed to be trying. Only a safety or a push out is ever declared."""

import math
from dataclasses import dataclass

from game.ai.coaching.aims import Aim, nearest_aim
from game.ai.coaching.leaves import is_snookered
from game.ai.coaching.played import Played
from game.ai.fan import clean_drops
from game.ai.planner import Intent
from game.ai.pot_chance import Route, pot_chance
from game.physics import CUE, simulate_batch
from game.rules.rack import PUSH_OUT, SAFETY, Pot

# How far a cut may miss a pot's window and still be a try at it.
_PLAINLY, _PROBABLY, _WILDLY = (math.radians(angle) for angle in (4, 12, 32))
_SHAKY_AIM = math.radians(2.5)  # Of the cue: on a long shot, this sends the ball anywhere.
_REPEATABLE = 0.2  # A roundabout pot that works less often than this was not meant.


@dataclass(frozen=True)
class Attempt:
    """`pot` is the pot that was tried, and `fluke` says that the shot scored in some other way."""

    intent: Intent
    pot: Pot | None = None
    aim: Aim | None = None
    fluke: bool = False


def attempt_of(played: Played, left_safe: bool) -> Attempt:
    if played.rack.breaking:
        return Attempt(Intent.BREAK)
    option = played.call.option if played.call else None
    if option == PUSH_OUT:
        return Attempt(Intent.PUSH_OUT)
    if option != SAFETY and (attempt := _at_a_pot(played, left_safe)):
        return attempt
    fluke = played.scored
    if is_snookered(played.rules, played.geometry, played.rack):
        return Attempt(Intent.ESCAPE, fluke=fluke)
    if option != SAFETY and not _went_straight_for_a_ball(played):
        return Attempt(Intent.KICK, fluke=fluke)
    return Attempt(Intent.SAFETY, fluke=fluke)


def is_kick(played: Played) -> bool:
    return any(event.type in ("cushion", "obstacle") for event in played.facts.before_hit)


def _at_a_pot(played: Played, left_safe: bool) -> Attempt | None:
    facts, rack = played.facts, played.rack
    aim = nearest_aim(played) if _went_straight_for_a_ball(played) else None
    batch = simulate_batch(played.geometry, rack.balls, [played.stroke], features=played.features)
    drop = clean_drops(batch, facts.first_hit)[0] if facts.first_hit in played.targets else None
    # A direct pot that is narrowly missed may come back off a cushion into another pocket.
    rebound = aim and drop and aim.drop.cushions < drop.cushions and aim.miss < _PLAINLY
    if drop and drop.cushions <= 1 and not rebound and (made := nearest_aim(played, drop)):
        return _aimed(played, made)

    chance = pot_chance(played.rules, played.geometry, rack, played.stroke, played.call)
    if chance.ball and chance.pocket is not None and chance.chance >= _REPEATABLE:
        pot = Pot(chance.ball, chance.pocket)
        if aim and (aim.ball, aim.drop.pocket) == (pot.ball, pot.pocket):
            return _aimed(played, aim)
        intents = {Route.COMBINATION: Intent.COMBINATION, Route.CUSHION: Intent.BANK}
        intent = intents.get(chance.route or Route.DIRECT, Intent.POT)
        fluke = played.scored and pot not in facts.pots
        return Attempt(Intent.KICK if is_kick(played) else intent, pot, fluke=fluke)
    return _aimed(played, aim) if aim and _was_meant(played, aim, left_safe) else None


def _aimed(played: Played, aim: Aim) -> Attempt:
    pot = Pot(aim.ball, aim.drop.pocket)
    fluke = played.scored and pot not in played.facts.pots
    return Attempt(Intent.BANK if aim.drop.cushions else Intent.POT, pot, aim, fluke)


def _was_meant(played: Played, aim: Aim, left_safe: bool) -> bool:
    rules, rack, stroke = played.rules, played.rack, played.stroke
    has_pace = aim.true.speed <= stroke.speed
    # Where direct pots will do, nearly every contact is near some bank that nobody had in mind.
    banks_are_usual = (
        rules.agendas(rack)[0].banked or rules.standing(rack, rack.turn).pocket is not None
    )
    if aim.drop.cushions and not banks_are_usual:
        return has_pace and aim.miss < _PLAINLY and bool(aim.potting) and not left_safe
    if not has_pace:
        return aim.miss < _PLAINLY and not left_safe
    if left_safe or not aim.potting:
        return aim.miss < (_PROBABLY if aim.potting else _PLAINLY)
    shaky = abs(math.remainder(aim.true.angle - stroke.angle, math.tau)) < _SHAKY_AIM
    return aim.miss < (_WILDLY if shaky else _PROBABLY)


def _went_straight_for_a_ball(played: Played) -> bool:
    """Say whether the cue ball hit a ball before any cushion, or was aimed within a ball of one."""
    if played.facts.first_hit and not is_kick(played):
        return True
    (x, y), angle = played.rack.balls[CUE], played.stroke.angle
    dx, dy = math.cos(angle), math.sin(angle)
    offsets = [(bx - x, by - y) for bx, by in map(played.rack.balls.__getitem__, played.targets)]
    return any(
        ox * dx + oy * dy > 0 and abs(oy * dx - ox * dy) < 3 * played.geometry.ball_radius
        for ox, oy in offsets
    )
