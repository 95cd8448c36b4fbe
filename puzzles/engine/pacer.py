"""A person's time on a board: a board's par, and the moves of the pacer that races people.

`benchmarks/pacer.py` fits the times to real games, and docs/pacer.md gives the method.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from math import log2, sqrt
from random import Random
from statistics import median
from typing import NamedTuple

from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.geometry.grid import Cell, CellSet, Geometry, first_index, indices
from puzzles.engine.measures.metrics import bbbv, solved_bbbv
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.solver import Budget, OutOfBudget, Sweep, find_steps


class Times(NamedTuple):
    """In milliseconds, for the players of the real games."""

    click: float
    travel: float  # for each unit of `travel_between`
    thought: float  # for a step of more than one clue


TIMES = Times(click=48, travel=201, thought=209)
# Means of the pacer's games on those boards, for a par that has to cost no solving.
USUAL_TRAVEL = 1.3
USUAL_STALLS_PER_BBBV = 0.025
# The real games are Classic records. They say nothing of the next three, which are our estimates.
HARD_STEP_MS = 4000
PUZZLE_THOUGHT = 5  # how much longer a step takes to find among totals, or with nothing to open
GOOD_PLAYER = 2.5  # par, as a multiple of those players' time

# A pace is a time as a multiple of par.
NEWCOMERS_PACE = 2.0
# Standard deviations of logarithms: how a game, and a click, differ from the usual.
GAME_SPREAD, CLICK_SPREAD = 0.12, 0.35
WORK_PER_STEP = 400_000


class Click(NamedTuple):
    move: Move
    travel: float
    steps: tuple[Grade, ...]  # those above easy that had to be taken first

    def ms(self, variant: Ruleset) -> float:
        stalls = Stalls(len(self.steps), self.steps.count(Grade.HARD))
        return TIMES.click + TIMES.travel * self.travel + _thinking_ms(variant, stalls)


def par_ms(variant: Ruleset, clicks: int, stalls: Stalls | None) -> int:
    """A good player's time, to the second, on a board that takes at least this many clicks.

    `stalls` is None for a board that nobody proved.
    """
    if stalls is None:
        stalls = Stalls(round(clicks * USUAL_STALLS_PER_BBBV))
    clicking = clicks * (TIMES.click + TIMES.travel * USUAL_TRAVEL)
    seconds = GOOD_PLAYER * (clicking + _thinking_ms(variant, stalls)) / 1000
    return 1000 * max(1, round(seconds))


def pace_of(wins: Sequence[tuple[int, int]]) -> float:
    """A player's pace, from recent wins as their time and the board's par."""
    return median(time / par for time, par in wins) if wins else NEWCOMERS_PACE


def pacer_moves(variant: Ruleset, board: Board, usual_ms: float, random: Random) -> list[Move]:
    """A whole game with each move's `at_ms`, which takes about `usual_ms`: a pace times a par.

    On a board that needs a guess it takes the best odds, and so may end early, on a mine.
    """
    play = Play(variant, board)
    clicks = list(clicks_through(play))
    waits = [click.ms(variant) * random.lognormvariate(0, CLICK_SPREAD) for click in clicks]
    game_ms = usual_ms * random.lognormvariate(0, GAME_SPREAD)
    if play.opened & board.mines:
        game_ms *= solved_bbbv(board, play.opened) / bbbv(board)
    scale = game_ms / sum(waits)
    return [
        click.move._replace(at_ms=round(scale * at))
        for click, at in zip(clicks, accumulate(waits), strict=True)
    ]


def clicks_through(play: Play) -> Iterator[Click]:
    """Plays to the end, always on the nearest cell that the simplest steps prove."""
    board, geometry = play.board, play.geometry
    opens = play.variant.opens_cells
    action, wanted = (Action.REVEAL, board.safe) if opens else (Action.FLAG, board.mines)
    last = board.start or geometry.cell(first_index(board.clues or geometry.all))
    known = geometry.bit(board.start) if board.start else 0
    while not play.is_over:
        steps: list[Grade] = []
        while True:
            known = proved_by_single_clues(play, known)
            if cells := known & wanted & ~(play.opened | play.flags):
                break
            grade, proved = _next_step(play, known, last)
            steps.append(grade)
            known |= proved
            if not proved:
                cells = _least_risky(play, known)
                break
        nearest = min(indices(cells), key=partial(geometry.distance, geometry.index(last)))
        move = Move(action, geometry.cell(nearest))
        play.apply(move)
        yield Click(move, travel_between(geometry, last, move.cell), tuple(steps))
        last = move.cell


def travel_between(geometry: Geometry, start: Cell, end: Cell) -> float:
    """Fitts's index of difficulty, for a target that is one cell wide."""
    return log2(1 + sqrt(geometry.distance(geometry.index(start), geometry.index(end))))


def proved_by_single_clues(play: Play, known: CellSet) -> CellSet:
    """`known`, the open cells, and all that easy steps add to them without opening any more."""
    if play.board.start and not play.opened:
        return known
    screen = replace(play.board, start=None, clues=play.opened)
    sweep = Sweep(screen, line_totals=play.variant.shows_groups, opens_cells=False)
    sweep.assume(known)
    sweep.solve(Grade.EASY, Budget())
    return play.geometry.all ^ sweep.undecided


def _next_step(play: Play, known: CellSet, near: Cell) -> tuple[Grade, CellSet]:
    """The simplest step's grade and cells. Looking in vain is as long as a medium step."""
    mines, safe = known & play.board.mines, known & play.board.safe
    view, budget = play.view(), Budget(WORK_PER_STEP)
    with suppress(OutOfBudget):
        for grade in Grade.MEDIUM, Grade.HARD:
            for step in find_steps(view, grade, mines=mines, safe=safe, near=near, budget=budget):
                return grade, step.cells
    return Grade.MEDIUM, 0


def _least_risky(play: Play, known: CellSet) -> CellSet:
    knowledge = Knowledge(play.view())
    undecided = play.geometry.all & ~known
    knowledge.settle(undecided, Budget(WORK_PER_STEP))
    proved = (knowledge.safe if play.variant.opens_cells else knowledge.mines) & undecided
    odds = [each for each in knowledge.chances or () if each.cells & undecided]
    if proved or not odds:
        return proved or undecided
    return min(odds, key=lambda each: each.probability).cells & undecided


def _thinking_ms(variant: Ruleset, stalls: Stalls) -> float:
    is_puzzle = variant.shows_groups or not variant.opens_cells
    medium = TIMES.thought * (PUZZLE_THOUGHT if is_puzzle else 1)
    return stalls.stalls * medium + stalls.hard_stalls * HARD_STEP_MS
