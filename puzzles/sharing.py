from puzzles.engine.board import Board
from puzzles.engine.metrics import bbbv
from puzzles.engine.variants import Variant
from puzzles.models import Puzzle


def keep_for_sharing(variant: Variant, level_name: str, board: Board) -> Puzzle:
    """Store a finished game's board, which has no proof, so that a friend can play it."""
    if variant.guaranteed:
        raise ValueError(f"A {variant.title} board cannot be stored without a proof.")
    puzzle = Puzzle.from_board(
        board, state=Puzzle.State.SHARED, variant=variant.name, level=level_name, bbbv=bbbv(board)
    )
    puzzle.save()
    return puzzle
