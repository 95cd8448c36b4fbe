"""Training goes with its player: into their account, and into their data download."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.dispatch import receiver

from accounts.merging import moves_with_guest
from accounts.models import Player
from accounts.signals import LostRank, guest_merging, player_exporting
from common.chunks import in_pages
from games.training.models import Attempt, DrillRating, Insights, Mistake, Rush
from games.training.studying import queue_studies
from puzzles.drills.models import Drill


def _join_insights(rows: QuerySet[Insights], guest: Player, player: Player) -> list[LostRank]:
    """The guest's studies have come with their games, and are added up with the account's."""
    if Insights.objects.filter(player=player).exists():
        rows.delete()
    transaction.on_commit(lambda: queue_studies(player.pk))
    return []


moves_with_guest(Drill, "owner")
moves_with_guest(Rush, "player")
moves_with_guest(Attempt, "player")
moves_with_guest(Insights, "player", move=_join_insights)


@receiver(guest_merging)
def transfer_rating(guest: Player, player: Player, **kwargs: object) -> None:
    """Of two ratings, the account's stands."""
    if not DrillRating.objects.filter(player=player).exists():
        DrillRating.objects.filter(player=guest).update(player=player)


@receiver(player_exporting)
def export_training(player: Player, **kwargs: object) -> dict[str, Any]:
    position = {name: F(f"drill__{name}") for name in ("variant", "technique", "board")}
    answer = "id", "rush", "asked_at", "correct", "action", "row", "col", "rating_after"
    drills = player.attempts.values(*answer, **position)
    own = Mistake.objects.filter(drill__owner=player).order_by("pk")
    mistakes = own.values("game", "move", "failures", "due_at", **position)
    rushes = player.rushes.values("id", "started_at", "score", "strikes")
    rating = DrillRating.objects.filter(player=player).values("rating", "deviation", "answers")
    insights = Insights.objects.filter(player=player).values_list("summary", flat=True)
    return {
        "drill_rating": rating.first(),
        "drills": map(_as_exported, in_pages(drills, "asked_at")),
        "mistakes": [_as_exported(each) for each in mistakes],
        "rushes": in_pages(rushes, "started_at"),
        "insights": insights.first(),
    }


def _as_exported(row: Any) -> dict[str, Any]:
    # The technique of an open drill would give its answer away.
    technique = None if row.get("correct", True) is None else row["technique"]
    return {**row, "technique": technique, "board": row["board"].split("\n")}
