"""Every trophy of solo play, earned at a real table."""

import pytest

from game.play.models import Table
from game.play.services import states
from game.solo.logic.shots.links import Link
from game.solo.logic.shots.puzzles import Puzzle, solve
from game.solo.services import tables
from league.trophies import achievements
from tests.support.staging import pot

DAY = 24 * 3600


@pytest.fixture
def start(ann):
    def sit_down(kind, key=None):
        ann.table = Table.objects.get(pk=tables.start(ann.id, {"kind": kind, "key": key}).table_id)

    return sit_down


def make_the_shot(ann):
    stroke = states.current(ann.table.pk).config.goal.hint
    fields = {
        name: getattr(stroke, name) for name in ("angle", "speed", "side", "top", "elevation")
    }
    assert ann.do("shoot", **fields)["goal"]["outcome"]["solved"]


def news(ann):
    return [trophy.slug for trophy in achievements.announce(ann.id)]


@pytest.mark.parametrize(
    ("kind", "due"),
    [
        ("tutorial", {5: "schooled"}),
        ("drill", {10: "ten-drills"}),
        ("trick", {10: "ten-tricks", 20: "every-trick"}),
    ],
)
def test_a_course_earns_its_trophies_on_the_step(ann, start, kind, due):
    for number in range(1, max(due) + 1):
        start(kind)
        make_the_shot(ann)
        assert news(ann) == ([due[number]] if number in due else [])


def test_solving_one_again_does_not_count_again(ann, start):
    start("trick")
    make_the_shot(ann)
    ann.do("start_game")
    make_the_shot(ann)
    assert achievements.of(ann.id).counts == {"tricks": 1}


def test_a_week_of_daily_shots(ann, start, time):
    heard = []
    for _ in range(7):
        start("daily")
        make_the_shot(ann)
        heard.append(news(ann))
        time.wall += DAY
    assert heard == [["first-daily"], *[[]] * 5, ["week-of-dailies"]]


def test_a_puzzle(ann, start):
    puzzle = Puzzle.checked({"cue": (0.4, 0.4), "1": (0.2, 0.2)}, "1", None)
    start("puzzle", Link(puzzle, solve(puzzle).cueing).token)
    make_the_shot(ann)
    assert news(ann) == ["puzzle"]


@pytest.mark.parametrize(
    ("kind", "key", "pots", "slug"),
    [
        ("challenge", "minute", 6, "minute-pots"),
        ("challenge", "perfect", 10, "perfect-run"),
        ("challenge", "clearance", 1, "clearance"),
        ("run", None, 5, "run-tables"),
    ],
)
def test_a_score_earns_its_trophy(ann, start, kind, key, pots, slug):
    start(kind, key)
    for _ in range(pots):
        if choices := (table := pot(ann, "1"))["choices"]:
            ann.do("choose", option=choices[0])
    if table["phase"] == "playing":
        ann.do("concede")
    assert news(ann) == [slug]
