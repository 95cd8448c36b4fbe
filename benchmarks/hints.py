"""Hints alone win every kind of board, and no hint is slow, however nasty the position."""

import sys
from collections.abc import Iterator
from random import Random

from harness.hint_player import follow_hints, take_hint
from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, CellSet, Grid, indices
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.engine.solver import Budget
from puzzles.engine.variants import ALL_KINDS, CUSTOM_VARIANT, QUICK_KINDS, Kind
from puzzles.engine.variants.base import EXPERT

BOARDS = 10
# Of each kind that takes seconds to make.
SLOW_BOARDS = 1
LARGEST = Grid.of(100, 100)
MAX_EXPERT_P95 = 0.050
MAX_SECONDS = 1.0

random = Random()


def pooled_game(kind: Kind) -> Play:
    verified = generate(kind, random)
    assert verified
    return Play(kind.variant, verified.board)


def classic_game(grid: Grid, mines: int) -> Play:
    start = Cell(grid.rows // 2, grid.cols // 2)
    layout = lay_mines(grid, mines, grid.grow(grid.bit(start)), random)
    return Play(CUSTOM_VARIANT, Board(grid, layout, start))


def lucky_hints(play: Play) -> Iterator[float]:
    """Follow hints to the end of a classic game, opening some safe cell wherever they guess."""
    while not play.is_over:
        yield from (seconds for _, seconds in follow_hints(play))
        if safe := play.geometry.cells(play.board.safe & ~play.opened):
            play.apply(Move(Action.REVEAL, random.choice(safe)))


def position(play: Play, opened: CellSet, flags: CellSet) -> Play:
    """The game's board with these cells open, if they are safe, and those flagged."""
    board = Board(play.geometry, play.board.mines, clues=opened & play.board.safe)
    shown = Play(play.variant, board)
    for cell in play.geometry.cells(flags):
        shown.apply(Move(Action.FLAG, cell))
    return shown


def some_cells(grid: Grid, share: float) -> CellSet:
    return lay_mines(grid, round(share * grid.rows * grid.cols), 0, random)


def exhausted(play: Play, opened: CellSet, work: int) -> Play:
    """The position once every short step is made, and all that counting proves within `work`."""
    knowledge, budget = Knowledge(position(play, opened, 0).view()), Budget(work)
    while True:
        knowledge.settle(play.geometry.all, budget)
        shown = position(play, knowledge.safe, knowledge.mines)
        if shown.opened == knowledge.view.opened:
            return shown
        knowledge.see(shown.view())


def nasty_positions(play: Play) -> Iterator[Play]:
    """Open cells in shapes that tangle the numbers, with no, provable, right and random flags."""
    grid, board = Grid.of(play.geometry.rows, play.geometry.cols), play.board
    lattice = sum(grid.row_sets[1::2]) & sum(grid.col_sets[1::2])
    shapes = [lattice, sum(grid.row_sets[1::3]), *(some_cells(grid, n) for n in (0.01, 0.1, 0.3))]
    # Zeros and ones give quick steps, so each shape is also tried without them.
    low = sum(1 << index for index in indices(grid.all) if board.number(index) < 2)
    for opened in shapes + [shape & ~low for shape in shapes]:
        stuck = [exhausted(play, opened, work) for work in (0, 1_000_000)]
        marked = (0, board.mines, stuck[0].flags | some_cells(grid, 0.1))
        for shown in stuck + [position(play, stuck[0].opened, flags) for flags in marked]:
            if not shown.is_over:
                yield shown


def report(name: str, seconds: list[float], note: str = "") -> float:
    p95 = sorted(seconds)[len(seconds) * 95 // 100]
    print(f"{name:34}{len(seconds):8}{1000 * p95:9.1f}{1000 * max(seconds):9.1f}  {note}")
    return p95


def main(boards: int = BOARDS, slow_boards: int = SLOW_BOARDS) -> None:
    print(f"{'':34}{'hints':>8}{'p95 ms':>9}{'max ms':>9}  (CPU time)")
    misses = []
    timings: dict[str, list[float]] = {}
    for kind in ALL_KINDS:
        games = [pooled_game(kind) for _ in range(slow_boards if kind.is_slow else boards)]
        seconds = timings[str(kind)] = [each for play in games for _, each in follow_hints(play)]
        won = sum(play.status is PlayStatus.WON for play in games)
        p95 = report(str(kind), seconds, f"won {won} of {len(games)}")
        if won < len(games) or (kind.level is EXPERT and p95 > MAX_EXPERT_P95):
            misses.append(str(kind))

    name = "classic expert"
    games = [classic_game(EXPERT.grid, EXPERT.mines) for _ in range(boards)]
    timings[name] = [each for play in games for each in lucky_hints(play)]
    if report(name, timings[name]) > MAX_EXPERT_P95:
        misses.append(name)

    nasty = {str(kind): pooled_game(kind) for kind in QUICK_KINDS if kind.level is EXPERT}
    nasty |= {f"100×100, {mines} mines": classic_game(LARGEST, mines) for mines in (2000, 3500)}
    for name, play in nasty.items():
        # On some boards, every shape gives the whole solution away.
        if seconds := [take_hint(shown).seconds for shown in nasty_positions(play)]:
            timings[f"nasty {name}"] = seconds
            report(f"nasty {name}", seconds)

    misses += [name for name, seconds in timings.items() if max(seconds) > MAX_SECONDS]
    if misses:
        sys.exit(f"Missed a target: {', '.join(misses)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
