"""A stored proof as a player would follow it."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from puzzles.drawing import draw_board
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.constraints import ClueSource, SourceKind
from puzzles.engine.rules.grades import Grade, proof_grade
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.proof import Proof, ProofStep
from puzzles.models import Puzzle


@dataclass(frozen=True, slots=True)
class Frame:
    """One step, on the position that it starts from."""

    drawing: SafeString
    grade: Grade
    constraints: list[str]
    safe: str
    mines: str


def checked_steps(puzzle: Puzzle) -> tuple[ProofStep, ...]:
    """Raises InvalidProof unless the checker accepts the stored proof."""
    board = puzzle.board
    proof = Proof.from_json(puzzle.proof, board.geometry)
    check_proof(puzzle.rules, board, proof_grade(puzzle.grade), proof)
    return proof.steps


def frame(puzzle: Puzzle, done: tuple[ProofStep, ...], step: ProofStep) -> Frame:
    board = puzzle.board
    grid = board.geometry
    play = Play(puzzle.rules, board)
    if board.start:
        play.apply(Move(Action.REVEAL, board.start))
    on_safe = Action.REVEAL if puzzle.rules.opens_cells else Action.SAFE
    decided = 0
    for earlier in done:
        decided |= earlier.safe | earlier.mines
        for action, cells in (Action.FLAG, earlier.mines), (on_safe, earlier.safe):
            for cell in grid.cells(cells):
                play.apply(Move(action, cell))
    undecided = grid.all & ~(decided | play.opened)

    numbers = counted = 0
    for source in step.sources:
        # A line is tinted from end to end, which leads the eye to its total.
        is_line = source.kind in (SourceKind.ROW, SourceKind.COLUMN, SourceKind.LINE)
        counted |= source.cells(grid) & (grid.all if is_line else undecided)
        if source.kind is SourceKind.NUMBER:
            numbers |= 1 << source.at
    highlights = {
        "counted": counted,
        "read": numbers,
        "proved-safe": step.safe,
        "proved-mine": step.mines,
    }
    return Frame(
        draw_board(board, puzzle.rules, play.text, highlights),
        step.grade,
        [_describe(source, board, undecided) for source in step.sources],
        " ".join(map(str, grid.cells(step.safe))),
        " ".join(map(str, grid.cells(step.mines))),
    )


def _describe(source: ClueSource, board: Board, undecided: CellSet) -> str:
    match source.kind:
        case SourceKind.NUMBER:
            name = f"The {board.number(source.at)} at {board.geometry.cell(source.at)}"
        case SourceKind.TOTAL:
            name = "The whole board"
        case SourceKind.LINE:
            # Not by its name, which counts from 1 for players.
            ends = board.geometry.cells(source.cells(board.geometry))
            name = f"The line from {ends[0]} to {ends[-1]}"
        case SourceKind.COLOUR:
            name = board.groups[source.at].name.capitalize()
        case _:
            name = f"{source.kind.capitalize()} {source.at}"
    cells = source.cells(board.geometry) & undecided
    return f"{name} has {_count(cells & board.mines, 'mine')} left in {_count(cells, 'cell')}."


def _count(cells: CellSet, noun: str) -> str:
    count = cells.bit_count()
    return f"{count} {noun}{'' if count == 1 else 's'}"
