"""Makes a proved, deep board of somebody's picture: its cells and colours stay as they are."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from random import Random
from time import thread_time

from puzzles.engine.generation.climbing import Attempt, Goal, Survey
from puzzles.engine.generation.generator import WORK_PER_BOARD, WORK_PER_CLIMB
from puzzles.engine.generation.tessera import MIXES, Designer, Mix
from puzzles.engine.geometry.grid import Cell, CellSet, Group, GroupKind, indices
from puzzles.engine.geometry.shape import Shape
from puzzles.engine.geometry.sheets import tiling_of
from puzzles.engine.notation.sketch import Canvas, Line
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.engine.variants import VARIANTS
from puzzles.engine.variants.repair import pick

TESSERA = VARIANTS["tessera"]
# With fewer cells to decide on, there is no room for an argument.
FEWEST_FREE_CELLS = 20
FULL_DEPTH_CELLS = 65
# Single clues get nowhere among as many mines as the other grades have.
EASY_MIX = Mix(mines=0.25, most_open=1 / 6, blanks=(0, 0.1))
# Thin strokes and islands need more cells open. Each try that fails allows this share more.
MORE_OPEN = 1 / 16
MOST_OPEN = 0.4
SECONDS_A_CELL = 0.3
MOST_SECONDS = 60
# A total of fewer cells is bound to give some away.
SMALL_GROUP = 4


class Remedy(StrEnum):
    """What the author should change in a picture that could not be finished."""

    UNLOCK = "unlock"
    THICKEN = "thicken"
    FEWER_COLOURS = "fewer_colours"
    MORE_CELLS = "more_cells"


class Unfinishable(Exception):
    def __init__(self, remedy: Remedy) -> None:
        self.remedy = remedy


def has_room(picture: Board, locked: CellSet) -> bool:
    return (picture.geometry.all & ~locked).bit_count() >= FEWEST_FREE_CELLS


def finish(
    picture: Board,
    locked: CellSet,
    grade: Grade,
    random: Random,
    report: Callable[[float], None] = lambda share: None,
) -> Board:
    """A board of exactly this grade, in which the locked cells are as in the picture.

    `report` is told how far the climb is, from 0 to 1, and may raise to end it. Raises Unfinishable
    after so much processor time, so a busy machine makes the wait longer but fails no picture.
    """
    if not has_room(picture, locked):
        raise Unfinishable(_remedy(picture, locked))
    cells = (picture.geometry.all & ~locked).bit_count()
    end = thread_time() + min(SECONDS_A_CELL * cells, MOST_SECONDS)

    def watch(share: float) -> None:
        nonlocal end
        now = thread_time()
        report(share)
        end += thread_time() - now
        if thread_time() > end:
            raise Unfinishable(_remedy(picture, locked))

    canvas = PictureCanvas(picture)
    mix = EASY_MIX if grade is Grade.EASY else MIXES.get(canvas.tiling_name, Mix())
    failures = 0
    while True:
        watch(0)
        goal = Goal(grade, depth_for(cells, grade, failures))
        finisher = Finisher(canvas, picture, locked, mix, random, watch)
        with suppress(OutOfBudget):
            if board := finisher.design(goal.with_margin(), Budget(WORK_PER_CLIMB)):
                survey = Survey(board, line_totals=True)
                is_solved = survey.solve(grade, Budget(WORK_PER_BOARD))
                is_deep = is_solved and survey.grade is grade and not goal.shortfall(survey)
                if is_deep and board.mines and board.safe & ~board.clues:
                    return board
        failures += 1
        mix = replace(mix, most_open=min(mix.most_open + MORE_OPEN, MOST_OPEN))


def depth_for(cells: int, grade: Grade, failures: int = 0) -> Stalls:
    """That of the generated boards of this size.

    Few small pictures can be as deep as ours, whose outlines are chosen for it. So each try that
    fails on one asks for a stall less, down to a depth in proportion to its size.
    """
    fitting = (level for level in TESSERA.levels if level.cells and cells <= level.cells[1])
    level = next(fitting, TESSERA.levels[-1])
    full = TESSERA.depths.get((level, grade), Stalls())
    share = min(cells / FULL_DEPTH_CELLS, 1)
    return Stalls(*(max(count - failures, int(count * share)) for count in full))


def _remedy(picture: Board, locked: CellSet) -> Remedy:
    geometry = picture.geometry
    cells = geometry.all.bit_count()
    if 4 * locked.bit_count() > cells:
        return Remedy.UNLOCK
    thin = sum(geometry.around(index).bit_count() <= 2 for index in indices(geometry.all))
    if 3 * thin > cells:
        return Remedy.THICKEN
    if sum(group.kind is GroupKind.COLOUR for group in picture.groups) > 4:
        return Remedy.FEWER_COLOURS
    return Remedy.MORE_CELLS


class PictureCanvas(Canvas):
    """A board's own cells, with the lines of its tiling or, if it is on none, with its own."""

    def __init__(self, picture: Board) -> None:
        assert isinstance(picture.geometry, Shape)
        shape = self.shape = picture.geometry.with_groups(())
        if not (found := tiling_of(shape)):
            self.tiling_name = ""
            self.lines = {
                name: Line(cells, (place,)) for _, name, cells, place in picture.groups if place
            }
            return
        tiling, (down, right) = found
        self.tiling_name = tiling.name
        self.index_of = {
            Cell(cell.row + down, cell.col + right): shape.index(cell)
            for cell in shape.cells(shape.all)
        }
        self.lines = dict(line for each in tiling.directions for line in self._lines(each))


