import uuid
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

from puzzles.models import Puzzle, grade_choices, level_choices, variant_choices

MIN_RACERS = 2
MAX_RACERS = 8
COUNTDOWN = timedelta(seconds=5)
TIME_LIMIT = timedelta(minutes=30)
FIRST_RATING, FIRST_SIGMA = 1500, 300
# Different accounts, so that no number of races against one's own second account settles a rating.
RIVALS_TO_SETTLE = 5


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
    grade = models.CharField(max_length=16, choices=grade_choices, blank=True)
    # Among friends it is dealt at the countdown, so that a race which nobody joins costs no board.
    puzzle = models.ForeignKey(Puzzle, models.SET_NULL, null=True, blank=True, related_name="+")
    par_ms = models.PositiveIntegerField(null=True, blank=True)
    is_quick = models.BooleanField(default=False, db_default=False)
    is_rated = models.BooleanField(default=False, db_default=False)
    # A quick race that waits for the last rival, and not for anybody.
    is_rematch = models.BooleanField(default=False, db_default=False)
    has_pacer = models.BooleanField(default=False, db_default=False)
    # When a quick race stops waiting for a person.
    pacer_at = models.DateTimeField(null=True, blank=True)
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
            ),
        ]

    def __str__(self) -> str:
        return f"Race {self.id}"

    @property
    def path(self) -> str:
        """Of its page on the site."""
        return f"/races/{self.id}"

    @property
    def kind(self) -> dict[str, str]:
        return {"variant": self.variant, "level": self.level, "grade": self.grade}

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
    # The race's end stopped their game: while they were still there, or after they had gone.
    timed_out = models.BooleanField(default=False, db_default=False)
    vanished_at = models.DateTimeField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    # The share of the board that their place rests on.
    solved = models.FloatField(null=True, blank=True)
    # Of an account in a quick race, as it was shown then.
    rating = models.IntegerField(null=True, blank=True)
    rating_after = models.IntegerField(null=True, blank=True)
    is_provisional = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_player")]

    def __str__(self) -> str:
        return f"Player {self.player_id} in race {self.race_id}"


class Pacer(models.Model):
    """The pacer's whole game, which is fixed before the race starts."""

    race = models.OneToOneField(Race, models.CASCADE, primary_key=True, related_name="pacer")
    moves = models.JSONField(help_text="[[action, row, col, at_ms], …]")
    percent_ms = models.JSONField(help_text="When its progress reaches 1%, 2% and so on.")
    time_ms = models.PositiveIntegerField(help_text="Of its last move.")
    solved = models.FloatField(help_text="The share of the board. Less than 1 if it hits a mine.")
    handicap = models.FloatField(default=1, help_text="Its pace, over the player's.")
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return f"The pacer in race {self.race_id}"

    @property
    def wins(self) -> bool:
        return self.solved == 1


class RaceQueue(models.Model):
    """A row to lock, so that those who ask for one kind are paired in turn, on any machine."""

    kind = models.CharField(max_length=40, primary_key=True)

    def __str__(self) -> str:
        return self.kind


class RaceResult(models.Model):
    """One player's side of a rated race. It outlasts the race, since ratings follow from it."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="race_results", db_index=False
    )
    rival = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    race_id = models.UUIDField()
    at = models.DateTimeField()
    score = models.FloatField(help_text="1 for a win, 0 for a loss and 0.5 for a draw.")
    repeats = models.PositiveIntegerField(help_text="How often the two had met lately.")
    is_new_rival = models.BooleanField()
    # The rest is derived. The first three stand in for a rival who has deleted their account.
    rival_mu = models.FloatField()
    rival_sigma = models.FloatField()
    weight = models.FloatField()
    before = models.IntegerField()
    after = models.IntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "id"], name="race_result_history")]

    def __str__(self) -> str:
        return f"Player {self.player_id} in race {self.race_id}"


class RaceRating(models.Model):
    """What a player's results come to."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="race_rating"
    )
    mu = models.FloatField(default=FIRST_RATING, db_index=True)
    sigma = models.FloatField(default=FIRST_SIGMA)
    races = models.PositiveIntegerField(default=0)
    rivals = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Player {self.player_id} at {self.rating}"

    @classmethod
    def of(cls, player_id: int) -> Self:
        """A newcomer's is not saved."""
        return cls.objects.filter(player_id=player_id).first() or cls(player_id=player_id)

    @property
    def rating(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.rivals < RIVALS_TO_SETTLE
