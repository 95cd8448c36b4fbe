"""A file has ids and any scale. A board needs addresses, and cells of about one unit."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import isqrt
from statistics import median

from puzzles.engine.geometry.grid import Cell, Point
from puzzles.engine.notation.puz.level import DECIMALS
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, InvalidBoard

FURTHEST = 1000
# Centres this close are level with each other.
LEVEL = 0.35
# Every address takes room in a game's text, whether or not it has a cell.
MAX_ADDRESSES_A_CELL = 4


def extent(outline: Sequence[Point]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return max(xs) - min(xs), max(ys) - min(ys)


def scaling(outlines: Sequence[Sequence[Point]]) -> Callable[[Point], Point]:
    """What brings the file's points to our scale. A file that we wrote is there already."""
    unit = median(max(extent(outline)) for outline in outlines)
    xs, ys = zip(*(point for outline in outlines for point in outline), strict=True)
    left, top = min(xs), min(ys)
    if 0.5 <= unit <= 2 and max(map(abs, xs + ys)) <= FURTHEST:
        unit, left, top = 1, 0, 0

    def scale(point: Point) -> Point:
        x, y = (point[0] - left) / unit, (point[1] - top) / unit
        if max(abs(x), abs(y)) > FURTHEST:
            raise InvalidBoard(
                Phrase(
                    "The level is spread over more than {furthest} cells' widths.",
                    furthest=FURTHEST,
                )
            )
        return round(x, DECIMALS), round(y, DECIMALS)

    return scale


def addresses(centres: Sequence[Point]) -> list[Cell]:
    """One for each centre, in reading order."""
    rows: list[list[int]] = []
    for at in sorted(range(len(centres)), key=lambda at: centres[at][1]):
        if not rows or centres[at][1] - centres[rows[-1][0]][1] > LEVEL:
            rows.append([])
        rows[-1].append(at)
    for row in rows:
        row.sort(key=lambda at: centres[at][0])
    cols = max(map(len, rows))
    if max(len(rows), cols) > MAX_SIDE or len(rows) * cols > MAX_ADDRESSES_A_CELL * len(centres):
        in_order, cols = [at for row in rows for at in row], isqrt(len(centres))
        rows = [in_order[first : first + cols] for first in range(0, len(in_order), cols)]
    cells = {at: Cell(row, col) for row, ats in enumerate(rows) for col, at in enumerate(ats)}
    return [cells[at] for at in range(len(centres))]


def line_names(lines: Sequence[Sequence[Point]]) -> list[str]:
    """A name for each line of centres. Each direction is counted from the top or the left."""
    places = [_direction_and_place(centres) for centres in lines]
    counts: Counter[str] = Counter()
    names = {}
    for at in sorted(range(len(lines)), key=places.__getitem__):
        direction = places[at][0]
        counts[direction] += 1
        names[at] = f"{direction} {counts[direction]}"
    return [names[at] for at in range(len(lines))]


def _direction_and_place(centres: Sequence[Point]) -> tuple[str, Point]:
    width, height = extent(centres)
    x, y = min(centres)
    if height <= LEVEL < width:
        return "row", (y, x)
    return "column" if width <= LEVEL < height else "line", (x, y)
