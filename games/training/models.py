import uuid
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from puzzles.drills.models import Drill

# Low, so that a newcomer's first drills are the simplest.
NEW_RATING, NEW_DEVIATION = 1000, 350
NEWCOMER_ANSWERS = 5
RUSH_TIME = timedelta(minutes=3)
RUSH_STRIKES = 3


class DrillRating(models.Model):
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="drill_rating"
    )
    rating = models.FloatField(default=NEW_RATING)
    deviation = models.FloatField(default=NEW_DEVIATION)
    answers = models.PositiveIntegerField(default=0, help_text="Those that moved the rating.")

    def __str__(self) -> str:
        return f"{self.rating:.0f}"

    @property
    def is_newcomer(self) -> bool:
        return self.answers < NEWCOMER_ANSWERS


class Rush(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rushes", db_index=False
    )
    started_at = models.DateTimeField(default=timezone.now)
    score = models.PositiveSmallIntegerField(default=0)
    strikes = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "rushes"
        indexes = [models.Index(fields=["player", "-started_at"], name="rush_history")]

    def __str__(self) -> str:
        return f"Rush of {self.score}"

    @property
    def time_left(self) -> timedelta:
        if self.strikes >= RUSH_STRIKES:
            return timedelta()
        return max(self.started_at + RUSH_TIME - timezone.now(), timedelta())

    @property
    def is_over(self) -> bool:
        return not self.time_left


class Attempt(models.Model):
    """A drill as it was given to one player, and their answer. The API calls this a drill."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts", db_index=False
    )
    drill = models.ForeignKey(Drill, models.CASCADE, related_name="attempts", db_index=False)
    rush = models.ForeignKey(
        Rush, models.CASCADE, null=True, blank=True, related_name="attempts", db_index=False
    )
    is_rated = models.BooleanField(help_text="It is new to the player, and in no rush.")
    asked_at = models.DateTimeField(default=timezone.now)
    correct = models.BooleanField(null=True, help_text="Null until it is answered or given up.")
    # These three stay empty where it was given up.
    action = models.CharField(max_length=8, blank=True)
    row = models.PositiveSmallIntegerField(null=True, blank=True)
    col = models.PositiveSmallIntegerField(null=True, blank=True)
    rating_before = models.FloatField(null=True, blank=True)
    rating_after = models.FloatField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "-asked_at"], name="attempt_history"),
            models.Index(fields=["asked_at"], name="attempt_age"),
            models.Index(fields=["drill", "player"], name="attempt_seen"),
            models.Index(fields=["rush"], condition=Q(rush__isnull=False), name="attempt_rush"),
            models.Index(
                fields=["player"],
                condition=Q(correct__isnull=True, rush__isnull=True),
                name="attempt_open",
            ),
        ]

    def __str__(self) -> str:
        return f"Attempt at {self.drill_id}"


class Mistake(models.Model):
    """Where a player's own drill came from, and when it comes back."""

    drill = models.OneToOneField(Drill, models.CASCADE, primary_key=True, related_name="mistake")
    game = models.ForeignKey("games.Game", models.CASCADE, related_name="mistakes")
    move = models.PositiveIntegerField(help_text="Its place in the replay, from 0.")
    failures = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True, help_text="Null once it was got right.")

    def __str__(self) -> str:
        return f"Move {self.move} of {self.game_id}"


class Study(models.Model):
    """The engine's `Findings` for one finished game, less its mistakes."""

    game = models.OneToOneField(
        "games.Game", models.CASCADE, primary_key=True, related_name="study"
    )
    findings = models.JSONField()

    class Meta:
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return f"Study of {self.game_id}"


class Insights(models.Model):
    """A player's studies added up, so that a request reads one row however much they play."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="insights"
    )
    summary = models.JSONField(default=dict)
    medians = models.JSONField(default=dict, help_text="By technique, where there are enough.")
    updated_at = models.DateTimeField(null=True, blank=True, db_index=True)
    asked_at = models.DateTimeField(null=True, blank=True, help_text="While a worker is on it.")

    class Meta:
        verbose_name_plural = "insights"

    def __str__(self) -> str:
        return f"Insights of {self.player_id}"
