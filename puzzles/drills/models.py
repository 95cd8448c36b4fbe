from functools import cached_property
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Q

from puzzles.drills.explaining import explanation_of
from puzzles.engine.coach.results import Hint
from puzzles.engine.notation.records import restore_board, shape_record
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.play import Play
from puzzles.engine.training.drills import Question, rating_of, window_on
from puzzles.engine.variants import VARIANTS, Variant

NEW_DRILL_DEVIATION = 150


class Drill(models.Model):
    """A position that asks for one provable cell. It does not know where the mines really were."""

    variant = models.CharField(max_length=16)
    technique = models.CharField(max_length=32, help_text="Of the step that it was made for.")
    board = models.TextField(help_text="What is on show, as in a game.")
    shape = models.JSONField(null=True, blank=True, help_text="As in a puzzle, less its blanks.")
    layouts = models.TextField(
        help_text="Sets of mines in hexadecimal, with each cell in each state that it can have."
    )
    step = models.JSONField(help_text="[row, col] of each cell that its step proves.")
    window = models.JSONField(null=True, blank=True, help_text="[top, left, rows, cols]")
    explanation = models.JSONField(help_text="Of that step. It can be made again.")
    rating = models.FloatField()
    deviation = models.FloatField(default=NEW_DRILL_DEVIATION)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="own_drills",
        help_text="Whose mistake it was. Nobody else is given it.",
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["variant", "technique", "rating"],
                condition=Q(owner__isnull=True),
                name="drill_shelf",
            )
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.technique} #{self.pk}"

    @classmethod
    def from_question(cls, variant: str, question: Question, hint: Hint, **fields: Any) -> Self:
        """An unsaved row."""
        return cls(
            variant=variant,
            technique=hint.technique,
            board=question.view.text,
            shape=shape_record(Board(question.view.geometry, 0)),
            layouts=" ".join(f"{layout:x}" for layout in question.layouts),
            step=[list(cell) for cell in (*hint.safe, *hint.mines)],
            window=window_on(question.view, hint),
            explanation=explanation_of(question.view, hint),
            rating=rating_of(hint.technique),
            **fields,
        )

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @cached_property
    def question(self) -> Question:
        layouts = tuple(int(layout, 16) for layout in self.layouts.split())
        geometry = restore_board(self.board, shape=self.shape).geometry
        # Every layout that fits has the same totals.
        return Question(Play(self.rules, Board(geometry, layouts[0]), self.board).view(), layouts)


class DrillShelf(models.Model):
    """A variant and technique of which some player has seen nearly every drill."""

    variant = models.CharField(max_length=16)
    technique = models.CharField(max_length=32)
    wanted = models.PositiveIntegerField(help_text="How many the workers should keep.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["variant", "technique"], name="one_drill_shelf")
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.technique}"
