"""Generating the docs' engine validation page: its text and its plots."""

from collections.abc import Callable, Iterable
from functools import partial

from game.devtools.validation import comparisons, experiments, published
from game.devtools.validation.charts import BLUE, GREEN, ORANGE, Axis, Chart, Series
from game.devtools.validation.comparisons import Comparison
from game.physics.geometry import Point

_TEXT = """\
# The engine against published values

`python manage.py validate_engine` writes this page and its plots by playing each shot, and a test
fails when they are out of date. TP numbers are David Alciatore's technical proofs.
[physics.md](physics.md) describes the model.

{agreeing} of the {total} values agree. The others are marked **outside**.

## Closed forms

{closed_forms}

## Friction and throw

TP A.14 takes the balls to be perfectly elastic. The engine's are not, which adds a little throw to
cuts so full that the slip stops.

{friction_and_throw}

![Throw against the angle of cut](validation/throw.svg)

## Cushions and cloth

The cushions' bounce and fade are fitted to the rebound curve and to the four lengths, and the
snooker cloth is set from its two measurements. These rows show the fit; they are not predictions.
Below 0.5 m/s the published curve falls away towards a negative speed, and the engine does not
follow it.

{cushions_and_cloth}

![Speed after a cushion against speed before](validation/rebound.svg)

## Measured collisions

A rolling snooker ball cuts another, and speeds and angle are taken once sliding has ended. Nothing
in the engine is fitted to these.

{measured_collisions}

![Speeds after a cut, measured and computed](validation/collisions.svg)
"""


def validation_files() -> dict[str, str]:
    """Return the text of each file, by its path under docs/."""
    sections = {
        "closed_forms": list(comparisons.closed_forms()),
        "friction_and_throw": list(comparisons.friction_and_throw()),
        "cushions_and_cloth": list(comparisons.cushions_and_cloth()),
        "measured_collisions": list(comparisons.measured_collisions()),
    }
    verdicts = [row.agrees for rows in sections.values() for row in rows]
    tables = {name: _table(rows) for name, rows in sections.items()}
    return {
        "validation.md": _TEXT.format(agreeing=sum(verdicts), total=len(verdicts), **tables),
        "validation/throw.svg": _throw_chart().as_svg(),
        "validation/rebound.svg": _rebound_chart().as_svg(),
        "validation/collisions.svg": _collision_chart().as_svg(),
    }


def _table(rows: Iterable[Comparison]) -> str:
    lines = [
        "| Check | Source | Published | Engine | Error | Allowed |",
        "|---|---|--:|--:|--:|--:|",
    ]
    for row in rows:
        error = row.error if row.agrees else f"{row.error} **outside**"
        cells = (row.check, row.source, row.published, row.engine, error, row.allowed)
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def _throw_chart() -> Chart:
    series = []
    for (speed, throws), colour in zip(published.THROW.items(), (BLUE, ORANGE, GREEN), strict=True):
        points = list(zip(published.THROW_CUTS, throws, strict=True))
        curve = _curve(partial(experiments.throw, speed), 0, 80, steps=80)
        series += [
            Series(f"Engine, {speed} m/s", colour, curve),
            Series(f"TP A.14, {speed} m/s", colour, points, is_published=True),
        ]
    return Chart("Throw on a stun shot", Axis("Cut (°)", 80, 10), Axis("Throw (°)", 6, 1), series)


def _rebound_chart() -> Chart:
    on_pool = partial(experiments.rebound_speed, kind="9ft")
    return Chart(
        "A ball rolling square into a cushion",
        Axis("Speed before (m/s)", 6, 1),
        Axis("Speed just after (m/s)", 6, 1),
        [
            Series("Engine, pool", ORANGE, _curve(on_pool, 0.1, 6, steps=59)),
            Series("Engine, snooker", BLUE, _curve(experiments.rebound_speed, 0.1, 6, steps=59)),
            Series(
                "Measured fit, snooker", BLUE, _curve(published.rebound_speed, 0.5, 3.5, 12), True
            ),
        ],
    )


def _collision_chart() -> Chart:
    ours = [experiments.collision(1.3, cut) for cut in range(0, 61, 2)]
    series = []
    for ball, colour in (("cue", BLUE), ("object", ORANGE)):
        for source, cuts in (("Engine", ours), ("Measured", published.COLLISIONS)):
            points = [(each.cut, getattr(each, f"{ball}_speed") / each.speed) for each in cuts]
            series.append(Series(f"{source}, {ball} ball", colour, points, cuts is not ours))
    return Chart(
        "Speeds after a rolling ball's cut (engine at 1.3 m/s)",
        Axis("Cut (°)", 60, 10),
        Axis("Share of the speed before", 1, 0.2),
        series,
    )


def _curve(function: Callable[[float], float], low: float, high: float, steps: int) -> list[Point]:
    places = (low + (high - low) * index / steps for index in range(steps + 1))
    return [(x, function(x)) for x in places]
