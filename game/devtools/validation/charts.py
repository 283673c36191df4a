"""Small SVG charts of curves and points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.physics.geometry import Point

_WIDTH, _HEIGHT = 720, 380
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 500, 44, 324
_INK, _GRID = "#24292f", "#e1e4e8"

BLUE, ORANGE, GREEN = "#0b66c3", "#c2570c", "#1a7f4b"


class Axis(NamedTuple):
    """An axis from zero to `high`, with a tick at each `step`."""

    label: str
    high: float
    step: float

    def ticks(self) -> list[float]:
        return [index * self.step for index in range(round(self.high / self.step) + 1)]


class Series(NamedTuple):
    """The engine's results are drawn as lines, and published values as rings."""

    label: str
    colour: str
    points: Sequence[Point]
    is_published: bool = False


@dataclass(frozen=True)
class Chart:
    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]

    def as_svg(self) -> str:
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}"'
            f' width="{_WIDTH}" font-family="sans-serif" font-size="13" fill="{_INK}">',
            f"<title>{self.title}</title>",
            f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="#fff"/>',
            f'<text x="{_LEFT}" y="26" font-size="15" font-weight="bold">{self.title}</text>',
            *self._axes(),
        ]
        for row, series in enumerate(self.series):
            parts += _marks(series, [self._pixel(*point) for point in series.points])
            x, y = _RIGHT + 18, _TOP + 8 + 22 * row
            parts += _marks(series, [(x + 9, y)] if series.is_published else [(x, y), (x + 18, y)])
            parts.append(f'<text x="{x + 26}" y="{y + 4}">{series.label}</text>')
        return "\n".join([*parts, "</svg>\n"])

    def _axes(self) -> Iterator[str]:
        for tick in self.x.ticks():
            x, _ = self._pixel(tick, 0)
            yield f'<path d="M{x},{_TOP}V{_BOTTOM}" stroke="{_GRID}"/>'
            yield f'<text x="{x}" y="{_BOTTOM + 18}" text-anchor="middle">{tick:g}</text>'
        for tick in self.y.ticks():
            _, y = self._pixel(0, tick)
            yield f'<path d="M{_LEFT},{y}H{_RIGHT}" stroke="{_GRID}"/>'
            yield f'<text x="{_LEFT - 8}" y="{y + 4:.1f}" text-anchor="end">{tick:g}</text>'
        below = f"translate({(_LEFT + _RIGHT) / 2},{_BOTTOM + 42})"
        beside = f"translate(20,{(_TOP + _BOTTOM) / 2}) rotate(-90)"
        for place, axis in ((below, self.x), (beside, self.y)):
            yield f'<text transform="{place}" text-anchor="middle">{axis.label}</text>'

    def _pixel(self, x: float, y: float) -> Point:
        return (
            round(_LEFT + (_RIGHT - _LEFT) * x / self.x.high, 1),
            round(_BOTTOM - (_BOTTOM - _TOP) * y / self.y.high, 1),
        )


def _marks(series: Series, pixels: Sequence[Point]) -> list[str]:
    pen = f'fill="none" stroke="{series.colour}" stroke-width="2"'
    if series.is_published:
        return [f'<circle cx="{x}" cy="{y}" r="4.5" {pen}/>' for x, y in pixels]
    return [f'<polyline points="{" ".join(f"{x},{y}" for x, y in pixels)}" {pen}/>']
