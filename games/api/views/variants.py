"""A variant as the API describes it."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzles.api import ACTIONS, GRADES, LEVEL_NAMES, MEASURES, VARIANT_NAMES
from puzzles.engine.rules.board import FREE_CELLS, MAX_SIDE, MIN_SIDE
from puzzles.engine.variants import VARIANTS, Level, Variant
from puzzles.translating import translate


class LevelSerializer(serializers.Serializer[Any]):
    name = serializers.ChoiceField(LEVEL_NAMES)
    rows = serializers.IntegerField(help_text="0 in a shaped variant, as `cols` and `mines` are.")
    cols = serializers.IntegerField()
    mines = serializers.IntegerField()
    min_cells = serializers.IntegerField()
    max_cells = serializers.IntegerField()
    min_bbbv = serializers.IntegerField(help_text="A win on a board of less 3BV is not ranked.")
    grades = serializers.ListField(child=serializers.ChoiceField(GRADES))
    default_grade = serializers.ChoiceField(GRADES, allow_null=True)
    daily = serializers.BooleanField(help_text="Whether it has a daily.")


class CustomLimitsSerializer(serializers.Serializer[Any]):
    min_side = serializers.IntegerField()
    max_side = serializers.IntegerField()
    free_cells = serializers.IntegerField(help_text="How many cells must be left without a mine.")


class VariantSerializer(serializers.Serializer[Any]):
    name = serializers.ChoiceField(VARIANT_NAMES)
    title = serializers.CharField()
    summary = serializers.CharField()
    levels = LevelSerializer(many=True)
    grades = serializers.ListField(
        child=serializers.ChoiceField(GRADES), help_text="Those of any of its levels."
    )
    actions = serializers.ListField(child=serializers.ChoiceField(ACTIONS))
    mark_cycle = serializers.ListField(
        child=serializers.ChoiceField(ACTIONS),
        help_text="The marks that a secondary click steps through before `clear`.",
    )
    guaranteed = serializers.BooleanField(help_text="Its boards never need a guess.")
    line_totals = serializers.BooleanField()
    shaped = serializers.BooleanField(help_text="Its cells are polygons: see a game's `shape/`.")
    flags_win = serializers.BooleanField(help_text="Flags on exactly the mines win.")
    ranked_by = serializers.ChoiceField(MEASURES)
    custom = CustomLimitsSerializer(allow_null=True)


def present_variant(variant: Variant) -> dict[str, Any]:
    limits = {"min_side": MIN_SIDE, "max_side": MAX_SIDE, "free_cells": FREE_CELLS}
    levels = [_present_level(variant, level) for level in variant.levels]
    return {
        "name": variant.name,
        "title": translate(variant.title),
        "summary": translate(variant.summary),
        "levels": levels,
        "grades": [*dict.fromkeys(grade for level in levels for grade in level["grades"])],
        "actions": variant.actions,
        "mark_cycle": variant.mark_cycle,
        "guaranteed": variant.guaranteed,
        "line_totals": variant.line_totals,
        "shaped": variant.shaped,
        "flags_win": variant.flags_win,
        "ranked_by": variant.ranked_by,
        "custom": limits if variant.custom_boards else None,
    }


def _present_level(variant: Variant, level: Level) -> dict[str, Any]:
    fewest, most = level.cells or (level.rows * level.cols,) * 2
    return {
        "name": level.name,
        "rows": level.rows,
        "cols": level.cols,
        "mines": level.mines,
        "min_cells": fewest,
        "max_cells": most,
        "min_bbbv": level.min_bbbv,
        "grades": variant.grades_at(level),
        "default_grade": level.default_grade if variant.guaranteed else None,
        "daily": variant.guaranteed and variant.daily_grade(level) is not None,
    }


class VariantListView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="list_variants",
        tags=["games"],
        responses=VariantSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        """The variants, with their levels, grades and allowed moves."""
        return Response([present_variant(variant) for variant in VARIANTS.values()])
