"""Shapes that several routes share."""

from typing import Any

from rest_framework import serializers

from puzzles.engine import variants
from puzzles.engine.rules.grades import KIND_GRADES
from puzzles.engine.rules.moves import Action

VARIANT_NAMES = list(variants.VARIANTS)
LEVEL_NAMES = variants.LEVEL_NAMES
GRADES = [grade.value for grade in KIND_GRADES]
ACTIONS = [action.value for action in Action]
MEASURES = [measure.value for measure in variants.Measure]


class CellSerializer(serializers.Serializer[Any]):
    """Counted from 0 at the top left."""

    row = serializers.IntegerField()
    col = serializers.IntegerField()
