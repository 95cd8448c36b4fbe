"""What a change to an account means for its designs."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.merging import moves_with_guest
from accounts.models import Player
from accounts.signals import guest_merging, player_exporting, player_renamed
from games.cleanup import remove_unused_boards
from puzzles.designs.models import BarredBoard, Design, Finishing
from puzzles.engine.notation.described import write_described
from puzzles.models import Entry, Puzzle

moves_with_guest(Design, "author")


@receiver(guest_merging)
def transfer_job_and_reports(guest: Player, player: Player, **kwargs: object) -> None:
    """The drafts themselves follow in steps."""
    if not Finishing.objects.filter(player=player).exists():
        Finishing.objects.filter(player=guest).update(player=player)
    reported = player.design_reports.values("design")
    guest.design_reports.exclude(design__in=reported).update(reporter=player)


@receiver(player_renamed)
def credit_anew(player: Player, **kwargs: object) -> None:
    Puzzle.objects.filter(design__author=player).update(author=player.username)


@receiver(post_delete, sender=Design)
def withdraw_board(instance: Design, **kwargs: object) -> None:
    """Others keep their games on it, under no name. Deleting undoes no decision of staff's."""
    if instance.puzzle_id:
        Entry.objects.filter(puzzle=instance.puzzle_id).delete()
        Puzzle.objects.filter(pk=instance.puzzle_id).update(title="", author="")
        history = LogEntry.objects.filter(content_type__model="design", object_id=str(instance.pk))
        history.update(object_repr="A deleted design")
    if instance.is_hidden:
        BarredBoard.objects.get_or_create(signature=instance.signature)
    remove_unused_boards(pk__in=[instance.puzzle_id, instance.trial_id])


@receiver(player_exporting)
def export_designs(player: Player, **kwargs: object) -> dict[str, Any]:
    designs = player.designs.order_by("created_at")
    return {
        "designs": [
            {
                "id": each.id,
                "title": each.title,
                "published_at": each.published_at,
                "board": write_described(each.board),
            }
            for each in designs
        ],
        "liked_designs": list(player.likes.values_list("design", flat=True)),
        "design_reports": list(player.design_reports.values("design", "reason", "created_at")),
    }
