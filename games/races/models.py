import uuid
from datetime import datetime, timedelta
from enum import StrEnum

from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.models import Puzzle, grade_choices, level_choices, variant_choices

MIN_RACERS = 2
MAX_RACERS = 8
COUNTDOWN = timedelta(seconds=5)
TIME_LIMIT = timedelta(minutes=30)


def topic_of(race_id: uuid.UUID | None) -> str:
    """Under which news of a race is published."""
    return f"race:{race_id}"


class RaceStatus(StrEnum):
    WAITING = "waiting"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    FINISHED = "finished"


class Race(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    grade = models.CharField(max_length=16, choices=grade_choices)
    # Dealt when the countdown begins, so that a race which nobody joins costs no board.
    puzzle = models.ForeignKey(Puzzle, models.SET_NULL, null=True, blank=True, related_name="+")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    starts_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    # When the server was last known to work, and when it came back from an outage: see `outages`.
    served_at = models.DateTimeField(null=True, blank=True)
    resumed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["starts_at"], condition=models.Q(finished_at=None), name="race_unfinished"
            )
        ]

    def __str__(self) -> str:
        return f"Race {self.id}"

    @property
    def ends_by(self) -> datetime:
        assert self.starts_at
        return self.starts_at + TIME_LIMIT

    @property
    def was_interrupted(self) -> bool:
        return self.resumed_at is not None

    def status_at(self, now: datetime) -> RaceStatus:
        if self.finished_at:
            return RaceStatus.FINISHED
        if self.starts_at is None:
            return RaceStatus.WAITING
        return RaceStatus.COUNTDOWN if now < self.starts_at else RaceStatus.RUNNING


class Racer(models.Model):
    """A player in a race. Their ids give the order of joining."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="racers")
    # Made when they first ask after the start. So none can be read during the countdown, and
    # somebody who never turns up has no lost game.
    game = models.OneToOneField(
        "games.Game", models.SET_NULL, null=True, blank=True, related_name="racer"
    )
    seen_at = models.DateTimeField(default=timezone.now)
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_player")]

    def __str__(self) -> str:
        return f"Player {self.player_id} in race {self.race_id}"
