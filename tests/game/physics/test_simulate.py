import io
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.core.management import CommandError, call_command

from game.management import compiling

ROOT = Path(__file__).parents[3]
SHOT = {
    "table": "9ft",
    "balls": {"cue": [0.635, 0.635], "1": [1.905, 0.64]},
    "shot": {"angle": 0, "speed": 2},
}
LAUNCH = {"balls": {"cue": [0.3, 0.6]}, "launch": {"velocity": [0.5, 0], "spin": [0, 0, 0]}}


def simulate(*lines, options=(), stderr=None):
    raw = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
    out = io.StringIO()
    call_command("simulate", *options, stdin=io.BytesIO(b"\n".join(raw)), stdout=out, stderr=stderr)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_it_answers_each_line_through_a_pipe_without_a_database(tmp_path):
    with subprocess.Popen(
        [sys.executable, "manage.py", "simulate"],
        cwd=ROOT,
        env={"POOL_DATA_DIR": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        print(json.dumps(SHOT), file=process.stdin, flush=True)
        result = json.loads(process.stdout.readline())
    assert process.returncode == 0
    assert list(result) == ["final", "duration", "events", "paths"]
    assert result["events"][0]["balls"] == ["cue", "1"]
    assert result["paths"]["cue"][0][:7] == [0, 0.635, 0.635, 0, 2, 0, 0]
    assert (tmp_path / "poolsite.sqlite3").stat().st_size == 0


def test_brief_prints_only_final_and_duration():
    [brief], [full] = simulate(SHOT, options=["--brief"]), simulate(SHOT)
    assert brief == {"final": full["final"], "duration": full["duration"]}


def test_a_launch_is_played_with_the_coefficients_given():
    [result] = simulate(LAUNCH | {"physics": {"slide": 0.25, "roll": 0.02}})
    distance = 12 * 0.5**2 / (49 * 0.25 * 9.81) + (0.5 * 5 / 7) ** 2 / (2 * 0.02 * 9.81)
    assert result["final"]["cue"] == pytest.approx([0.3 + distance, 0.6], abs=1e-9)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"\xff\xfe\xfd", "not valid JSON"),
        (b"[" * 60_000, "not valid JSON"),
        (b"1" * 200_000, "at most 65536 bytes"),
        ([], "JSON object"),
        ({"balls": SHOT["balls"]}, 'either "shot" or "launch"'),
        (SHOT | LAUNCH, "not both"),
        (SHOT | {"table": "12ft"}, "one of 7ft, 8ft, 9ft, snooker"),
        (SHOT | {"ball_size": 50}, "from 18 to 44"),
        (SHOT | {"balls": [[1, 1]]}, '"balls" as a JSON object'),
        (SHOT | {"balls": {"cue": [1, 1], "1": [1.01, 1]}}, "overlap"),
        (SHOT | {"balls": {"cue": [5, 1]}}, "off the cloth"),
        (SHOT | {"balls": {"cue": "ab"}}, "x of ball cue"),
        (SHOT | {"shot": {"angle": 0}}, 'no "speed"'),
        (SHOT | {"shot": {"angle": float("nan"), "speed": 1}}, "angle must be a finite number"),
        (SHOT | {"shot": {"angle": 0, "speed": 14}}, "from 0.05 to 13"),
        (SHOT | {"physics": {"roll": 0}}, "roll must be from"),
        (SHOT | {"physics": {"slide": None}}, "slide must be a finite number"),
        (SHOT | {"physics": {"gravity": 1}}, "no coefficient 'gravity'"),
        (LAUNCH | {"launch": {"velocity": [1]}}, "list of 2 numbers"),
        (LAUNCH | {"launch": {"velocity": [1e308, 1e308]}}, "launch speed"),
        (LAUNCH | {"launch": {"velocity": [1, 0], "spin": [0, 0, 1e9]}}, "launch spin"),
        (SHOT | {"obstacles": ["maze"]}, "one of none, bumpers, walls, portals, gauntlet"),
        (SHOT | {"features": {"kind": "well"}}, "list of JSON objects"),
        (SHOT | {"features": ["well"]}, "list of JSON objects"),
        (SHOT | {"features": [{"kind": []}]}, "kind must be one of"),
        (SHOT | {"features": [{"kind": "well", "at": [1, 1]}]}, "radius of a well"),
        (SHOT | {"obstacles": "walls", "balls": {"cue": [1.016, 0.3]}}, "is on a wall"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_names_its_cause_and_the_rest_go_on(line, cause):
    refusal, result = simulate(line, b"  ", SHOT)
    assert cause in refusal["error"]
    assert result["duration"] > 0


def test_svg_draws_the_table_the_paths_and_the_balls(tmp_path):
    jump = {
        "balls": {"cue": [0.4, 0.6], "<&": [0.65, 0.6]},
        "shot": {"angle": 0, "speed": 3.6, "elevation": 0.8},
    }
    [result, _] = simulate(jump, b"{", options=["--svg", str(tmp_path / "shot.svg")])
    picture = ElementTree.parse(tmp_path / "shot.svg")
    x, y = result["final"]["cue"]
    [cue_ball] = picture.findall("{*}circle[@fill='#fff'][@r='28.6']")
    assert (float(cue_ball.get("cx")), float(cue_ball.get("cy"))) == pytest.approx(
        (1000 * x, -1000 * y), abs=0.06
    )
    assert picture.find("{*}path[@stroke-dasharray]").get("d").startswith("M400,-600Q")
    assert [label.text for label in picture.findall("{*}text")] == ["<&"]


def test_a_course_and_features_are_played_together_and_drawn(tmp_path):
    features = [
        {"kind": "bomb", "at": [1.905, 0.64], "radius": 0.25, "ball": "1"},
        {"kind": "pocket", "at": [2, 0], "radius": 0.06},
        {"kind": "well", "at": [0.3, 0.3], "radius": 0.1},
    ]
    line = SHOT | {"obstacles": "gauntlet", "features": features}
    [result] = simulate(line, options=["--svg", str(tmp_path / "shot.svg")])
    assert [event["type"] for event in result["events"][:2]] == ["ball", "blast"]
    drawn = [group.get("class") for group in ElementTree.parse(tmp_path / "shot.svg").iter()]
    assert [kind for kind in drawn if kind] == [
        *("wall", "wall", "portal", "bumper", "bumper"),
        *("bomb", "pocket", "well"),
    ]


def test_svg_draws_no_line_between_two_portals(tmp_path):
    portal = {"kind": "portal", "at": [0.5, 0.6], "to": [1.5, 0.9], "radius": 0.05}
    simulate(LAUNCH | {"features": [portal]}, options=["--svg", str(tmp_path / "shot.svg")])
    trail = ElementTree.parse(tmp_path / "shot.svg").find("{*}path[@stroke-linecap]")
    assert " 450,-600M1550,-900Q" in trail.get("d")


def test_svg_says_when_it_cannot_draw(tmp_path):
    with pytest.raises(CommandError, match="nothing to draw"):
        simulate(b"{", options=["--svg", str(tmp_path / "shot.svg")])
    with pytest.raises(CommandError, match="Cannot write"):
        simulate(SHOT, options=["--svg", str(tmp_path / "missing/shot.svg")])


@pytest.mark.parametrize("is_compiled", [False, True])
def test_only_a_cold_compile_is_announced(monkeypatch, is_compiled):
    monkeypatch.setattr(compiling, "is_compiled", lambda: is_compiled)
    errors = io.StringIO()
    simulate(SHOT, stderr=errors)
    assert ("Compiling" in errors.getvalue()) != is_compiled
