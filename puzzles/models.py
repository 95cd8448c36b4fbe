import uuid
from datetime import UTC, date, datetime, time, timedelta
from hashlib import blake2b
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

import puzzles.designs.models
import puzzles.drills.models  # noqa: F401 (Django looks for an app's models only here)
from puzzles.engine.generation.verification import BoardVerdict
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.notation.records import restore_board, shape_record
from puzzles.engine.pacer import par_ms
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import KIND_GRADES, Stalls
from puzzles.engine.rules.proof import SOLVER_VERSION, Verified
from puzzles.engine.variants import LEVEL_NAMES, VARIANTS, Kind, Variant

# A win may come this long after the day's end.
GRACE = timedelta(hours=1)


def variant_choices() -> list[tuple[str, str]]:
    return [(name, variant.title) for name, variant in VARIANTS.items()]


def level_choices() -> list[tuple[str, str]]:
    return [(name, name.capitalize()) for name in LEVEL_NAMES]


def grade_choices() -> list[tuple[str, str]]:
    return [(grade.value, grade.capitalize()) for grade in KIND_GRADES]


def kind_fields(kind: Kind) -> dict[str, Any]:
    """A kind as the columns that store it."""
    return {"variant": kind.variant.name, "level": kind.level.name, "grade": kind.grade.value}


def fingerprint_of(layout: str) -> int:
    """The same for a layout however it is turned or mirrored."""
    rows = layout.split("\n")
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    images = [
        "\n".join(line[::across] for line in lines[::down])
        for lines in (rows, columns)
        for down in (1, -1)
        for across in (1, -1)
    ]
    return int.from_bytes(blake2b(min(images).encode(), digest_size=8).digest(), signed=True)


class Puzzle(models.Model):
    class State(models.TextChoices):
        POOLED = "pooled"
        DEALT = "dealt"
        DAILY = "daily"
        # Imported or swapped out, so staff may know it: it can become a daily, but is never dealt.
        RESERVED = "reserved"
        RETIRED = "retired"
        # An upload or a finished classic game's board, kept so that a friend can play it.
        SHARED = "shared"
        # Once in a collection, so anyone may know it: it is never dealt, and never a daily.
        COLLECTED = "collected"
        # A published design's board, and a draft's as its author tried it.
        DESIGN = "design"
        DRAFT = "draft"
        # That of a desktop replay.
        IMPORTED = "imported"

    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    state = models.CharField(max_length=16, choices=State)
    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    grade = models.CharField(max_length=16, choices=grade_choices, blank=True)
    layout = models.TextField()
    fingerprint = models.BigIntegerField(default=0, editable=False, db_index=True)
    start = models.JSONField(null=True, blank=True, help_text="[row, col]")
    clues = models.JSONField(default=list, blank=True, help_text="[[row, col], …]")
    shape = models.JSONField(
        null=True, blank=True, help_text="Cells, groups and blanks, unless it is a plain rectangle."
    )
    tiling = models.CharField(max_length=16, blank=True, help_text="Of a pooled, shaped board.")
    bbbv = models.PositiveSmallIntegerField("3BV")
    stalls = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Hard ones too.")
    hard_stalls = models.PositiveSmallIntegerField(null=True, blank=True)
    # What a .puz file says of itself.
    title = models.TextField(blank=True)
    author = models.TextField(blank=True)
    text = models.TextField(blank=True)
    corner_flag = models.BooleanField(null=True, blank=True, help_text="Numbers count corners.")
    proof = models.JSONField(null=True, blank=True)
    solver_version = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["state", "variant", "level", "grade", "id"], name="puzzle_shelf")
        ]
        constraints = [
            models.CheckConstraint(
                condition=~Q(state__in=["pooled", "daily", "reserved"])
                | Q(~Q(grade=""), proof__isnull=False, solver_version__isnull=False),
                name="only_proved_boards_are_offered",
            )
        ]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.rules.title, self.level, self.grade, f"#{self.pk}"]))

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.fingerprint = fingerprint_of(self.layout)
        super().save(*args, **kwargs)

    @property
    def par_ms(self) -> int:
        cells = len(self.layout) - self.layout.count("\n")
        # With nothing to open, every cell has to be decided.
        clicks = self.bbbv if self.rules.opens_cells else cells - len(self.clues)
        stalls = None if self.stalls is None else Stalls(self.stalls, self.hard_stalls or 0)
        return par_ms(self.rules, clicks, stalls)

    def move_to(self, state: "Puzzle.State") -> None:
        self.state = state
        self.save(update_fields=["state"])

    @classmethod
    def from_board(cls, board: Board, **fields: Any) -> Self:
        """An unsaved row."""
        return cls(
            layout=board.text,
            fingerprint=fingerprint_of(board.text),
            start=list(board.start) if board.start else None,
            clues=[list(clue) for clue in board.geometry.cells(board.clues)],
            shape=shape_record(board),
            **fields,
        )

    @classmethod
    def from_verified(cls, kind: Kind, verified: Verified, state: State) -> Self:
        """An unsaved row with its proof."""
        return cls.from_board(
            verified.board,
            state=state,
            bbbv=verified.bbbv,
            stalls=verified.stalls,
            hard_stalls=verified.hard_stalls,
            proof=verified.proof.to_json(),
            solver_version=SOLVER_VERSION,
            **kind_fields(kind),
        )

    @classmethod
    def from_verdict(
        cls, variant: Variant, level: str, verdict: BoardVerdict, state: State
    ) -> Self:
        """An unsaved row for a board from outside, with its grade and proof if it has them."""
        board = verdict.board
        puzzle = cls.from_board(
            board, state=state, variant=variant.name, level=level, bbbv=bbbv(board)
        )
        if verdict.grade and verdict.proof:
            puzzle.grade, puzzle.proof = verdict.grade.value, verdict.proof.to_json()
            puzzle.stalls, puzzle.hard_stalls = verdict.stalls, verdict.hard_stalls
            puzzle.solver_version = SOLVER_VERSION
        return puzzle

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def is_unused(self) -> bool:
        return self.state in UNUSED

    @property
    def is_published(self) -> bool:
        return self.entries.filter(collection__is_published=True).exists()

    @property
    def board(self) -> Board:
        start = Cell(*self.start) if self.start else None
        return restore_board(self.layout, start, (Cell(*clue) for clue in self.clues), self.shape)


