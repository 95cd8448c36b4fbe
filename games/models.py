import uuid
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

import games.collections.models
import games.fairplay.models
import games.races.models
import games.training.models  # noqa: F401 (Django looks for an app's models only here)
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.measures.metrics import solved_bbbv
from puzzles.engine.rules.board import Board, grid_of
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import CUSTOM, VARIANTS, Variant
from puzzles.models import Puzzle, grade_choices, level_choices, variant_choices


class Status(models.TextChoices):
    """A game's. The engine's `PlayStatus` is a position's, which cannot be abandoned."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


# In characters: about twice an Expert board.
LARGE_BOARD = 1100
# How many a process keeps at hand, with what it has worked out for them.
GAMES_IN_MEMORY = 2048
MILLISECOND = timedelta(milliseconds=1)
FINISHED = (Status.WON, Status.LOST, Status.ABANDONED)


class Source(models.TextChoices):
    """Where a game came from. It never changes, whatever happens in the game."""

    LEVEL = "level", "New board of a level"
    DAILY = "daily", "Daily"
    CUSTOM = "custom", "Custom size"
    OWN_LAYOUT = "own_layout", "Own layout"
    SHARED = "shared", "Shared board"
    COLLECTION = "collection", "Board of a collection"
    DESIGN = "design", "Design"
    RACE = "race", "Race"
    CARRIED_ON = "carried_on", "Carried on from a loss"
    IMPORTED = "imported", "Desktop replay"


# A game from any other source is unranked from the start, for the reason of the same name.
RANKED_SOURCES = (Source.LEVEL, Source.DAILY)


class Unranked(models.TextChoices):
    CUSTOM = "custom", "Custom size"
    OWN_LAYOUT = "own_layout", "Own layout"
    SHARED = "shared", "Shared board"
    PAST_DAILY = "past_daily", "Past daily"
    SECOND_TRY = "second_try", "Second try at a daily"
    HINT = "hint", "Took a hint"
    NOT_WON = "not_won", "Not won"
    AFTER_CLOSE = "after_close", "Won after the daily closed"
    LOW_BBBV = "low_bbbv", "3BV under the level's minimum"
    HELD = "held", "Held for review"
    REJECTED = "rejected", "Rejected after review"
    VOIDED = "voided", "Voided by staff"
    PAUSED = "paused", "Paused"
    CARRIED_ON = "carried_on", "Carried on from a loss"
    RACE = "race", "Race"
    COLLECTION = "collection", "Board of a collection"
    DESIGN = "design", "Design"
    CLOCK_STEPPED = "clock_stepped", "The server's clock stepped back"
    IMPORTED = "imported", "Desktop replay"


_square_board = lru_cache(maxsize=GAMES_IN_MEMORY)(Board.from_text)


def _shaped_board(game_id: uuid.UUID, puzzle_id: int | None) -> Board:
    assert puzzle_id, f"The shaped game {game_id} has no puzzle."
    return Puzzle.objects.defer("proof", "text").get(pk=puzzle_id).board


# Building a shape costs more than the rest of a move, so those in play are remembered, by game.
# Few uploaded ones are, because they can be far larger.
_made_board = lru_cache(maxsize=256)(_shaped_board)
_uploaded_board = lru_cache(maxsize=8)(_shaped_board)


class Games(models.QuerySet["Game"]):
    def at_daily(self, day: date, variant: str, level: str) -> Self:
        return self.filter(daily=day, variant=variant, level=level)


class Game(models.Model):
    """One game as it stands now, so that a move never reads the moves before it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="games", db_index=False
    )
    source = models.CharField(
        max_length=16, choices=Source, default=Source.LEVEL, db_default=Source.LEVEL.value
    )
    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    grade = models.CharField(max_length=16, choices=grade_choices, blank=True)
    # Null in a game that lays its own mines, until it ends.
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, null=True, blank=True, related_name="games")
    daily = models.DateField(null=True, blank=True)
    first_try = models.BooleanField(default=False, help_text="The player's first at its daily.")
    ranks_everywhere = models.BooleanField(
        default=False,
        db_default=False,
        help_text="A daily that was ranked back when those counted on every leaderboard.",
    )
    standby = models.BooleanField(
        default=False, db_default=False, help_text="Dealt in advance, and unlisted until touched."
    )
    secret_until = models.DateTimeField(
        null=True, blank=True, help_text="Others are racing on its board until then."
    )

    # Empty until the mines are laid. Like `shown`, it is rows joined by newlines.
    layout = models.TextField(blank=True)
    mines = models.PositiveSmallIntegerField()
    start_row = models.PositiveSmallIntegerField(null=True, blank=True)
    start_col = models.PositiveSmallIntegerField(null=True, blank=True)

    # What is on show, which the API calls `board`.
    shown = models.TextField()
    first_shown = models.TextField(
        blank=True, default="", db_default="", help_text="What a carried-on game began with."
    )
    status = models.CharField(max_length=16, choices=Status, default=Status.READY)
    seq = models.PositiveIntegerField("moves", default=0)
    # Tells a retry of the last batch from a different batch with the same seq.
    last_batch = models.CharField(max_length=32, blank=True)
    nf = models.BooleanField("no flags", default=True)
    hinted = models.BooleanField("took a hint", default=False, db_default=False)
    slips = models.PositiveIntegerField(
        default=0, db_default=0, help_text="The losses that it carried on from."
    )
    unranked_reason = models.CharField(max_length=16, choices=Unranked, blank=True)

    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    clock_mark = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        help_text="How the server's clock was set at the start; see `games.clock`.",
    )
    moved_ms = models.PositiveBigIntegerField(
        default=0, db_default=0, help_text="The game's clock at the last batch."
    )
    paused_at = models.DateTimeField(null=True, blank=True, help_text="Null unless it is paused.")
    paused_ms = models.PositiveBigIntegerField(
        default=0, db_default=0, help_text="The length of the pauses that have ended."
    )
    finished_at = models.DateTimeField(null=True, blank=True)
    time_ms = models.PositiveBigIntegerField("time (ms)", null=True, blank=True)
    bbbv = models.PositiveSmallIntegerField("3BV", null=True, blank=True)
    bbbv_solved = models.PositiveSmallIntegerField("3BV solved", null=True, blank=True)

    objects = Games.as_manager()

    class Meta:
        # No index depends on a column that changes with every move, so that PostgreSQL can update
        # the row in place.
        indexes = [
            models.Index(fields=["player", "-created_at"], name="game_history"),
            models.Index(fields=["created_at"], name="game_age"),
            models.Index(
                fields=["player", "daily"], condition=Q(daily__isnull=False), name="game_dailies"
            ),
            models.Index(
                fields=["created_at"], condition=Q(unranked_reason="held"), name="game_held"
            ),
            models.Index(
                fields=["created_at"], condition=Q(started_at__isnull=True), name="game_unstarted"
            ),
            models.Index(fields=["player"], condition=Q(standby=True), name="game_standby"),
            models.Index(fields=["player"], condition=Q(source="imported"), name="game_imports"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "daily", "variant", "level"],
                condition=Q(first_try=True),
                name="one_first_try",
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.level} {self.id}"

    @property
    def path(self) -> str:
        """Of its page on the site."""
        return f"/games/{self.id}" if self.is_finished else f"/play/game/{self.id}"

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def start(self) -> Cell | None:
        if self.start_row is None or self.start_col is None:
            return None
        return Cell(self.start_row, self.start_col)

    @property
    def mined_board(self) -> Board:
        """Where the mines are. It has none until they are laid."""
        if not self.layout:
            return Board(grid_of(self.shown), 0)
        if self.rules.shaped:
            recall = _uploaded_board if self.level == CUSTOM else _made_board
            return recall(self.id, self.puzzle_id)
        return _square_board(self.layout, self.start)

    @property
    def lays_own_mines(self) -> bool:
        """Around the first reveal, which is therefore safe. Any other board is given."""
        return self.source in (Source.LEVEL, Source.CUSTOM) and not self.rules.guaranteed

    @property
    def is_large(self) -> bool:
        """Whether work on its board could keep other players' moves waiting."""
        return len(self.shown) > LARGE_BOARD or (self.rules.shaped and self.level == CUSTOM)

    @property
    def is_finished(self) -> bool:
        return self.status in FINISHED

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def is_racing(self) -> bool:
        return self.secret_until is not None and timezone.now() < self.secret_until

    @property
    def ranked(self) -> bool:
        return not self.unranked_reason

    @property
    def credited_bbbv(self) -> int:
        """Of a finished game. A win counts the whole board, however it was won."""
        counted = (self.bbbv if self.status == Status.WON else self.bbbv_solved) or 0
        if self.first_shown:
            first = Play(self.rules, self.mined_board, self.first_shown)
            counted -= solved_bbbv(first.board, first.opened)
        return counted

    @property
    def bbbv_per_s(self) -> float:
        return 1000 * self.credited_bbbv / (self.time_ms or 1)

    @property
    def efficiency(self) -> float:
        return self.credited_bbbv / (self.seq or 1)

    def run_ms(self, now: datetime) -> int:
        """The time since the start, less pauses, by a clock that may have been set back."""
        if self.started_at is None:
            return 0
        since_start = (self.paused_at or now) - self.started_at
        return since_start // MILLISECOND - self.paused_ms

    def elapsed_ms(self, now: datetime) -> int:
        if self.time_ms is not None:
            return self.time_ms
        # Another machine's clock may be a little behind the one that timed the last batch.
        return max(self.moved_ms, self.run_ms(now))

    def unrank(self, reason: Unranked) -> None:
        """The first reason stands."""
        self.unranked_reason = self.unranked_reason or reason

    def position(self) -> Play:
        return Play(self.rules, self.mined_board, self.shown, self.mines)


