import base64
import binascii
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.devtools import stored_shots
from game.physics import CUE
from game.solo.logic.shots import links, puzzles
from game.solo.logic.shots.conditions import TABLE
from game.solo.logic.shots.controls import Cueing
from game.solo.logic.shots.links import Link
from game.solo.logic.shots.puzzles import Puzzle
from tests.support.fixtures import refusal

BALLS = {CUE: (0.99, 0.6), "12": (0.99, 0.3), "3": (0.3, 0.3)}
PUZZLE = Puzzle.checked(BALLS, "12", 2)
POT = Cueing(27000, 40, 0, -2)
TOKEN = "AQwCaXgoAP4AJqwXcAwmrAu4Awu4C7gYsA"


def sealed(body):
    data = body + binascii.crc_hqx(body, 0).to_bytes(2)
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def test_a_link_of_the_first_format_opens_for_ever():
    assert Link(PUZZLE, POT).token == TOKEN
    exercise = links.measured(TOKEN)
    assert (exercise.balls, exercise.task) == (BALLS, "Pot the 12 in the marked pocket.")
    assert exercise.window > 1
    assert stored_shots.fault(exercise) is None


def test_the_fullest_table_makes_a_short_link():
    balls = {ball: (0.2 * n + 0.1, 0.5) for n, ball in enumerate([CUE, *"12345678"])}
    link = Link(Puzzle.checked(balls, "8", None), POT)
    assert links.read(link.token) == link
    assert len(link.token) == links.MAX_LENGTH <= 80


def test_any_changed_or_missing_letter_is_damage():
    changed = [
        TOKEN[:n] + ("B" if letter == "A" else "A") + TOKEN[n + 1 :]
        for n, letter in enumerate(TOKEN)
    ]
    cut = [TOKEN[:n] for n in range(len(TOKEN))]
    for token in (*changed, *cut, TOKEN.lower(), f"{TOKEN}=", f"{TOKEN}\n", "é" * 20, TOKEN * 9):
        assert refusal(links.open_link, token).code == "damaged_link"


@pytest.mark.parametrize(
    ("link", "code", "words"),
    [
        (Link(PUZZLE, POT._replace(top=9)), "damaged_link", "no table and stroke"),
        (Link(PUZZLE._replace(target="7"), POT), "damaged_link", "The target must be"),
        (Link(PUZZLE._replace(pocket=6), POT), "damaged_link", "The pocket must be"),
        (Link(Puzzle(BALLS | {"3": (0.99, 0.31)}, "12", 2), POT), "damaged_link", "overlap"),
    ],
)
def test_an_edited_link_is_refused_by_name(link, code, words):
    refused = refusal(links.open_link, link.token)
    assert refused.code == code
    assert words in refused.detail


def test_a_link_whose_stroke_no_longer_works_is_solved_again_under_the_same_key():
    token = Link(PUZZLE, POT.turned(9000)).token
    exercise = links.open_link(token)
    assert (exercise.key, exercise.balls, stored_shots.fault(exercise)) == (token, BALLS, None)


def test_a_later_format_is_named():
    assert "format 2" in refusal(links.open_link, sealed(b"\x02" + bytes(20))).detail


@settings(max_examples=60)
@given(st.binary(max_size=52))
def test_noise_with_a_good_checksum_is_refused(noise):
    assert refusal(links.open_link, sealed(b"\x01" + noise)).code == "damaged_link"


def test_touching_balls_survive_the_rounding():
    radius = TABLE.ball_radius
    balls = {CUE: (0.5, 0.5), "1": (0.70004, radius), "2": (0.70004 + 2 * radius, radius)}
    puzzle = Puzzle.checked(balls, "1", None)
    assert max(math.dist(balls[ball], puzzle.balls[ball]) for ball in balls) < 3e-4
    assert links.read(Link(puzzle, POT).token).puzzle == puzzle


def test_a_hidden_ball_is_found_the_long_way_round():
    wall = {str(n): (1.0, 0.32 + 0.06 * n) for n in range(2, 6)}
    puzzle = Puzzle.checked({CUE: (0.5, 0.5), "1": (1.9, 0.91), **wall}, "1", 4)
    assert (
        stored_shots.fault(links.open_link(Link(puzzle, puzzles.solve(puzzle).cueing).token))
        is None
    )
