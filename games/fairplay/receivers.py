from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import guest_merging, player_exporting


@receiver(guest_merging)
def transfer_reports(guest: Player, player: Player, **kwargs: object) -> None:
    guest.reports.exclude(screening__reports__reporter=player).update(reporter=player)


@receiver(player_exporting)
def export_reports(player: Player, **kwargs: object) -> dict[str, list[Any]]:
    reports = player.reports.order_by("created_at")
    return {"reports": list(reports.values("reason", "created_at", game=F("screening")))}