class Batch(models.Model):
    """The moves of one request. Rows are only ever added."""

    pk = models.CompositePrimaryKey("game", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="batches", db_index=False)
    seq = models.PositiveIntegerField(help_text="How many moves came before.")
    elapsed_ms = models.PositiveBigIntegerField(help_text="The server's clock on receipt.")
    moves = models.JSONField(help_text="[[action, row, col, at_ms], …]")

    class Meta:
        verbose_name_plural = "batches"

    def __str__(self) -> str:
        return f"Moves from {self.seq}"


class IdempotencyKey(models.Model):
    """The game that a request to start one was answered with, in case it is sent again."""

    pk = models.CompositePrimaryKey("player", "key")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    key = models.CharField(max_length=255)
    game = models.ForeignKey(Game, models.CASCADE, related_name="idempotency_keys")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key


class Review(models.Model):
    """The engine's `GameReview` of a finished game, as stored. It can be made again."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    content = models.JSONField(null=True, help_text="Null while a worker is making it.")
    version = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="Of the coach that made it."
    )
    requested_at = models.DateTimeField(default=timezone.now)
    requested_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    requested_from = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        help_text="A keyed hash of the address of someone who asked while signed out.",
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["requested_at"], condition=Q(content__isnull=True), name="review_waiting"
            )
        ]

    def __str__(self) -> str:
        return f"Review of {self.game_id}"
