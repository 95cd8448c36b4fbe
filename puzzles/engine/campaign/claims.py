"""What a campaign board's sentence can say about it. "no total" denies the claim "total"."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial

from puzzles.engine.generation.verification import WORK
from puzzles.engine.geometry.grid import Group, GroupKind, indices
from puzzles.engine.geometry.shape import Shape
from puzzles.engine.rules.constraints import MINE_TOTAL, SourceKind
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Verified
from puzzles.engine.solver import Budget, Sweep
from puzzles.engine.solver.formula import Formula
from puzzles.engine.solver.sweep import Found

NUMBER, LINE, COLOUR = SourceKind.NUMBER, SourceKind.LINE, SourceKind.COLOUR


def holds(claim: str, verified: Verified) -> bool:
    return CLAIMS[claim.removeprefix("no ")](verified) != claim.startswith("no ")


class _Tireless(Sweep):
    """Takes steps of any number of constraints."""

    def _hard_steps(self, budget: Budget) -> list[Found]:
        with closing(Formula(self._constraints(self._on_show()), budget, int)) as formula:
            return [((), fact.cells) for fact in formula.facts(list(formula.constraints))]


def _needs(is_meant: Callable[[Group], bool], verified: Verified) -> bool:
    """Whether the board would need a guess without such groups."""
    board = verified.board
    assert isinstance(board.geometry, Shape)
    rest = board.geometry.with_groups(group for group in board.groups if not is_meant(group))
    sweep = _Tireless(replace(board, geometry=rest), line_totals=True, opens_cells=True)
    return not sweep.solve(Grade.HARD, Budget(WORK))


def _has_step(kinds: list[SourceKind], verified: Verified) -> bool:
    steps = verified.proof.steps
    return any(sorted(kind for kind, _ in step.sources) == sorted(kinds) for step in steps)


def _has_pair(numbers: list[int], verified: Verified) -> bool:
    """Two numbers that show these values, and whose difference is the mines that they prove."""
    return any(
        [verified.board.number(at) for kind, at in step.sources if kind is NUMBER] == numbers
        and len(step.sources) == 2
        and step.mines.bit_count() == numbers[0] - numbers[1]
        for step in verified.proof.steps
    )


def _starts_with(size: int, verified: Verified) -> bool:
    return len(verified.proof.steps[0].sources) == size


def _has_hole(verified: Verified) -> bool:
    """By Euler's formula: a board in one piece has 1 - corners + sides - cells holes."""
    grid = verified.board.geometry
    outlines = [grid.outline(index) for index in indices(grid.all)]
    corners = {corner for outline in outlines for corner in outline}
    sides = {
        frozenset(ends)
        for outline in outlines
        for ends in zip(outline, outline[1:] + outline[:1], strict=True)
    }
    return 1 - len(corners) + len(sides) - len(outlines) > 0


CLAIMS: dict[str, Callable[[Verified], bool]] = {
    "open cells": lambda verified: bool(verified.board.clues),
    "blanks": lambda verified: bool(verified.board.blanks),
    "zeros": lambda verified: bool(verified.board.zeros),
    "hole": _has_hole,
    "total": lambda verified: any(MINE_TOTAL in step.sources for step in verified.proof.steps),
    "lines": partial(_needs, lambda group: group.kind is GroupKind.LINE),
    "rows": partial(_needs, lambda group: group.name.startswith("row")),
    "columns": partial(_needs, lambda group: group.name.startswith("column")),
    "diagonals": partial(_needs, lambda group: "diagonal" in group.name),
    "colours": partial(_needs, lambda group: group.kind is GroupKind.COLOUR),
    "mines first": lambda verified: not verified.proof.steps[0].safe,
    "pair first": partial(_starts_with, 2),
    "three first": partial(_starts_with, 3),
    "1-1": partial(_has_pair, [1, 1]),
    "1-2": partial(_has_pair, [2, 1]),
    "number and number": partial(_has_step, [NUMBER, NUMBER]),
    "number and line": partial(_has_step, [NUMBER, LINE]),
    "number and colour": partial(_has_step, [NUMBER, COLOUR]),
    "number and total": partial(_has_step, [NUMBER, SourceKind.TOTAL]),
    "line and colour": partial(_has_step, [LINE, COLOUR]),
    "line and line": partial(_has_step, [LINE, LINE]),
    "three numbers": partial(_has_step, [NUMBER] * 3),
    "two numbers and line": partial(_has_step, [NUMBER, NUMBER, LINE]),
    "two numbers and colour": partial(_has_step, [NUMBER, NUMBER, COLOUR]),
    "two numbers and total": partial(_has_step, [NUMBER, NUMBER, SourceKind.TOTAL]),
    "number and two lines": partial(_has_step, [NUMBER, LINE, LINE]),
    "number, line and colour": partial(_has_step, [NUMBER, LINE, COLOUR]),
    "four clues": lambda verified: any(len(step.sources) == 4 for step in verified.proof.steps),
}
