"""Putting a design in the gallery, and what players and staff do with it there."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Q, Value
from django.db.models.expressions import Combinable
from django.db.models.functions import Length, Replace
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from puzzles.collections.arranging import arrange
from puzzles.curation import Refused
from puzzles.designs.drafts import FINAL_SECONDS, judge, own_design, stored_verdict
from puzzles.designs.errors import AlreadyKnown, NeedsGuess, NoSuchDesign, StaleDraft
from puzzles.designs.models import BarredBoard, Design, DesignReport, Finishing, Like
from puzzles.designs.signature import signature_of
from puzzles.engine.generation.verification import BoardVerdict
from puzzles.engine.geometry.shape import Shape
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import MINE, SAFE, Board
from puzzles.engine.variants import CUSTOM
from puzzles.models import Collection, Entry, Puzzle, today
from puzzles.sharing import SHAPED_VARIANT
from puzzles.translating import translate

STARTERS = Path(__file__).with_name("starters.json")

# design: a player has just published it. It is sent inside that transaction.
design_published = Signal()


def publish(player: Player, design_id: UUID) -> None:
    """The board is proved and checked afresh. Publishing it again changes nothing."""
    judged = own_design(player, design_id)
    if judged.published_at:
        return
    verdict = judge(judged.board, FINAL_SECONDS)
    if not verdict.solvable:
        raise NeedsGuess(translate(verdict.reason))
    if _is_the_sites_own(verdict.board):
        raise AlreadyKnown(
            _("This is the board of a daily or a collection, so it cannot be published.")
        )
    signature = signature_of(verdict.board)
    install_starters()
    try:
        with transaction.atomic():
            lock_player(player.pk)
            design = own_design(player, design_id)
            if design.revision != judged.revision:
                raise StaleDraft
            if BarredBoard.objects.filter(signature=signature).exists():
                raise AlreadyKnown
            if not design.published_at:
                Finishing.objects.filter(design=design).delete()
                allowance.charge(player, _put_on_show(design, verdict, signature))
                design_published.send(Design, design=design)
    except IntegrityError:
        raise AlreadyKnown from None


def _put_on_show(design: Design, verdict: BoardVerdict, signature: str) -> Puzzle:
    puzzle = Puzzle.from_verdict(SHAPED_VARIANT, CUSTOM, verdict, Puzzle.State.DESIGN)
    puzzle.title, puzzle.author = design.title, design.author_name
    puzzle.save()
    design.puzzle, design.failure = puzzle, ""
    design.verdict, design.signature = stored_verdict(verdict), signature
    design.published_at = timezone.now()
    design.save()
    return puzzle


def _is_the_sites_own(board: Board) -> bool:
    """Whether it has the cells and mines of a daily or of a collection's board.

    Other clues would make it nobody's own work, nor keep an open daily's mines a secret.
    """

    def of_mines(board: Board) -> str:
        assert isinstance(board.geometry, Shape)
        return signature_of(Board(board.geometry.with_groups(()), board.mines))

    def count_of(symbol: str) -> Combinable:
        return Length("layout") - Length(Replace("layout", Value(symbol)))

    in_collection = Q(state=Puzzle.State.COLLECTED, entries__collection__is_published=True)
    alike = (
        Puzzle.objects.filter(in_collection | Q(daily__date__lte=today()))
        .alias(mine_count=count_of(MINE), safe_count=count_of(SAFE))
        .filter(
            variant=SHAPED_VARIANT.name,
            mine_count=board.mine_count,
            safe_count=board.safe.bit_count(),
        )
    )
    return of_mines(board) in (of_mines(puzzle.board) for puzzle in alike.defer("proof"))


@cache
def starters() -> dict[str, Board]:
    """The boards that the finisher made of our own pictures, by title."""
    stored = json.loads(STARTERS.read_text(encoding="utf-8"))
    return {title: sketch(**pictures) for title, pictures in stored.items()}


def install_starters() -> None:
    """Call before reading the gallery. It costs one query unless the site is new."""
    if Design.objects.filter(author=None).exists():
        return
    # Proved first, because on SQLite every move waits for the transaction.
    proved = [
        (title, judge(board, FINAL_SECONDS), signature_of(board))
        for title, board in reversed(starters().items())
    ]
    # Of two requests that both get here, the second breaks the signature's constraint.
    with suppress(IntegrityError), transaction.atomic():
        for title, verdict, signature in proved:
            design = Design(title=title)
            design.set_board(verdict.board, 0)
            _put_on_show(design, verdict, signature)


def shown_design(design_id: UUID) -> Design:
    if design := Design.objects.on_show().filter(pk=design_id).only("pk").first():
        return design
    raise NoSuchDesign


def set_liked(player: Player, design_id: UUID, is_liked: bool) -> None:
    design = shown_design(design_id)
    if is_liked:
        allowance.charge(player, extra_bytes=allowance.ROW_BYTES)
        Like.objects.get_or_create(design=design, player=player)
    else:
        Like.objects.filter(design=design, player=player).delete()


def report_design(player: Player, design_id: UUID, reason: str) -> None:
    """A player's first report stands, so nobody can keep reopening one."""
    design = shown_design(design_id)
    allowance.charge(player, DesignReport(reason=reason))
    DesignReport.objects.get_or_create({"reason": reason}, design=design, reporter=player)


@transaction.atomic
def moderate(design: Design, **flags: bool) -> None:
    """Any decision of staff's settles the reports. A hidden design leaves its collection."""
    Design.objects.filter(pk=design.pk).update(**flags)
    design.reports.update(is_settled=True)
    if "is_hidden" in flags:
        # Games that were begun on it go on, but without its title.
        title = "" if flags["is_hidden"] else design.title
        Puzzle.objects.filter(pk__in=[design.puzzle_id]).update(title=title)
    if flags.get("is_hidden"):
        Entry.objects.filter(puzzle=design.puzzle_id).delete()


def add_to_collection(design: Design, collection: Collection) -> None:
    """Raises Refused."""
    if design.is_hidden or design.puzzle is None:
        raise Refused(f"{design} is hidden.")
    if entry := design.puzzle.entries.first():
        raise Refused(f"{design} is already in {entry.collection}.")
    arrange(collection, [Entry(collection=collection, puzzle=design.puzzle, title=str(design))])
