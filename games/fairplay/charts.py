"""Where the marks of the evidence go. The admin's template draws them as SVG."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.fairplay.clicks import Click
from games.fairplay.signs import one_hand

WIDTH, HEIGHT = 400, 200
SHORTEST_MS, LONGEST_MS = 20, 20_000
FARTHEST_CELLS = 25


class Mark(NamedTuple):
    x: float
    y: float
    style: str = ""


def time_ticks() -> list[Mark]:
    return [Mark(0, _height(ms), f"{ms / 1000:g} s") for ms in (30, 100, 300, 1000, 3000, 10_000)]


def distance_ticks() -> list[Mark]:
    return [Mark(_across(cells), HEIGHT, str(cells)) for cells in (0, 1, 2, 5, 10, 20)]


def time_by_distance(clicks: Sequence[Click]) -> list[Mark]:
    return [Mark(_across(cells), _height(gap_ms)) for cells, gap_ms in one_hand(clicks)]


def time_by_click(clicks: Sequence[Click]) -> list[Mark]:
    return [
        Mark(round(WIDTH * place / len(clicks), 1), _height(click.gap_ms), _style(click))
        for place, click in enumerate(clicks)
        if click.gap_ms is not None
    ]


def path(clicks: Sequence[Click]) -> list[Mark]:
    """In cells, from the board's top left."""
    return [Mark(click.cell.col + 0.5, click.cell.row + 0.5, _style(click)) for click in clicks]


def _style(click: Click) -> str:
    return "wasted" if click.wasted else click.step.name.lower() if click.step else "easy"


def _across(cells: float) -> float:
    return round(WIDTH * math.sqrt(min(cells / FARTHEST_CELLS, 1)), 1)


def _height(ms: float) -> float:
    share = math.log(max(ms / SHORTEST_MS, 1), LONGEST_MS / SHORTEST_MS)
    return round(HEIGHT * (1 - min(share, 1)), 1)
