from dataclasses import asdict

import pytest

from game.ai.analysis import summarise
from game.ai.coaching.grading import grade_of
from game.ai.coaching.phrases import pocket_name
from game.ai.review import Grade, Review
from tests.game.rules.shots import GEOMETRY


def shot(seat, grade, foul=None, pot=None, position=None, safety=None):
    return Review(
        seat, "pot", foul, grade, None, None, "", [], "", 0.5, 0.5, pot, position, safety, None
    )


def test_each_seat_is_summed_up_from_what_it_tried():
    first, second = summarise(
        [
            shot(0, None),
            shot(0, "best", pot=True, position=True),
            shot(0, "good", pot=True, position=False),
            shot(0, "blunder", "scratch", pot=False),
            shot(1, "inaccuracy", safety=True),
        ]
    )
    assert asdict(first) == {
        "shots": 4,
        "pot": {"made": 2, "tried": 3},
        "position": {"made": 1, "tried": 2},
        "safety": {"made": 0, "tried": 0},
        "fouls": 1,
        "grades": {"best": 1, "good": 1, "inaccuracy": 0, "mistake": 0, "blunder": 1},
        "accuracy": 62,
    }
    assert (second.shots, second.safety.made, second.accuracy) == (1, 1, 60)


def test_a_player_who_never_came_to_the_table():
    _, absent = summarise([shot(0, Grade.BEST)])
    assert (absent.shots, absent.accuracy, sum(absent.grades.values())) == (0, 0, 0)


@pytest.mark.parametrize(
    ("best", "played", "grade"),
    [
        (0.5, 0.6, "best"),
        (0.5, 0.45, "good"),
        (0.5, 0.35, "inaccuracy"),
        (0.5, 0.25, "mistake"),
        (0.75, 0.25, "blunder"),
        (1.0, 0.996, "best"),
        (0.99, 0.91, "inaccuracy"),
        (1.0, 0.85, "mistake"),
        (0.015, 0.0, "good"),
    ],
)
def test_a_fall_counts_for_more_near_the_ends_but_a_trifle_never_does(best, played, grade):
    assert grade_of(best, played) == grade


def test_pockets_are_named_from_the_ball_and_no_two_alike():
    names = [pocket_name(GEOMETRY, pocket, (2.0, 1.0)) for pocket in range(7)]
    assert (names[4], names[0], names[5]) == (
        "the nearest corner",
        "the farthest corner",
        "the nearer side pocket",
    )
    assert len(set(names)) == 7
