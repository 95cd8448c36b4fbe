"""Scores, bests and tallies are derived from games, and `rebuild_scores` derives them again."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models import Game
from puzzles.engine.variants import Measure
from puzzles.models import grade_choices, level_choices, variant_choices


class Position(NamedTuple):
    """What a ranking is sorted by, lowest first."""

    cost: int
    won_at: datetime
    game_id: UUID


class Score(models.Model):
    """A ranked win."""

    # A ranked game is deleted only along with its player, who is first taken out of the tallies.
    game = models.OneToOneField(Game, models.RESTRICT, primary_key=True, related_name="score")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="scores", db_index=False
    )
    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    grade = models.CharField(max_length=16, choices=grade_choices, blank=True)
    daily = models.DateField(null=True, blank=True)
    ranks_everywhere = models.BooleanField(default=False, db_default=False, editable=False)
    nf = models.BooleanField("no flags")
    time_ms = models.PositiveBigIntegerField("time (ms)")
    bbbv = models.PositiveSmallIntegerField("3BV")
    won_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["player", "won_at"], name="score_history")]

    def __str__(self) -> str:
        return f"{self.variant} {self.level} in {self.time_ms / 1000:.3f} s"

    @property
    def bbbv_per_s(self) -> float:
        return 1000 * self.bbbv / self.time_ms

    @property
    def is_daily_only(self) -> bool:
        """A daily can be learned under another name, so its win competes with no other board's."""
        return self.daily is not None and not self.ranks_everywhere

    def position(self, measure: Measure) -> Position:
        # Whole nanoseconds a 3BV sort exactly as 3BV/s does: two different fractions whose
        # denominators are at most 1,000 lie at least a millionth apart.
        cost = self.time_ms if measure is Measure.TIME else self.time_ms * 10**6 // self.bbbv
        return Position(cost, self.won_at, self.game_id)


class Best(models.Model):
    """A player's row in one ranking."""

    pk = models.CompositePrimaryKey("player", "ranking")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="bests", db_index=False
    )
    ranking = models.CharField(max_length=96, help_text="A `Ranking.key`.")
    # Always changed together with its score, so it can do without a constraint and its index.
    score = models.ForeignKey(
        Score, models.DO_NOTHING, related_name="+", db_constraint=False, db_index=False
    )
    cost = models.PositiveBigIntegerField()
    band = models.PositiveBigIntegerField()
    won_at = models.DateTimeField()
    listed = models.BooleanField(help_text="False for guests and barred players.")

    class Meta:
        indexes = [
            models.Index(
                fields=["ranking", "cost", "won_at", "score"],
                condition=Q(listed=True),
                name="best_in_order",
            )
        ]

    def __str__(self) -> str:
        return f"Player {self.player_id} in {self.ranking}"

    @property
    def position(self) -> Position:
        return Position(self.cost, self.won_at, self.score_id)


class Tally(models.Model):
    """How many listed players a ranking has in one band of costs; see `leaderboards.tallies`."""

    pk = models.CompositePrimaryKey("ranking", "band")
    ranking = models.CharField(max_length=96)
    band = models.PositiveBigIntegerField()
    players = models.IntegerField()

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"{self.ranking} from {self.band}"


class Follow(models.Model):
    pk = models.CompositePrimaryKey("follower", "followed")
    follower = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="follows", db_index=False
    )
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="followers")

    def __str__(self) -> str:
        return f"Player {self.follower_id} follows {self.followed_id}"


class Event(models.Model):
    """An entry of the feed. It only names its subject, which is shown as it stands when read."""

    class Kind(models.TextChoices):
        RECORD = "record", "A win took first place of all time"
        DAILY = "daily", "A daily closed"
        RACE = "race", "A race finished"
        DESIGN = "design", "A design was published"

    kind = models.CharField(max_length=16, choices=Kind)
    subject = models.CharField(max_length=64, help_text="An id, or a day, variant and level.")
    at = models.DateTimeField()
    # Ids are drawn before their transactions commit, so a reader could pass one that is still to
    # come. Numbers are given afterwards, one at a time.
    number = models.PositiveBigIntegerField(null=True, unique=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "subject"], name="announced_once")]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"
