from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.practice.stock import MAX_BOARDS
from puzzles.api.fields import GRADES, LEVEL_NAMES, VARIANT_NAMES
from puzzles.engine.grades import grade_named
from puzzles.engine.variants import VARIANTS, Kind


class PracticeOrderSerializer(serializers.Serializer[Any]):
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, required=False, help_text="By default, the level's.")
    count = serializers.IntegerField(min_value=1, max_value=MAX_BOARDS, default=1)

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        variant = VARIANTS[fields["variant"]]
        if not variant.guaranteed:
            raise ValidationError({"variant": f"{variant.title} has no proved boards."})
        level = variant.level(fields["level"])
        if level is None:
            names = ", ".join(each.name for each in variant.levels)
            raise ValidationError({"level": f"{variant.title} is played at: {names}."})
        grade, grades = (
            grade_named(fields.get("grade", level.default_grade)),
            variant.grades_at(level),
        )
        if grade not in grades:
            raise ValidationError({"grade": f"This level has the grades: {', '.join(grades)}."})
        return {"kind": Kind(variant, level, grade), "count": fields["count"]}
