"""Makes a Tessera board: an outline, a picture in colours, then a climb over everything else."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from puzzles.engine.generation.climbing import Attempt, Goal, climb
from puzzles.engine.generation.patterns import PATTERNS, Pattern
from puzzles.engine.generation.silhouettes import SILHOUETTES, cut_out, without_spikes
from puzzles.engine.geometry.grid import (
    Cell,
    CellSet,
    Group,
    GroupKind,
    Point,
    first_index,
    indices,
)
from puzzles.engine.geometry.tilings import Tiling
from puzzles.engine.notation.sketch import LABEL_RADIUS, Canvas, colour_groups
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.solver import Budget
from puzzles.engine.variants.repair import pick

# With its totals, a board of up to so many cells is at most so many units wide and high. The first
# gives a unit 36 px on a phone of 360 px.
FRAMES = {65: (9.4, 11.5), 130: (14, 16), 220: (16.5, 20)}
SMALLEST_COLOUR = 4
PATIENCE_PER_CELL = 12
AIM_WEIGHTS = (3, 3, 4)


@dataclass(frozen=True, slots=True)
class Mix:
    """How much of each thing a board has, as shares of its cells."""

    mines: float = 0.35
    most_open: float = 1 / 8
    blanks: tuple[float, float] = (0.04, 0.2)
    lines: tuple[float, float] = (0.25, 0.5)  # as shares of the lines that it could have


# Short lines and small neighbourhoods give much away, so those tilings get less of the rest.
MIXES = {
    "squares4": Mix(mines=0.4, most_open=1 / 6),
    "octagons": Mix(mines=0.4, most_open=1 / 6, blanks=(0.04, 0.22)),
    "hexagons": Mix(mines=0.37),
}


def make_tessera(
    tiling: Tiling, counts: range, goal: Goal, random: Random, budget: Budget
) -> Board | None:
    if not (drawn := draw_canvas(tiling, counts, random)):
        return None
    return Designer(*drawn, MIXES.get(tiling.name, Mix()), random).design(goal, budget)


def draw_canvas(tiling: Tiling, counts: range, random: Random) -> tuple[Canvas, list[Group]] | None:
    """A random outline with so many cells, and its colours; None if they came out badly."""
    silhouette = random.choice(list(SILHOUETTES.values()))
    counts = range(max(counts.start, silhouette.fewest_cells), counts.stop)
    sizes = cut_out(tiling, silhouette, counts, random.choice(tiling.hubs)) if counts else []
    places = without_spikes(tiling, random.choice(sizes)) if sizes else {}
    if len(places) not in counts or not is_presentable(canvas := Canvas(tiling, places)):
        return None
    patterns = [each for each in PATTERNS.values() if each.fewest_cells <= len(places)]
    pattern = random.choice(patterns)
    colours = paint(canvas, places, pattern, random.choice(pattern.palettes))
    return (canvas, colours) if colours else None


def is_presentable(canvas: Canvas) -> bool:
    """In one piece, and within its frame wherever its totals go."""
    shape = canvas.shape
    points = [corner for index in indices(shape.all) for corner in shape.outline(index)]
    for line in canvas.lines.values():
        points += [(x + r, y + r) for x, y in line.places for r in (-LABEL_RADIUS, LABEL_RADIUS)]
    frame = next(frame for cells, frame in FRAMES.items() if shape.all.bit_count() <= cells)
    axes = zip(*points, strict=True)
    fits = all(max(axis) - min(axis) <= room for axis, room in zip(axes, frame, strict=True))
    return fits and shape.flood(1 << first_index(shape.all), shape.all, shape.all) == shape.all


def paint(
    canvas: Canvas, places: dict[Cell, Point], pattern: Pattern, palette: str
) -> list[Group] | None:
    """The pattern's colours, unless one of them would be too small to see."""
    letters = {canvas.index_of[cell]: palette[pattern.part_at(*at)] for cell, at in places.items()}
    sizes = Counter(letters.values())
    is_clear = all(sizes[letter] >= SMALLEST_COLOUR for letter in palette)
    return colour_groups(letters) if is_clear else None


