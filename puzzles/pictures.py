"""A position as a picture that stands alone, for galleries and for the previews of links.

It is drawn from a View, so it cannot show a mine that it is not handed. It holds no text: digits
are strokes, so it needs no font and no player's words can get into it.
"""

from collections.abc import Iterable
from math import cos, dist, pi

from resvg_py import svg_to_bytes

from puzzles.engine.geometry.grid import CellSet, Geometry, GroupKind, Point, indices
from puzzles.engine.notation.puz.level import DARK
from puzzles.engine.rules.moves import BLANK, COUNTS, FLAG, HIDDEN, OPENED_MINE
from puzzles.engine.rules.view import View

SVG, PNG = "image/svg+xml", "image/png"
# A cell's width, for which the drawings below are made.
UNIT = 24
MARGIN = 0.5
GAP = 0.075  # between a tile's side and its cell's
PREVIEW_SIZE = (1200, 630)

# The site's light theme.
PAPER, STONE, INK, FAINT, DANGER = "#f4f2ea", "#a9bfb2", "#1c2824", "#58645e", "#c9300e"
PAINTS = {
    "red": "#f0a39b",
    "orange": "#f6bd85",
    "yellow": "#ecd97c",
    "green": "#9dd394",
    "blue": "#97c6ee",
    "indigo": "#a6abef",
    "violet": "#cfa9ea",
    "pink": "#f5b4d5",
    "grey": "#c4c4c8",
}
INKS = ("#1467e0", "#197857", "#c93c00", "#35168c", "#611c0a", "#9b3d96", "#111111", "#434e59")
DIGITS = (
    "m0-4.6c-4.1 0-4.1 9.2 0 9.2s4.1-9.2 0-9.2z",
    "m-2.1-2.9 2.9-1.7v9.2",
    "m-2.7-2.7c.7-2.9 5.4-2.5 5.3.5 0 2.1-3.2 3.9-5.2 6.8h5.4",
    "m-2.6-3.3c1.1-2.1 5-1.7 5 .9 0 1.5-1.3 2.2-2.8 2.2 1.7 0 3.1.7 3.1 2.4 0 2.9-4.4 3.2-5.5.9",
    "m1.8 4.6v-9.2l-5.1 6.8h6.7",
    "m2.3-4.6h-4.3l-.4 4.2c2-1.3 5.1-.7 5.1 2.2 0 3.2-4.2 3.6-5.4 1.4",
    "m.9-4.7-3.2 4.9m-.5 1.6a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0",
    "m-2.8-4.6h5.7l-3.8 9.2",
    "m0-.4c-3.1 0-3.1-4.3 0-4.3s3.1 4.3 0 4.3c-3.7 0-3.7 5.1 0 5.1s3.7-5.1 0-5.1z",
    "m-.9 4.7 3.2-4.9m.5-1.6a2.8 2.8 0 1 0-5.6 0 2.8 2.8 0 1 0 5.6 0",
)
DIGIT_WIDTH = 8
PENNANT = "m-3 7v-14l9 4-9 4m0-2 5-2-5-2"
MINE = "m-7 0h14m-7-7v14m-5-12 10 10m0-10-10 10m2-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
DASH = "m-2.5 0h5"
CROSS = "m-5-5 10 10m0-10-10 10"


def bare(geometry: Geometry) -> View:
    """A board's outline and colours alone: nothing open, and no totals."""
    return View(geometry.draw(0, HIDDEN, HIDDEN), 0, shape=geometry)


def svg_of(view: View, mines: CellSet = 0) -> str:
    """The background is clear. `mines` are drawn where no flag is."""
    geometry = view.geometry
    cells = list(indices(geometry.all))
    paints = {
        index: PAINTS.get(group.name.removeprefix(DARK), STONE)
        for group in geometry.groups
        if group.kind is GroupKind.COLOUR
        for index in indices(group.cells)
    }
    totals = [
        (group.label_at, total)
        for group, total in zip(view.groups, view.totals, strict=True)
        if group.label_at
    ]
    parts = [_tile(geometry, at, paints.get(at, STONE), view.text[at]) for at in cells]
    parts += [_face(view, geometry, at, bool(mines >> at & 1)) for at in cells]
    parts += [_number(place, total, FAINT) for place, total in totals]

    corners = [corner for at in cells for corner in geometry.outline(at)]
    xs, ys = zip(*corners, *(place for place, _ in totals), strict=True)
    origin = min(xs) - MARGIN, min(ys) - MARGIN
    size = max(xs) + MARGIN - origin[0], max(ys) + MARGIN - origin[1]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_points([origin, size])}" fill="none" '
        f'stroke-width="2" stroke-linecap="round" stroke-linejoin="round">{"".join(parts)}</svg>'
    )


def png_of(view: View, mines: CellSet = 0) -> bytes:
    """On paper, at the size that previews of links have."""
    width, height = PREVIEW_SIZE
    framed = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f"{svg_of(view, mines)}</svg>"
    )
    return bytes(svg_to_bytes(framed, background=PAPER, skip_system_fonts=True))


def _tile(geometry: Geometry, index: int, paint: str, symbol: str) -> str:
    """Drawn small, with a thick edge that rounds its corners."""
    x, y = geometry.centre(index)
    outline, corners = geometry.outline(index), []
    inset = GAP / cos(pi / len(outline))
    for corner_x, corner_y in outline:
        kept = 1 - inset / max(dist((x, y), (corner_x, corner_y)), inset)
        corners.append((x + (corner_x - x) * kept, y + (corner_y - y) * kept))
    paint = DANGER if symbol == OPENED_MINE else paint
    faded = ' opacity=".25"' if symbol in COUNTS + BLANK else ""
    return f'<polygon points="{_points(corners)}" fill="{paint}" stroke="{paint}"{faded}/>'


def _face(view: View, geometry: Geometry, index: int, is_mine: bool) -> str:
    symbol, place = view.text[index], geometry.centre(index)
    if symbol == FLAG:
        return _strokes(place, PENNANT, DANGER)
    if symbol == OPENED_MINE or is_mine:
        return _strokes(place, MINE, PAPER if symbol == OPENED_MINE else INK)
    if symbol == BLANK:
        return _strokes(place, DASH, FAINT)
    if symbol not in COUNTS:
        return _strokes(place, CROSS, INK) if geometry.cell(index) == view.start else ""
    if number := view.number(index):
        return _number(place, number, INKS[(number - 1) % len(INKS)])
    # A zero that has flooded says nothing more.
    return _number(place, 0, FAINT) if geometry.around(index) & ~view.opened else ""


def _number(place: Point, number: int, ink: str) -> str:
    (x, y), digits = place, str(number)
    step = DIGIT_WIDTH / UNIT
    left = x - step * (len(digits) - 1) / 2
    return "".join(
        _strokes((left + at * step, y), DIGITS[int(digit)], ink) for at, digit in enumerate(digits)
    )


def _strokes(place: Point, drawing: str, ink: str) -> str:
    return f'<path d="M{_points([place])}{drawing}" stroke="{ink}"/>'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{round(value * UNIT, 1):g}" for point in points for value in point)
