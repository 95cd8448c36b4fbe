from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

MAX_REASON_LENGTH = 500


class Screening(models.Model):
    """What is known about a win's fairness. Only staff ever see it."""

    game = models.OneToOneField(
        "games.Game", models.CASCADE, primary_key=True, related_name="screening"
    )
    points = models.FloatField(null=True, help_text="Null until a worker has screened the win.")
    suspect = models.BooleanField(default=False)
    waiting_since = models.DateTimeField(null=True, help_text="Null unless it waits for staff.")

    class Meta:
        verbose_name = "screened win"
        verbose_name_plural = "fair play queue"
        indexes = [
            models.Index(
                fields=["waiting_since"],
                condition=Q(waiting_since__isnull=False),
                name="screening_waiting",
            )
        ]

    def __str__(self) -> str:
        return f"Win {self.game_id}"


class Report(models.Model):
    """A player's request that staff look at a win."""

    screening = models.ForeignKey(Screening, models.CASCADE, "reports", db_index=False)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "reports")
    reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["screening", "reporter"], name="one_report_each")
        ]

    def __str__(self) -> str:
        return f"Report of {self.screening_id}"


class DailyTry(models.Model):
    """Where a try at an open daily came from; see `games.fairplay.addresses`."""

    # No foreign key: deleting the guest who scouted a board must not hide that someone did.
    game_id = models.UUIDField(primary_key=True)
    daily = models.DateField(db_index=True)
    address = models.CharField(max_length=64, db_index=True, help_text="A keyed hash.")
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Try {self.game_id}"
