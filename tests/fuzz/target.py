"""What the fuzzers share. A longer run, from another seed, or on an empty PostgreSQL database:

POOL_FUZZ_SCALE=20 POOL_FUZZ_SEED=7 POOL_FUZZ_DATABASE_URL=postgres://... pytest tests/fuzz
"""

import os

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

SCALE = int(os.environ.get("POOL_FUZZ_SCALE", 1))
SEED = int(os.environ.get("POOL_FUZZ_SEED", 0))

AWKWARD = [
    *(None, True, -1, 0, 2**31, 2**53 + 1, 2**63, -(2**63) - 1, 2**64, 10**400),
    *(float("nan"), float("inf"), -0.0, 5e-324, 1e308, -1e308, 1e18),
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\ud800",
        "\udfff\ud800",
        "\u202e",
        "İ",
        "²",
        "🎱",
        "{0}%s",
        "x" * 600,
    ),
    *([], {}, [[]], [None, None], [1e308, 1e308], {"\0": 1}, {"\ud800": "\ud800"}),
]
awkward = st.sampled_from(AWKWARD)
any_json = st.recursive(
    awkward | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=4,
)


@st.composite
def spoiled(draw, value):
    """Return `value` with one part, at any depth, replaced or renamed."""
    if not (value and isinstance(value, dict | list)) or draw(st.integers(0, 9)) == 9:
        return draw(st.one_of(awkward, any_json))
    changed = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if isinstance(value, dict) and draw(st.integers(0, 7)) == 7:
        changed[str(draw(awkward))] = changed.pop(key)
    else:
        changed[key] = draw(spoiled(value[key]))
    return changed


def fuzz(subject, examples, check):
    """Call `check` with Hypothesis's `draw`. Nothing is shrunk, since the server has moved on."""
    failures = []

    @seed(f"{SEED} {subject}")
    @settings(
        max_examples=examples * SCALE,
        phases=[Phase.generate],
        derandomize=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data())
    def run(data):
        if fault := check(data.draw):
            failures.append(fault)

    run()
    return failures