class Finisher(Designer):
    """A designer that leaves some cells alone, and asks less of a picture than of its own."""

    def __init__(
        self,
        canvas: Canvas,
        picture: Board,
        locked: CellSet,
        mix: Mix,
        random: Random,
        report: Callable[[float], None],
    ) -> None:
        colours = [group for group in picture.groups if group.kind is GroupKind.COLOUR]
        super().__init__(canvas, colours, mix, random)
        self._picture, self._locked, self._mix, self._report = picture, locked, mix, report
        self._free = canvas.shape.all & ~locked
        self._furthest = 1.0

    def _first_attempt(self, goal: Goal, budget: Budget) -> Attempt:
        """Random free cells, with one opened, or a mine taken out, wherever it would be stuck."""
        random, picture, locked, free = self._random, self._picture, self._locked, self._free
        geometry = self._canvas.shape.with_groups([*self._first_lines(), *self._colours])
        mines = lay_mines(geometry, round(self._mix.mines * free.bit_count()), locked, random)
        blank_count = round(sum(self._mix.blanks) / 2 * free.bit_count())
        blanks = lay_mines(geometry, blank_count, locked | mines, random)
        board = Board(
            geometry,
            mines | picture.mines & locked,
            clues=picture.clues & locked,
            blanks=blanks | picture.blanks & locked,
        )
        while not (attempt := Attempt(board, line_totals=True)).solve(goal.grade, budget):
            stuck = attempt.undecided
            # Locked cells can only be helped from beside them.
            helpers = stuck & free & board.safe or free & (
                stuck | geometry.near(stuck) & (board.mines | board.blanks)
            )
            if not helpers:
                raise OutOfBudget
            cell = pick(helpers, random)
            mines, blanks = board.mines & ~cell, board.blanks & ~cell
            board = replace(board, mines=mines, blanks=blanks, clues=board.clues | cell)
        return attempt

    def _first_lines(self) -> list[Group]:
        names: list[str] = []
        for name in self._random.sample(list(self._canvas.lines), len(self._canvas.lines)):
            if len(names) < self._lines[-1] and self._canvas.label([*names, name]):
                names.append(name)
        return self._canvas.label(names) or []

    def _blemish(self, board: Board) -> float:
        clues, free = board.clues & self._free, self._free
        sizeable = (
            each.cells for each in board.groups if (each.cells & free).bit_count() >= SMALL_GROUP
        )
        return (
            max(clues.bit_count() - self._most_open, 0)
            + (clues & board.zeros).bit_count()
            + sum(cells & board.mines in (0, cells) for cells in sizeable) // 2
        )

    def _change(self, goal: Goal, attempt: Attempt) -> Board | None:
        before = attempt.board
        left = goal.shortfall(attempt) + self._blemish(before)
        self._furthest = max(self._furthest, left)
        self._report(1 - left / self._furthest)
        if not (before.mines and self._covered(before) & ~before.blanks):
            return None
        after = super()._change(goal, attempt)
        if after is None:
            return None
        moved = (
            after.mines ^ before.mines | after.clues ^ before.clues | after.blanks ^ before.blanks
        )
        return None if moved & self._locked else after

    def _covered(self, board: Board) -> CellSet:
        return super()._covered(board) & self._free
