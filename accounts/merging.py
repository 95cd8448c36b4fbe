"""Handing a guest's rows to the account that they signed in to, a few at a time."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet

from accounts.models import Player
from accounts.signals import LostRank
from common.chunks import Pace

Mover = Callable[[QuerySet[Any], Player, Player], list[LostRank]]


class Belongings(NamedTuple):
    model: type[Model]
    field: str
    order: str
    move: Mover | None


_BELONGINGS: list[Belongings] = []


def moves_with_guest(
    model: type[Model], field: str, order: str = "-pk", move: Mover | None = None
) -> None:
    """Declare that an account takes over a guest's rows, where there may be many.

    `move(rows, guest, player)` takes the place of a plain update. Both players are locked.
    """
    _BELONGINGS.append(Belongings(model, field, order, move))


def hand_over(guest: Player, pace: Pace) -> Iterator[LostRank]:
    """It stops early if the account is deleted meanwhile."""
    for model, field, order, move in _BELONGINGS:
        left = model._base_manager.filter(**{field: guest})
        while left.exists():
            with pace.step(model) as limit:
                both = Player.objects.filter(pk__in=[guest.pk, guest.heir_id]).order_by("pk")
                locked = both.select_for_update(no_key=True)
                heir = next((each for each in locked if each.pk == guest.heir_id), None)
                if heir is None or heir.is_leaving:
                    return
                chosen = list(left.order_by(order).values_list("pk", flat=True)[:limit])
                rows = model._base_manager.filter(pk__in=chosen)
                lost = move(rows, guest, heir) if move else []
                rows.update(**{field: heir})
            yield from lost
