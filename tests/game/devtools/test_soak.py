import io
import json

import pytest
from django.core.management import CommandError, call_command

from game.physics import engine, simulate
from game.physics.lines import read_setup


def soak(*options, stderr=None):
    out = io.StringIO()
    call_command("soak", *options, stdout=out, stderr=stderr)
    return out.getvalue()


def test_it_reports_the_same_findings_however_many_processes_share_the_work():
    report = json.loads(soak("--shots", "60", "--json"))
    assert (report["shots"], report["violations"], report["capped"]) == (60, 0, 0)
    assert json.loads(soak("--shots", "60", "--jobs", "2", "--json")) == report


def test_the_cloth_chooses_how_many_shots_have_features():
    def furnished(*options):
        return json.loads(soak("--shots", "30", "--json", *options))["with_features"]

    assert 0 == furnished("--cloth", "plain") < furnished() < furnished("--cloth", "features")


def test_a_violation_is_counted_fails_the_command_and_can_be_repeated(monkeypatch):
    monkeypatch.setattr(engine, "EVENT_CAP", 5)
    errors = io.StringIO()
    with pytest.raises(CommandError, match="property was broken"):
        soak("--shots", "10", stderr=errors)
    line = errors.getvalue().partition("the event cap is reached: ")[2].splitlines()[0]
    assert simulate(*read_setup(line)).capped


@pytest.mark.parametrize("option", ["--shots", "--jobs"])
def test_counts_have_limits(option):
    with pytest.raises(CommandError, match=f"{option} must be from 1"):
        soak(option, "0")