class Designer:
    """Chooses the mines, blanks, open cells and lines of one canvas."""

    def __init__(self, canvas: Canvas, colours: list[Group], mix: Mix, random: Random) -> None:
        self._canvas, self._colours, self._random = canvas, colours, random
        cells, lines = canvas.shape.all.bit_count(), len(canvas.lines)
        self._mines = round(mix.mines * cells)
        self._most_open = int(mix.most_open * cells)
        self._blanks = range(round(mix.blanks[0] * cells), round(mix.blanks[1] * cells) + 1)
        self._lines = range(round(mix.lines[0] * lines), round(mix.lines[1] * lines) + 1)
        self._directions = _directions(list(canvas.lines)) if mix.lines[1] else set()
        # Further blemishes for the climb to remove. Each counts how many a board has.
        self.wishes: list[Callable[[Board], int]] = []

    def design(self, goal: Goal, budget: Budget) -> Board | None:
        attempt = self._first_attempt(goal, budget)
        patience = PATIENCE_PER_CELL * attempt.geometry.all.bit_count()
        return climb(attempt, goal, partial(self._change, goal), self._blemish, patience, budget)

    def _first_attempt(self, goal: Goal, budget: Budget) -> Attempt:
        """A random board, with a cell opened wherever it would be stuck."""
        random, canvas = self._random, self._canvas
        names: list[str] = []
        for name in random.sample(list(canvas.lines), len(canvas.lines)):
            if len(names) < self._lines[-1] and canvas.label([*names, name]):
                names.append(name)
        grid = canvas.shape.with_groups([*(canvas.label(names) or ()), *self._colours])
        mines = lay_mines(grid, self._mines, 0, random)
        board = Board(
            grid, mines, blanks=lay_mines(grid, self._blanks[len(self._blanks) // 2], mines, random)
        )
        while not (attempt := Attempt(board, line_totals=True)).solve(goal.grade, budget):
            board = replace(board, clues=board.clues | pick(attempt.undecided & board.safe, random))
        return attempt

    def _blemish(self, board: Board) -> float:
        """Too many open cells, open zeros, totals that give their cells away, lost directions."""
        mines = board.mines
        return (
            max(board.clues.bit_count() - self._most_open, 0)
            + (board.clues & board.zeros).bit_count()
            + sum(group.cells & mines in (0, group.cells) for group in board.groups) // 2
            + len(self._directions - _directions(_line_names(board)))
            + sum(wish(board) for wish in self.wishes)
        )

    def _change(self, goal: Goal, attempt: Attempt) -> Board | None:
        changes = self._move_mine, self._toggle_blank, self._change_clues, self._toggle_line
        surplus = max(attempt.board.clues.bit_count() - self._most_open, 0)
        # What a stall opens decides how soon the next one comes, and a medium stall turns hard
        # when it loses a number that it rests on.
        lacks_hard = attempt.hard_stalls < goal.depth.hard_stalls
        aims = 0, attempt.knots, attempt.props if lacks_hard else 0
        (aim,) = self._random.choices(aims, AIM_WEIGHTS)
        (change,) = self._random.choices(changes, (8, 5, 4 + 4 * surplus, 3))
        return change(attempt.board, aim)

    def _move_mine(self, board: Board, aim: CellSet) -> Board | None:
        mine = pick(board.geometry.grow(aim) & board.mines or board.mines, self._random)
        free = self._covered(board) & ~board.blanks
        close = board.geometry.grow(mine) & free if self._random.random() < 0.5 else 0
        return replace(board, mines=board.mines ^ mine | pick(close or free, self._random))

    def _toggle_blank(self, board: Board, aim: CellSet) -> Board | None:
        covered = self._covered(board)
        blanks = board.blanks ^ pick(covered & aim or covered, self._random)
        if blanks.bit_count() > self._blanks[-1] and board.blanks:
            blanks ^= pick(board.blanks, self._random)
        return replace(board, blanks=blanks) if blanks.bit_count() in self._blanks else None

    def _change_clues(self, board: Board, aim: CellSet) -> Board | None:
        """Shut an open cell, open a shut one, or both."""
        random, clues = self._random, board.clues
        draw = random.random()
        if clues and draw < 0.85:
            clues ^= pick(clues & board.zeros or clues, random)
        if draw > 0.6:
            clues |= pick(self._covered(board) & ~board.blanks, random)
        return replace(board, clues=clues)

    def _toggle_line(self, board: Board, aim: CellSet) -> Board | None:
        names = set(_line_names(board))
        count = min(self._random.choice((1, 2)), len(self._canvas.lines))
        names.symmetric_difference_update(self._random.sample(list(self._canvas.lines), count))
        lines = self._canvas.label(names) if len(names) in self._lines else None
        if not lines:
            return None
        return replace(board, geometry=self._canvas.shape.with_groups([*lines, *self._colours]))

    def _covered(self, board: Board) -> CellSet:
        return board.safe & ~board.clues


def _line_names(board: Board) -> list[str]:
    return [group.name for group in board.groups if group.kind is GroupKind.LINE]


def _directions(line_names: list[str]) -> set[str]:
    return {name.rpartition(" ")[0] for name in line_names}
