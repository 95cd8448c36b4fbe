"""Boards that players bring or pass on. None of them is ever dealt."""

from puzzles.engine.generation.verification import verify
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.engine.rules.board import Board
from puzzles.engine.variants import CUSTOM, VARIANTS, Variant
from puzzles.models import PRIVATE, Puzzle

# How long a request may spend on proving an upload.
UPLOAD_SECONDS = 5

SHAPED_VARIANT = next(variant for variant in VARIANTS.values() if variant.shaped)
CLUES_VARIANT = next(variant for variant in VARIANTS.values() if not variant.opens_cells)
# The states of a board that a player brought, sized or drew.
PLAYERS_OWN = (Puzzle.State.SHARED, Puzzle.State.DEALT, Puzzle.State.DESIGN, *PRIVATE)


def keep_for_sharing(
    variant: Variant, level_name: str, board: Board, state: Puzzle.State = Puzzle.State.SHARED
) -> Puzzle:
    """Store a finished game's board, which has no proof, so that a friend can play it."""
    if variant.guaranteed:
        raise ValueError(f"A {variant.title} board cannot be stored without a proof.")
    puzzle = Puzzle.from_board(
        board, state=state, variant=variant.name, level=level_name, bbbv=bbbv(board)
    )
    puzzle.save()
    return puzzle


def puzzle_from_upload(level: PuzLevel) -> Puzzle:
    """An unsaved row for a shaped level, or a grid with clues.

    It has no grade unless it was proved.
    """
    variant = CLUES_VARIANT if level.board.geometry.has_rows else SHAPED_VARIANT
    verdict = verify(variant, level.board, UPLOAD_SECONDS)
    puzzle = Puzzle.from_verdict(variant, CUSTOM, verdict, Puzzle.State.SHARED)
    _, puzzle.title, puzzle.author, puzzle.text, puzzle.corner_flag = level
    return puzzle


def level_of(puzzle: Puzzle) -> PuzLevel:
    return PuzLevel(puzzle.board, puzzle.title, puzzle.author, puzzle.text, puzzle.corner_flag)


def withdraw(puzzle_id: int, by_its_owner: bool) -> None:
    """A game on a player's board has been deleted. It stays only while something needs it."""
    board = Puzzle.objects.filter(pk=puzzle_id, state__in=PLAYERS_OWN)
    unheld = dict.fromkeys(relation.name for relation in Puzzle._meta.related_objects)
    board.filter(**unheld).only("pk").delete()
    if by_its_owner:
        board.filter(state=Puzzle.State.SHARED).update(title="", author="", text="")


def puz_of(puzzle: Puzzle) -> bytes:
    title = puzzle.title or f"Surefoot {puzzle.rules.title}"
    return write_puz(level_of(puzzle)._replace(title=title))
