"""Boards that players bring or pass on. None of them is ever dealt."""

from puzzles.engine.generation.verification import verify
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.notation import PuzLevel, read_puz, write_puz
from puzzles.engine.rules.board import Board
from puzzles.engine.variants import CUSTOM, VARIANTS, Variant
from puzzles.models import Puzzle

# How long a request may spend on proving an upload.
UPLOAD_SECONDS = 5

SHAPED_VARIANT = next(variant for variant in VARIANTS.values() if variant.shaped)


def keep_for_sharing(variant: Variant, level_name: str, board: Board) -> Puzzle:
    """Store a finished game's board, which has no proof, so that a friend can play it."""
    if variant.guaranteed:
        raise ValueError(f"A {variant.title} board cannot be stored without a proof.")
    puzzle = Puzzle.from_board(
        board, state=Puzzle.State.SHARED, variant=variant.name, level=level_name, bbbv=bbbv(board)
    )
    puzzle.save()
    return puzzle


def puzzle_from_puz(data: bytes) -> Puzzle:
    """An unsaved row. It has no grade unless it was proved. Raises InvalidBoard."""
    level = read_puz(data)
    verdict = verify(SHAPED_VARIANT, level.board, UPLOAD_SECONDS)
    puzzle = Puzzle.from_verdict(SHAPED_VARIANT, CUSTOM, verdict, Puzzle.State.SHARED)
    _, puzzle.title, puzzle.author, puzzle.text, puzzle.corner_flag = level
    return puzzle


def puz_of(puzzle: Puzzle) -> bytes:
    title = puzzle.title or f"Surefoot {puzzle.rules.title}"
    return write_puz(PuzLevel(puzzle.board, title, puzzle.author, puzzle.text, puzzle.corner_flag))
