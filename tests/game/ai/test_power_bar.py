import pytest

from game.ai.power_bar import HARDEST, POWER_CURVE, SOFTEST, power_of, speed_of
from tests.support.server import ROOT


def test_the_page_has_the_same_bar():
    page = (ROOT / "static/js/board/state/cue.js").read_text()
    assert f"[SOFTEST, HARDEST] = [{SOFTEST}, {HARDEST}];" in page
    assert f"POWER_CURVE = {POWER_CURVE};" in page


@pytest.mark.parametrize("power", [0, 0.01, 0.5, 1])
def test_a_speed_reads_as_the_power_that_gave_it(power):
    assert power_of(speed_of(power)) == pytest.approx(power)


def test_a_speed_beyond_the_bar_reads_as_its_end():
    assert (power_of(0.05), power_of(13)) == (0, 1)
