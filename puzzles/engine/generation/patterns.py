"""The pictures and patterns that a Tessera board's colours form, on the square from -1 to 1."""

from collections.abc import Callable
from math import atan2, cos, floor, hypot, pi
from typing import NamedTuple


class Pattern(NamedTuple):
    part_at: Callable[[float, float], int]
    palettes: tuple[str, ...]  # each has a letter of `sketch.COLOURS` for every part
    fewest_cells: int = 0  # with fewer, it cannot be made out


def _band(value: float, *limits: float) -> int:
    return sum(value > limit for limit in limits)


def _sector(x: float, y: float, count: int, turned: float = 0) -> int:
    return floor((atan2(x, -y) / (2 * pi) + turned) * count + 1e-6) % count


def _sunrise(x: float, y: float) -> int:
    return 2 if y > 0.3 else int(hypot(x, y - 0.3) <= 0.66)


def _mountain(x: float, y: float) -> int:
    return 0 if y < abs(x) * 1.25 - 0.8 else 1 if y < 0.05 else 2


def _tree(x: float, y: float) -> int:
    if -0.9 < y <= 0.3 and abs(x) <= (y + 0.95) * 0.6:
        return 1
    return 2 if y > 0.7 or (y > 0.3 and abs(x) <= 0.17) else 0


def _blossom(x: float, y: float) -> int:
    return _band(hypot(x, y), 0.28, 0.66 + 0.2 * cos(4 * atan2(x, y)))


def _heart(x: float, y: float) -> int:
    return int(hypot(abs(x) - 0.32, y + 0.28) <= 0.36 or (y >= -0.2 and abs(x) <= 0.6 - y * 0.8))


def _eye(x: float, y: float) -> int:
    return 0 if hypot(x, y) <= 0.34 else 1 if abs(y) <= 0.6 * (1 - x * x) else 2


def _compass(x: float, y: float) -> int:
    return 0 if abs(abs(x) - abs(y)) < 0.13 else 1 if abs(y) > abs(x) else 2


# Yellow is too like orange to lie beside it, and green too like an uncoloured cell.
THREE = ("ryb", "gyr", "vpy", "bgy", "obi", "pbg", "r.b", "o.v")
FOUR = ("rygb", "ovgb", "pbyg", "iorg")

PATTERNS = {
    "target": Pattern(lambda x, y: _band(hypot(x, y), 0.45, 0.8), THREE),
    "diamonds": Pattern(lambda x, y: _band(abs(x) + abs(y), 0.55, 1), THREE),
    "boxes": Pattern(lambda x, y: _band(max(abs(x), abs(y)), 0.42, 0.72), THREE),
    "tricolour": Pattern(lambda x, y: _band(x, -0.33, 0.33), THREE),
    "sash": Pattern(lambda x, y: _band(x + y, -0.42, 0.42), THREE),
    "chevrons": Pattern(lambda x, y: _band(y - abs(x) * 0.8, -0.75, -0.05), THREE),
    "waves": Pattern(
        lambda x, y: _band(y + 0.2 * cos(2 * pi * x), -0.33, 0.33), ("bgy", "vbg"), 66
    ),
    "thirds": Pattern(lambda x, y: _sector(x, y, 3, 1 / 6), THREE),
    "pinwheel": Pattern(lambda x, y: _sector(x, y, 4, hypot(x, y) / 8), FOUR, 50),
    "beach ball": Pattern(lambda x, y: _sector(x, y, 6, 1 / 12) % 3, THREE, 66),
    "spiral": Pattern(lambda x, y: _sector(x, y, 3, hypot(x, y) / 2), THREE, 100),
    "compass": Pattern(_compass, THREE, 66),
    "rainbow": Pattern(lambda x, y: _band(hypot(x, y - 1), 0.75, 1.2, 1.62), ("bgyr",), 66),
    "sunrise": Pattern(_sunrise, ("pyb", "ryb", "bog")),
    "mountain": Pattern(_mountain, ("beg", "oeg"), 50),
    "tree": Pattern(_tree, ("bgo", "pgr"), 90),
    "blossom": Pattern(_blossom, ("ypg", "ovg", "yrg"), 66),
    "heart": Pattern(_heart, (".r", "br", "vp"), 66),
    "eye": Pattern(_eye, ("b.o", "i.v", "iyr"), 66),
}
