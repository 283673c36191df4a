"""What format 1 looks like. These must load in every later release."""

from game.physics import Stroke
from game.rules.rack import Foul, Pot, Zone
from game.table import storage
from game.table.state import Ending, Match
from game.table.steps import Event, Happening

MATCH = {
    "terms": {
        "game": "club-8",
        "stake": 50,
        "min_balance": 100,
        "move_time": 30,
        "size": "9ft",
        "ball_size": 28,
        "house": {"style": "casual", "race_to": 1, "after_foul": "table", "jumps": True},
        "mode": "house",
    },
    "names": ["Ann", "Bob"],
    "seed": "a0",
    "rack": {
        "balls": {"cue": [0.5, 0.5], "8": [1.0, 1.0]},
        "turn": 1,
        "in_hand": "table",
        "shots": 7,
        "groups": ["solids", "stripes"],
        "down": [{"ball": "1", "pocket": 4}],
        "winner": None,
    },
    "rest_at": 10.5,
    "deadline": 40.5,
    "time_fouls": [1, 0],
    "verdict": {"seat": 0, "explanation": "{0} was late.", "foul": "time", "potted": []},
    "result": {"ending": "surrender", "winner": 1, "explanation": "{1} wins."},
}


def test_a_match():
    match = storage.load(MATCH, Match)
    assert (match.rack.in_hand, match.rack.down) == (Zone.TABLE, (Pot("1", 4),))
    assert (match.rack.balls["cue"], match.terms.stake, match.deadline) == ((0.5, 0.5), 50, 40.5)
    assert (match.verdict.foul, match.result.ending) == (Foul.TIME, Ending.SURRENDER)


def test_a_stroke():
    stored = {"angle": 1.0, "speed": 2.0, "side": 0.1, "top": -0.2, "elevation": 0.3}
    assert storage.load(stored, Stroke) == Stroke(1.0, 2.0, 0.1, -0.2, 0.3)


def test_a_log_entry():
    stored = [{"what": "placed", "seat": 1, "point": [0.5, 0.25]}]
    assert storage.load(stored, list[Event]) == [Event(Happening.PLACED, 1, (0.5, 0.25))]