# Nobody has played a board in these states, or is about to.
UNUSED = (Puzzle.State.POOLED, Puzzle.State.RESERVED)
# A game on a board in these states is for its player's eyes alone, and staff do not see the board.
PRIVATE = (Puzzle.State.DRAFT, Puzzle.State.IMPORTED)


class Shelf(models.Model):
    """When a kind of board was last added to the pool. The row is also the kind's lock."""

    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    grade = models.CharField(max_length=16, choices=grade_choices)
    refilled_at = models.DateTimeField(null=True, blank=True)
    # The rest is kept for slow kinds, whose players wait.
    asked_at = models.DateTimeField(null=True, blank=True)
    asked_depth = models.PositiveSmallIntegerField(default=0)
    making_since = models.DateTimeField(null=True, blank=True)
    last_took = models.DurationField(null=True, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = "pool"
        default_permissions = ["view", "change"]
        constraints = [
            models.UniqueConstraint(fields=["variant", "level", "grade"], name="one_shelf_a_kind")
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.level} {self.grade}"


class Turn(models.Model):
    """A player's place among those who wait for a slow kind; see `puzzles.pool.turns`."""

    variant = models.CharField(max_length=16)
    level = models.CharField(max_length=16)
    grade = models.CharField(max_length=16)
    # No foreign key: a turn lapses within seconds, whatever becomes of the player.
    player_id = models.BigIntegerField()
    tiling = models.CharField(max_length=16, blank=True, help_text="Empty if any will do.")
    since = models.DateTimeField()
    asked_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["player_id", "variant", "level", "grade"], name="one_turn_a_shelf"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.variant} {self.level} {self.grade}"


class Daily(models.Model):
    date = models.DateField()
    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    puzzle = models.OneToOneField(Puzzle, models.PROTECT, related_name="daily")

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [
            models.UniqueConstraint(fields=["date", "variant", "level"], name="one_daily_a_day")
        ]

    def __str__(self) -> str:
        return f"{self.date} {self.variant} {self.level}"


class Collection(models.Model):
    """Boards to play in order, unranked."""

    title = models.CharField(max_length=80)
    slug = models.SlugField(unique=True, help_text="Its address is /campaign/SLUG.")
    description = models.CharField(max_length=300, blank=True)
    is_published = models.BooleanField("published", default=False)
    edition = models.CharField(
        max_length=32, blank=True, editable=False, help_text="Of the data that it was loaded from."
    )

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title

    @property
    def path(self) -> str:
        """Of its page on the site."""
        return f"/campaign/{self.slug}"


class Entry(models.Model):
    """A board's place in a collection."""

    collection = models.ForeignKey(Collection, models.CASCADE, related_name="entries")
    position = models.IntegerField(blank=True, help_text="Where it should be. Empty puts it last.")
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="entries")
    chapter = models.CharField(max_length=80, blank=True)
    title = models.CharField(max_length=80)
    sentence = models.CharField(max_length=400, blank=True, help_text="Shown above the board.")

    class Meta:
        verbose_name = "board"
        # Those of its collection apply.
        default_permissions = ()
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["collection", "puzzle"], name="once_in_a_collection")
        ]

    def __str__(self) -> str:
        return self.title


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def day_start(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def closes_at(day: date) -> datetime:
    return day_start(day) + timedelta(days=1) + GRACE
