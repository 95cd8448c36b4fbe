"""A player's losses and needless guesses, as drills that come back until they are got right."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts import allowance
from accounts.models import Player
from games.models import Game
from games.training.models import Mistake
from puzzles.drills.models import Drill
from puzzles.engine.training.study import Findings

MAX_MISTAKES = 300
# How long a mistake stays away after each wrong answer. The last one repeats.
INTERVALS = [timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21))]


def drills_of(game: Game, findings: Findings) -> dict[int, Drill]:
    """Unsaved, by the move that each came from."""
    return {
        move: Drill.from_question(game.variant, question, hint, owner_id=game.player_id)
        for move, question, hint in findings.mistakes
    }


def keep(player: Player, game: Game, drills: dict[int, Drill]) -> None:
    """Store those that are new and that there is room for, and let go of the oldest."""
    with suppress(allowance.StorageFull):
        for move, drill in drills.items():
            # A game that was carried on may come to grief in the same place again.
            # Boards with other totals can show the same cells, but have other layouts.
            if not player.own_drills.filter(board=drill.board, layouts=drill.layouts).exists():
                allowance.charge(player, drill, extra_bytes=allowance.ROW_BYTES)
                drill.save()
                Mistake.objects.create(drill=drill, game=game, move=move, due_at=game.finished_at)
    if drills:
        # Those that were got right go first.
        order = F("mistake__due_at").desc(nulls_last=True), "-pk"
        surplus = player.own_drills.order_by(*order).values_list("pk", flat=True)[MAX_MISTAKES:]
        Drill.objects.filter(pk__in=list(surplus)).delete()


def unlearned(player: Player) -> QuerySet[Mistake]:
    return Mistake.objects.filter(drill__owner=player, due_at__isnull=False)


def due(player: Player) -> QuerySet[Mistake]:
    """The latest first, and so a game's losing move before its other guesses."""
    return unlearned(player).filter(due_at__lte=timezone.now()).order_by("-due_at", "-move")


def note_answer(mistake: Mistake, *, correct: bool) -> None:
    interval = INTERVALS[min(mistake.failures, len(INTERVALS) - 1)]
    mistake.due_at = None if correct else timezone.now() + interval
    mistake.failures += not correct
    mistake.save(update_fields=["due_at", "failures"])
