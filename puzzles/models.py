import uuid
from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.utils import timezone

from puzzles.engine.board import Board
from puzzles.engine.grades import Grade
from puzzles.engine.grid import Cell
from puzzles.engine.variants import LEVEL_NAMES, VARIANTS

# A win may come this long after the day's end.
GRACE = timedelta(hours=1)


def variant_choices() -> list[tuple[str, str]]:
    return [(name, variant.title) for name, variant in VARIANTS.items()]


def level_choices() -> list[tuple[str, str]]:
    return [(name, name.capitalize()) for name in LEVEL_NAMES]


def grade_choices() -> list[tuple[str, str]]:
    return [(grade.value, grade.capitalize()) for grade in Grade]


class Puzzle(models.Model):
    class State(models.TextChoices):
        POOLED = "pooled"
        DEALT = "dealt"
        DAILY = "daily"
        RETIRED = "retired"
        # The board of a finished classic game, kept so that a friend can play it.
        SHARED = "shared"

    public_id = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    state = models.CharField(max_length=16, choices=State)
    variant = models.CharField(max_length=16, choices=variant_choices)
    level = models.CharField(max_length=16, choices=level_choices)
    grade = models.CharField(max_length=16, choices=grade_choices, blank=True)
    layout = models.TextField()
    start = models.JSONField(null=True, blank=True, help_text="[row, col]")
    clues = models.JSONField(default=list, blank=True, help_text="[[row, col], …]")
    bbbv = models.PositiveSmallIntegerField("3BV")
    proof = models.JSONField(null=True, blank=True)
    solver_version = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return f"{self.variant} {self.level} {self.grade} #{self.pk}"

    @property
    def board(self) -> Board:
        start = Cell(*self.start) if self.start else None
        return Board.from_text(self.layout, start, (Cell(*clue) for clue in self.clues))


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


def day_start(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def closes_at(day: date) -> datetime:
    return day_start(day) + timedelta(days=1) + GRACE
