"""A picture for each player, drawn from their name: a ball with their initial on it."""

import hashlib
from functools import lru_cache

from django.urls import reverse
from django.utils.html import escape

from accounts.names import fold

_BALL_COLOURS = (
    "#e9b419", "#1f55b4", "#cf2f2a", "#5d3193", "#e9721c", "#19794a", "#86242a", "#1d1d20",
)  # fmt: skip


@lru_cache(maxsize=16384)
def address(name: str) -> str:
    return reverse("accounts:avatar", args=[name])


def draw(name: str) -> str:
    """Return an SVG document. The same name always gets the same picture."""
    colour, hue, striped, tilt = hashlib.sha256(fold(name).encode()).digest()[:4]
    paint = _BALL_COLOURS[colour % len(_BALL_COLOURS)]
    band = 30 if striped % 2 else 64
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-32 -32 64 64">
<clipPath id="ball"><circle r="25"/></clipPath>
<radialGradient id="light" cx=".35" cy=".28" r=".8">
<stop stop-color="#fff" stop-opacity=".45"/><stop offset=".4" stop-color="#fff" stop-opacity="0"/>
<stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".45"/></radialGradient>
<rect x="-32" y="-32" width="64" height="64" fill="hsl({hue * 360 // 256},38%,72%)"/>
<circle cx="2" cy="3" r="25" opacity=".25"/>
<g clip-path="url(#ball)" transform="rotate({tilt % 41 - 20})">
<circle r="25" fill="#f8f3e4"/>
<rect x="-32" y="{-band // 2}" width="64" height="{band}" fill="{paint}"/>
<circle r="12.5" fill="#f8f3e4"/>
<text y="6" text-anchor="middle" font-family="sans-serif" font-size="17" font-weight="700"
fill="#1d1d20">{escape(name[0].upper()[0])}</text></g>
<circle r="25" fill="url(#light)"/></svg>"""
