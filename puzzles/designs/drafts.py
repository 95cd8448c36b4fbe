"""Saving a draft, with the solver's verdict on it."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from puzzles.designs.errors import NoSuchDesign, StaleDraft, TooManyDesigns
from puzzles.designs.models import Design, Finishing
from puzzles.engine.generation.verification import BoardVerdict, describe_verdict, verify
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.phrases import phrase_of
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.sharing import SHAPED_VARIANT
from puzzles.translating import stored

MAX_DESIGNS = 200
# An author waits for a verdict after every change, but seldom for the one that counts.
LIVE_SECONDS = 1.5
FINAL_SECONDS = 10


def judge(board: Board, seconds: float = LIVE_SECONDS) -> BoardVerdict:
    """Unlike other boards, a draft may be too empty to play."""
    try:
        board.check()
    except InvalidBoard as error:
        return BoardVerdict(board, phrase_of(error))
    return verify(SHAPED_VARIANT, board, seconds)


def stored_verdict(verdict: BoardVerdict) -> dict[str, Any]:
    """As `verify` prints it, but with its reason in no language yet."""
    return describe_verdict(verdict) | {"reason": stored(verdict.reason)}


def own_design(player: Player, design_id: UUID) -> Design:
    """Every change to a design is made under its author's lock."""
    if design := player.designs.filter(pk=design_id).first():
        return design
    raise NoSuchDesign


def create_draft(player: Player, title: str, board: Board, locked: CellSet = 0) -> Design:
    design = Design(title=title, verdict=stored_verdict(judge(board)))
    design.set_board(board, locked)
    with transaction.atomic():
        design.author = lock_player(player.pk)
        if player.designs.count() >= MAX_DESIGNS:
            raise TooManyDesigns
        allowance.charge(player, design)
        design.save()
    return design


def save_draft(
    player: Player,
    design_id: UUID,
    title: str,
    board: Board,
    locked: CellSet = 0,
    revision: int | None = None,
) -> Design:
    """The changed draft or, if the design is published, a new one."""
    own_design(player, design_id)
    verdict = stored_verdict(judge(board))
    with transaction.atomic():
        lock_player(player.pk)
        design = own_design(player, design_id)
        if not design.published_at:
            # The same board again is a retry, whose first answer was lost.
            if revision not in (None, design.revision) and not _holds(design, board, locked):
                raise StaleDraft
            size, design.title = len(str(design.shape)), title
            store_board(design, board, locked, verdict)
            allowance.charge(player, extra_bytes=max(len(str(design.shape)) - size, 0))
            return design
    return create_draft(player, title, board, locked)


def _holds(design: Design, board: Board, locked: CellSet) -> bool:
    return design.board == board and design.locked_on(board) == locked


def store_board(design: Design, board: Board, locked: CellSet, verdict: dict[str, Any]) -> None:
    """A change to the board ends its finishing, whose result would undo it."""
    if not _holds(design, board, locked):
        Finishing.objects.filter(design=design).delete()
        design.set_board(board, locked)
        design.failure = ""
        design.revision += 1
    design.verdict, design.updated_at = verdict, timezone.now()
    design.save()


@transaction.atomic
def delete_design(player: Player, design_id: UUID) -> None:
    lock_player(player.pk)
    own_design(player, design_id).delete()
