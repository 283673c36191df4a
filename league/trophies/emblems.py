"""What the medals show: the outline of each emblem, on a grid of 24."""


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


def _balls(radius: float, *places: tuple[float, float]) -> str:
    return "".join(_ring(x, y, radius) for x, y in places)


_BALL = _ring(12, 12, 10)
EMBLEMS = {
    "1": f"{_BALL}M10 9l2.5-2v10",
    "8": _BALL + _ring(12, 9.3, 2.3) + _ring(12, 14.3, 2.7),
    "9": f"{_BALL}{_ring(12, 10, 3)}M15 10c0 4-1.5 7-5 7",
    "arrow": f"{_ring(5, 19, 2.5)}M9 15 20 4m-7 0h7v7",
    "bank": f"M2 4h20M5 17 12 5l5 9{_ring(19, 18, 2.5)}",
    "bow-tie": "M10 10 2 6v12l8-4m4-4 8-4v12l-8-4M10 9.5h4v5h-4z",
    "bracket": "M3 4h6v6H3m0 4h6v6H3M9 7h6v10H9m6-5h7",
    "burst": f"{_ring(12, 12, 3)}M12 2v4m0 12v4M2 12h4m12 0h4M5 5l3 3m8 8 3 3M5 19l3-3m8-8 3-3",
    "calendar": "M4 5h16v16H4zM4 10h16M8 3v4m8-4v4M9 15l2 2.5 4-4.5",
    "cap": "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
    "chair": "M7 3v18M7 14h11v7M7 17.5h11M7 5h3v9",
    "chalk": "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4m-8 4v10M10 7h4",
    "chart": "M3 19l6-7 4 3 8-10m-6 0h6v6",
    "coins": "M5 7c0-4 14-4 14 0s-14 4-14 0v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
    "compass": f"{_BALL}M16.5 7.5 14 14l-6.5 2.5L10 10z",
    "crown": "M5 17 3 6l5.5 5L12 4l3.5 7L21 6l-2 11zM5 20.5h14",
    "cues": f"M3 21 20 5M21 21 4 5{_ring(12, 5, 2.2)}",
    "fork": f"M12 22v-7L8 10m4 5 4-5{_balls(3, (5.5, 6), (18.5, 6))}",
    "gem": "M7 4h10l5 6-10 11L2 10zM2 10h20M10 4l-2 6 4 11 4-11-2-6",
    "hat": "M6.5 16 5.5 4h13l-1 12M6.2 12.5h11.6M2 16c3 5 17 5 20 0z",
    "heart": "M12 21C-3 11 5-1 12 7c7-8 15 4 0 14z",
    "hourglass": "M5 3h14M5 21h14M7 3c0 10 10 8 10 18M17 3c0 10-10 8-10 18",
    "key": f"{_ring(8, 16, 4.5)}M11.5 12.5 20 4m-2 2 3 3m-6 0 2.5 2.5",
    "kick": f"M21 2v20M7 19l13-7-9-5{_ring(6.5, 5, 2.8)}",
    "ladder": "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
    "lamp": "M12 2v5M8 7h8l5 8H3zM12 18v4m-5-4-1.5 3M17 18l1.5 3",
    "pair": f"{_balls(4, (10, 14), (16.5, 7.5))}M2 22l3-3",
    "pocket": f"M4 11h16c0 14-16 14-16 0M8 11l7 9m1-9-7 9{_ring(12, 5, 3)}",
    "rack": _balls(2.7, (12, 5), (8.5, 11), (15.5, 11), (5, 17), (12, 17), (19, 17)),
    "row": _balls(2.4, (4, 17), (8.5, 11), (15.5, 13), (20, 7)),
    "shield": "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM8.5 12l2.5 2.5 4.5-5",
    "signpost": "M11 2v3m0 8v9M5 5h13l4 4-4 4H5zM7 22h8",
    "spade": "M12 2C-4 15 7 21 12 15c5 6 16 0 0-13zM12 15l-2 7h4z",
    "star": "M12 2l3 6.5 7 .9-5.2 4.9 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.9z",
    "stopwatch": f"{_ring(12, 14, 8)}M12 14l3-4M9 2h6m-3 0v4m6.5 2L20 6",
    "sun": f"{_ring(12, 12, 5)}M12 1v3m0 16v3M1 12h3m16 0h3M4 4l2 2m12 12 2 2M4 20l2-2M18 6l2-2",
    "talk": "M3 5h18v12H11l-5 4v-4H3zM8 11h.1m3.9 0h.1m3.9 0h.1",
    "target": _BALL + _ring(12, 12, 5.5) + _ring(12, 12, 1),
    "zigzag": f"M2 4h20M2 20h20M3 12l4-7 7 14 4-8{_ring(19.5, 9, 1.5)}",
}
