import uuid
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from common.addresses import OUR_NAME
from puzzles.engine.geometry.grid import NO_CELL, Cell, CellSet
from puzzles.engine.notation.records import restore_board, shape_record
from puzzles.engine.rules.board import Board
from puzzles.translating import STARTER, shipped

MAX_TITLE_LENGTH = 60
MAX_REASON_LENGTH = 500
ON_SHOW = Q(Q(author=None) | Q(author__is_active=True), published_at__isnull=False, is_hidden=False)


class Designs(models.QuerySet["Design"]):
    def on_show(self) -> Self:
        """Those in the gallery."""
        return self.filter(ON_SHOW)

    def seen_by(self, viewer: Player | None) -> Self:
        return self.filter(ON_SHOW | Q(author=viewer) if viewer else ON_SHOW)


class Design(models.Model):
    """A Tessera board that somebody made. It is a private draft until it has a puzzle."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="designs",
        help_text="Empty for the boards that a new site starts with.",
    )
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)

    # The board, as a puzzle stores it.
    layout = models.TextField()
    clues = models.JSONField(default=list)
    shape = models.JSONField()
    locked = models.JSONField(default=list, help_text="Cells that the finisher leaves alone.")
    verdict = models.JSONField(help_text="As `verify` prints it.")
    revision = models.PositiveIntegerField(default=1, help_text="Counts the changes to the draft.")
    failure = models.CharField(
        max_length=16, blank=True, help_text="What to change, if finishing failed."
    )
    trial = models.ForeignKey(
        "puzzles.Puzzle",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="drafts",
        help_text="The draft as its author last played it.",
    )

    puzzle = models.OneToOneField(
        "puzzles.Puzzle", models.PROTECT, null=True, blank=True, related_name="design"
    )
    signature = models.CharField(
        max_length=32, blank=True, help_text="The same however a published board is turned."
    )
    is_featured = models.BooleanField("featured", default=False)
    is_hidden = models.BooleanField("hidden", default=False, help_text="Only its author sees it.")

    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    published_at = models.DateTimeField(null=True, blank=True, db_index=True)

    objects = Designs.as_manager()

    class Meta:
        default_permissions = ["view", "change"]
        constraints = [
            models.UniqueConstraint(
                fields=["signature"], condition=~Q(signature=""), name="published_once"
            )
        ]

    def __str__(self) -> str:
        return self.title or "Untitled"

    @property
    def path(self) -> str:
        """Of its page on the site."""
        return f"/designs/{self.id}" if self.published_at else f"/workshop/{self.id}"

    @property
    def shown_title(self) -> str:
        """Ours are translated."""
        return self.title if self.author else shipped(STARTER, self.title)

    @property
    def author_name(self) -> str:
        return self.author.username if self.author else OUR_NAME

    @property
    def board(self) -> Board:
        return restore_board(self.layout, None, (Cell(*clue) for clue in self.clues), self.shape)

    @property
    def cell_count(self) -> int:
        return len(self.layout) - self.layout.count("\n") - self.layout.count(NO_CELL)

    def locked_on(self, board: Board) -> CellSet:
        return board.geometry.set_of(Cell(*cell) for cell in self.locked)

    def set_board(self, board: Board, locked: CellSet) -> None:
        cells = board.geometry.cells
        self.layout, self.shape = board.text, shape_record(board)
        self.clues = [list(cell) for cell in cells(board.clues)]
        self.locked = [list(cell) for cell in cells(locked)]


class Finishing(models.Model):
    """A draft that a worker is to finish. Deleting the row cancels the work."""

    design = models.OneToOneField(Design, models.CASCADE, related_name="finishing")
    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    grade = models.CharField(max_length=16)
    progress = models.FloatField(default=0)
    worked_at = models.DateTimeField(null=True, help_text="A worker's last sign of life.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Finishing of {self.design_id}"


class Like(models.Model):
    design = models.ForeignKey(Design, models.CASCADE, related_name="likes", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="likes")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["design", "player"], name="one_like_each")]

    def __str__(self) -> str:
        return f"Like of {self.design_id}"


class DesignReport(models.Model):
    """A player's request that staff look at a design."""

    design = models.ForeignKey(Design, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, "design_reports")
    reason = models.CharField(max_length=MAX_REASON_LENGTH, blank=True)
    is_settled = models.BooleanField("settled", default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        verbose_name = "report"
        constraints = [
            models.UniqueConstraint(fields=["design", "reporter"], name="one_design_report_each")
        ]

    def __str__(self) -> str:
        return f"Report of {self.design_id}"


class BarredBoard(models.Model):
    """All that stays of a design that was deleted while staff had it hidden."""

    signature = models.CharField(max_length=32, primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.signature
