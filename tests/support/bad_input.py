"""Messages that HTTP and the socket must both refuse, sent by the player who is to break."""

import pytest

_SHOT = '"angle": 0, "speed": 2'

# The action, the JSON members to send with it, the refusal's code, and a word of its detail.
BAD_FIELDS = [
    ("shoot", '"speed": 2', "invalid", "angle"),
    ("shoot", '"angle": NaN, "speed": 2', "invalid", "angle: Must be finite"),
    ("shoot", '"angle": 0, "speed": Infinity', "invalid", "speed: Must be finite"),
    ("shoot", '"angle": 1e999, "speed": 2', "invalid", "angle: Must be finite"),
    ("shoot", f'"angle": 1{"0" * 400}, "speed": 2', "invalid", "angle"),
    ("shoot", '"angle": "0", "speed": 2', "invalid", "angle: Must be a number"),
    ("shoot", '"angle": 0, "speed": true', "invalid", "speed: Must be a number"),
    ("shoot", '"angle": 0, "speed": null', "invalid", "speed"),
    ("shoot", '"angle": [0], "speed": {}', "invalid", "speed"),
    ("shoot", '"angle": 0, "speed": 13.1', "bad_stroke", "speed"),
    ("shoot", '"angle": 0, "speed": 0', "bad_stroke", "speed"),
    ("shoot", f'{_SHOT}, "side": 0.4, "top": 0.4', "bad_stroke", "together"),
    ("shoot", f'{_SHOT}, "side": 1e308, "top": 1e308', "bad_stroke", "together"),
    ("shoot", f'{_SHOT}, "elevation": -0.1', "bad_stroke", "elevation"),
    ("shoot", f'{_SHOT}, "call": {{"ball": "1", "pocket": 6}}', "invalid", "call"),
    ("shoot", f'{_SHOT}, "version": 1', "stale_version", "version 3"),
    ("shoot", f'{_SHOT}, "version": "3"', "invalid", "version"),
    ("shoot", f'{_SHOT}, "command_id": {{}}', "invalid", "command_id"),
    ("shoot", f'{_SHOT}, "command_id": "{"x" * 65}"', "invalid", "command_id"),
    ("shoot", f'{_SHOT}, "command_id": "\\u0000\\ud800"', "invalid", "command_id"),
    ("shoot", f'{_SHOT}, "padding": "{"x" * 16384}"', "too_large", "16 KB"),
    ("shoot", f'{_SHOT}, "padding": "{"x" * 100_000}"', "too_large", "16 KB"),
    ("shoot", f'{_SHOT}, "padding": "{"é" * 9000}"', "too_large", "16 KB"),
    ("shoot", f'{_SHOT}, "deep": {"[" * 7000}{"]" * 7000}', "bad_json", "nested"),
    ("shoot", f"{_SHOT},", "bad_json", "not JSON"),
    ("place_cue", '"x": 0.3', "invalid", "y"),
    ("place_cue", '"x": NaN, "y": 0.3', "invalid", "x: Must be finite"),
    ("place_cue", '"x": -1, "y": 0.3', "bad_placement", "cloth"),
    ("start_game", '"extra": 1', "rack_in_progress", "already"),
    ("win", '"extra": 1', "unknown_action", "shoot"),
]

bad_fields = pytest.mark.parametrize(
    ("action", "members", "code", "named"),
    BAD_FIELDS,
    ids=[f"{action} {members[:48]}" for action, members, *_ in BAD_FIELDS],
)
not_json_objects = pytest.mark.parametrize("body", [b"[]", b"7", b"null", b"{", b"\xff\xfe\xfa"])
