"""Players who wait for slow boards take turns, so that asking more often gains nothing."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from puzzles.engine.variants import Kind
from puzzles.models import Puzzle, Turn, kind_fields

# A refusal says to ask again in two seconds. Whoever has not after this long has left.
KEPT_FOR = timedelta(seconds=10)


def queue() -> QuerySet[Turn]:
    return Turn.objects.filter(asked_at__gt=timezone.now() - KEPT_FOR).order_by("since", "id")


def for_missing_tilings() -> QuerySet[Turn]:
    """The turns of those who want a tiling that their shelf does not have."""
    alike = {name: OuterRef(name) for name in ("variant", "level", "grade", "tiling")}
    on_shelf = Puzzle.objects.filter(state=Puzzle.State.POOLED, **alike)
    return queue().exclude(tiling="").exclude(Exists(on_shelf))


def players_ahead(kind: Kind, player_id: int | None = None) -> int:
    """How many of a shelf's boards are spoken for. One who has no turn comes after all."""
    waiting = list(queue().filter(**kind_fields(kind)).values_list("player_id", flat=True))
    return waiting.index(player_id) if player_id in waiting else len(waiting)


def wait(kind: Kind, player_id: int, tiling: str = "") -> None:
    """Join the end of the queue, or keep one's place in it."""
    now = timezone.now()
    Turn.objects.filter(asked_at__lte=now - KEPT_FOR).delete()
    asked = {"asked_at": now, "tiling": tiling}
    Turn.objects.update_or_create(
        asked, {**asked, "since": now}, player_id=player_id, **kind_fields(kind)
    )


def served(kind: Kind, player_id: int) -> None:
    """One worker fills every shelf, so the player goes to the back at the others too."""
    own = Turn.objects.filter(player_id=player_id)
    own.filter(**kind_fields(kind)).delete()
    own.update(since=timezone.now())
