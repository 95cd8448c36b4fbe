"""A variant as the API describes it."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from puzzles.api.fields import ACTIONS, GRADES, LEVEL_NAMES, MEASURES, VARIANT_NAMES
from puzzles.engine.board import FREE_CELLS, MAX_SIDE, MIN_SIDE
from puzzles.engine.variants import Variant


class LevelSerializer(serializers.Serializer[Any]):
    name = serializers.ChoiceField(LEVEL_NAMES)
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    mines = serializers.IntegerField()
    min_bbbv = serializers.IntegerField(help_text="A win on a board of less 3BV is not ranked.")
    default_grade = serializers.ChoiceField(GRADES, allow_null=True)
    daily = serializers.BooleanField(help_text="Whether it has a daily.")


class CustomLimitsSerializer(serializers.Serializer[Any]):
    min_side = serializers.IntegerField()
    max_side = serializers.IntegerField()
    free_cells = serializers.IntegerField(help_text="How many cells must be left without a mine.")


class VariantSerializer(serializers.Serializer[Variant]):
    name = serializers.ChoiceField(VARIANT_NAMES)
    title = serializers.CharField()
    summary = serializers.CharField()
    levels = serializers.SerializerMethodField()
    grades = serializers.ListField(child=serializers.ChoiceField(GRADES))
    actions = serializers.ListField(child=serializers.ChoiceField(ACTIONS))
    mark_cycle = serializers.ListField(
        child=serializers.ChoiceField(ACTIONS),
        help_text="The marks that a secondary click steps through before `clear`.",
    )
    guaranteed = serializers.BooleanField(help_text="Its boards never need a guess.")
    line_totals = serializers.BooleanField()
    ranked_by = serializers.ChoiceField(MEASURES)
    custom = serializers.SerializerMethodField()

    @extend_schema_field(LevelSerializer(many=True))
    def get_levels(self, variant: Variant) -> list[dict[str, Any]]:
        return [
            {
                "name": level.name,
                "rows": level.rows,
                "cols": level.cols,
                "mines": level.mines,
                "min_bbbv": level.min_bbbv,
                "default_grade": level.default_grade if variant.guaranteed else None,
                "daily": variant.guaranteed,
            }
            for level in variant.levels
        ]

    @extend_schema_field(CustomLimitsSerializer(allow_null=True))
    def get_custom(self, variant: Variant) -> dict[str, int] | None:
        limits = {"min_side": MIN_SIDE, "max_side": MAX_SIDE, "free_cells": FREE_CELLS}
        return limits if variant.custom_boards else None
