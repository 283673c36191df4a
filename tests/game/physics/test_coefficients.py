from dataclasses import fields, replace

import pytest

from game.physics import Coefficients, Stroke, describe_coefficients, simulate, table_geometry
from tests.game.physics.shots import TABLE


def test_the_panel_lists_each_table_s_live_values():
    for kind, rolling in (("9ft", 0.01), ("snooker", 0.01274)):
        listed = describe_coefficients(table_geometry(kind))
        assert len(listed) == len(fields(Coefficients)) + 1
        assert {each.name: each.value for each in listed}["Rolling resistance"] == rolling
        assert all(each.meaning.endswith(".") for each in listed)


@pytest.mark.parametrize("name", [each.name for each in fields(Coefficients)])
def test_every_listed_coefficient_changes_a_shot(name):
    balls, stroke = {"cue": (1.0, 0.6), "1": (1.8, 0.58)}, Stroke(0, 4, 0.2, 0, 0.15)
    changed = replace(TABLE.coefficients, **{name: getattr(TABLE.coefficients, name) * 0.9})
    assert simulate(TABLE, balls, stroke, changed).final != simulate(TABLE, balls, stroke).final
