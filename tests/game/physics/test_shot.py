import json
import math
from itertools import pairwise

from game.physics import Event, PathSegment
from tests.game.physics.shots import play, rack

BREAK = play(rack(1e-4), 0.002, 12, side=0.1, top=0.2, elevation=0.08)


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def test_the_json_has_the_four_fields_and_exact_results():
    data = through_json(BREAK.as_json())
    assert list(data) == ["final", "duration", "events", "paths"]
    assert {name: place and tuple(place) for name, place in data["final"].items()} == BREAK.final
    assert tuple(map(Event.from_json, data["events"])) == BREAK.events
    assert all({"t", "type", "balls", "pocket"} <= event.keys() for event in data["events"])


def test_exact_json_holds_the_paths_to_the_bit():
    paths = through_json(BREAK.as_json(exact=True))["paths"]
    assert {name: list(map(tuple, path)) for name, path in paths.items()} == dict(BREAK.paths)


def test_rounded_paths_are_smaller_and_still_join_up_within_a_micrometre():
    assert len(json.dumps(BREAK.as_json())) < 0.75 * len(json.dumps(BREAK.as_json(exact=True)))
    for rows in through_json(BREAK.as_json())["paths"].values():
        path = [PathSegment(*row) for row in rows]
        assert path[0].t == 0
        assert not any(path[-1][4:10])
        for segment, following in pairwise(path):
            assert segment.t < following.t
            assert math.dist(segment.position_at(following.t), following[1:4]) < 1e-6
