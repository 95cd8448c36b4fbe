"""Shapes that several routes share."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from puzzles.engine import variants
from puzzles.engine.coach.results import Side
from puzzles.engine.geometry.tilings import TILINGS
from puzzles.engine.rules.constraints import SourceKind
from puzzles.engine.rules.grades import KIND_GRADES, grade_named
from puzzles.engine.rules.moves import Action
from puzzles.engine.variants import VARIANTS, Kind
from puzzles.translating import translate

VARIANT_NAMES = list(variants.VARIANTS)
LEVEL_NAMES = variants.LEVEL_NAMES
GRADES = [grade.value for grade in KIND_GRADES]
TILING_NAMES = list(TILINGS)
ACTIONS = [action.value for action in Action]
MEASURES = [measure.value for measure in variants.Measure]
SIDES = [side.value for side in Side]
REASON_KINDS = [kind.value for kind in SourceKind]


class CellSerializer(serializers.Serializer[Any]):
    """Counted from 0 at the top left."""

    row = serializers.IntegerField()
    col = serializers.IntegerField()


class ReasonSerializer(serializers.Serializer[Any]):
    """A constraint that a hint uses: `cells` hold exactly `mines` mines."""

    kind = serializers.ChoiceField(REASON_KINDS)
    cell = CellSerializer(allow_null=True, help_text="Where the number is.")
    line = serializers.IntegerField(allow_null=True, help_text="Which row or column, from 0.")
    cells = CellSerializer(many=True, help_text="The undecided cells that it counts.")
    mines = serializers.IntegerField(help_text="Its count, less the proved flags.")
    side = serializers.ChoiceField(
        SIDES, allow_null=True, help_text="In a step that compares two sides, which one it is on."
    )
    group = serializers.IntegerField(
        allow_null=True, help_text="For a `line` or a `colour`, its index in the shape's `groups`."
    )


class ProvedKindSerializer(serializers.Serializer[Any]):
    """Names a kind of proved board. Its validated data has that as `kind`."""

    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, required=False, help_text="By default, the level's.")

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        variant = VARIANTS[fields["variant"]]
        if not variant.guaranteed:
            raise ValidationError(
                {
                    "variant": _("{variant} has no proved boards.").format(
                        variant=translate(variant.title)
                    )
                }
            )
        level = variant.level(fields["level"])
        if level is None:
            names = ", ".join(each.name for each in variant.levels)
            raise ValidationError(
                {
                    "level": _("{variant} is played at: {names}.").format(
                        variant=translate(variant.title), names=names
                    )
                }
            )
        grade = grade_named(fields.get("grade", level.default_grade))
        if grade not in (grades := variant.grades_at(level)):
            raise ValidationError(
                {"grade": _("This level has the grades: {names}.").format(names=", ".join(grades))}
            )
        return {**fields, "kind": Kind(variant, level, grade)}
