import pytest

from game.physics import CUE
from game.solo.logic.shots.conditions import Pots
from game.solo.logic.shots.controls import DEGREE, Cueing
from game.solo.logic.shots.solver import FINE, Solver, Sweep, across, all_round

BALLS = {CUE: (1.2, 0.6), "1": (1.75, 0.8)}


@pytest.mark.parametrize("balls", [BALLS, {CUE: (1.4, 0.915), "1": (1.8, 0.915)}])
def test_the_window_is_the_span_that_works_and_the_stroke_is_in_its_middle(balls):
    solver = Solver(balls, [Pots("1", 4)])
    cueing, window = solver.solve(Sweep([across(balls, "1", 60)], [30, 45]))
    turns = [turn for turn in range(-400, 400, FINE) if solver.works(cueing.turned(turn))]
    assert turns == list(range(turns[0], turns[-1] + 1, FINE))
    assert (turns[-1] - turns[0]) / DEGREE == window
    assert abs(turns[0] + turns[-1]) <= 2 * FINE


def test_it_prefers_the_easy_pot_to_a_fluke_and_no_spin_to_spin():
    sweep = Sweep([all_round(50)], [35, 70], [(0, 0), (3, 0)])
    best = Solver(BALLS, [Pots("1")]).solve(sweep)
    assert Solver(BALLS, [Pots("1", 4)]).works(best.cueing)
    assert best.cueing.side == 0
    flukes = (Solver(BALLS, [Pots("1", pocket)]).solve(sweep) for pocket in (0, 1, 2, 3, 5))
    assert best.window > max(fluke.window for fluke in flukes if fluke)


def test_it_offers_nothing_narrower_than_it_was_asked_for():
    solver = Solver(BALLS, [Pots("1", 4)])
    assert solver.solve(Sweep([all_round(50)], [35]), least=10) is None
    assert solver.centred(Cueing(180 * DEGREE, 10)) is None
