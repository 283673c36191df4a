"""What format 1 looks like. These must load in every later release."""

from game.physics import Stroke
from game.rules.goal import Marks, Ring
from game.rules.rack import Foul, Pot, Zone
from game.solo.logic import goals
from game.solo.logic.challenges import CHALLENGES
from game.table import storage
from game.table.state import Ending, Match
from game.table.steps import Event, EventType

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
    assert (match.rack.balls["cue"], match.config.stake, match.deadline) == ((0.5, 0.5), 50, 40.5)
    assert (match.verdict.foul, match.result.ending) == (Foul.TIME, Ending.SURRENDER)


def test_an_exercise():
    stored = {
        **{"tag": "exercise", "kind": "daily", "key": "9", "name": "Nine", "task": "Pot the 8."},
        "setting": {"next": {"kind": "drill", "key": "kick", "title": "Kick"}, "closes_at": 9.5},
        "balls": {"cue": [1.53, 0.17], "8": [1.83, 0.13], "9": [0.3, 0.8]},
        "conditions": [
            {"tag": "first", "ball": "8"},
            {"tag": "kick", "cushions": 2},
            {"tag": "bank", "ball": "8"},
            {"tag": "pot", "ball": "8", "pocket": 1},
            {"tag": "spread", "count": 4},
            {"tag": "clear"},
            {"tag": "spare", "ball": "9"},
            {"tag": "stop", "ball": "cue", "ring": {"x": 0.7, "y": 0.5, "radius": 0.2}},
        ],
        **{"steps": [9000, 100, 0, -2], "window": 1.04, "level": 3, "level_name": "Hard"},
    }
    goal = goals.load(stored)
    assert goal.marks == Marks(("8",), (1,), (Ring(0.7, 0.5, 0.2),))
    assert (goal.hint.speed, goal.hint.top, goal.setting.next.key) == (12, -0.2, "kick")
    assert storage.dump(goal)["conditions"] == stored["conditions"]


def test_the_challenges_and_a_saved_run():
    assert (
        tuple(goals.load({"tag": tag}) for tag in ("minute", "perfect", "clearance")) == CHALLENGES
    )
    progress = {
        **{"hinted": True, "is_shown": True, "began_at": 4.5, "elapsed": 2.5, "fouls": 1},
        **{"lives": 2, "strokes_left": 5, "upgrades": ["wide_jaws", "springboard"]},
        **{"spent": ["springboard"], "offers": ["spare_life", "safety_net", "mulligan"]},
    }
    saved = {**MATCH["rack"], "progress": progress}
    run = goals.load({"tag": "run", "setting": {"best": 3, "saved": saved}})
    rack = run.setting.saved
    assert progress.items() <= storage.dump(rack.progress).items()
    assert (run.pocket_scale(rack), run.may_jump(rack), len(run.choices(rack))) == (1.15, True, 3)


def test_a_stroke():
    stored = {"angle": 1.0, "speed": 2.0, "side": 0.1, "top": -0.2, "elevation": 0.3}
    assert storage.load(stored, Stroke) == Stroke(1.0, 2.0, 0.1, -0.2, 0.3)


def test_a_log_entry():
    stored = [{"what": "placed", "seat": 1, "point": [0.5, 0.25]}]
    assert storage.load(stored, list[Event]) == [Event(EventType.PLACED, 1, (0.5, 0.25))]
    assert storage.load({"what": "shot", "seat": 0, "at": 4.5}, Event).at == 4.5
