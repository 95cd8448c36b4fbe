import re
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.designs.api.responses import DesignBoardSerializer
from games.designs.gallery import ORDERS
from puzzles.api import CellSerializer
from puzzles.designs.models import MAX_REASON_LENGTH, MAX_TITLE_LENGTH
from puzzles.engine.notation.described import cells_of, read_described
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.grades import Grade
from puzzles.translating import translate

GALLERY_ORDERS = list(ORDERS)
DESIGN_GRADES = [grade.value for grade in Grade]
# Controls, the marks that reverse text, and what XML cannot hold.
UNSHOWN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


def tidy_title(title: str) -> str:
    """On one line, in characters that a page and a .puz file can show."""
    words = "".join(each for each in title if each.isspace() or not UNSHOWN.match(each))
    return " ".join(words.split())[:MAX_TITLE_LENGTH]


@extend_schema_field(DesignBoardSerializer)
class BoardField(serializers.Field[Any, Any, Any, Any]):
    """Read by the engine, since nested serializers take a hundred times as long."""

    def to_internal_value(self, data: Any) -> Board:
        try:
            return read_described(data)
        except InvalidBoard as error:
            raise ValidationError(translate(error)) from None


@extend_schema_field(CellSerializer(many=True))
class CellsField(serializers.JSONField):
    """Read once the board is known."""


class DraftSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(max_length=MAX_TITLE_LENGTH, allow_blank=True, default="")
    board = BoardField()
    locked = CellsField(required=False, help_text="Cells that `finish/` must leave as they are.")

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        try:
            locked = cells_of(
                {"locked": [], **fields}, "locked", _("The design"), fields["board"].geometry
            )
        except InvalidBoard as error:
            raise ValidationError({"locked": translate(error)}) from None
        return {**fields, "title": tidy_title(fields["title"]), "locked": locked}


class ChangedDraftSerializer(DraftSerializer):
    revision = serializers.IntegerField(
        required=False,
        help_text="If given, a new board is refused unless the draft is still at it.",
    )


class FinishSerializer(serializers.Serializer[Any]):
    grade = serializers.ChoiceField(DESIGN_GRADES)


class DesignReportSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(
        max_length=MAX_REASON_LENGTH, allow_blank=True, default="", help_text="For staff to read."
    )


class PageQuery(serializers.Serializer[Any]):
    page = serializers.IntegerField(min_value=1, max_value=10_000, default=1)
    page_size = serializers.IntegerField(min_value=1, max_value=100, default=24)


class GalleryQuery(PageQuery):
    order = serializers.ChoiceField(GALLERY_ORDERS, default="new")
    search = serializers.CharField(
        max_length=MAX_TITLE_LENGTH, allow_blank=True, default="", help_text="In titles and names."
    )
    author = serializers.CharField(max_length=MAX_TITLE_LENGTH, allow_blank=True, default="")
    featured = serializers.BooleanField(default=False, help_text="Only those that staff chose.")
