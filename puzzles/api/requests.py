from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from puzzles.api.fields import GRADES, LEVEL_NAMES, VARIANT_NAMES
from puzzles.engine.rules.grades import grade_named
from puzzles.engine.variants import VARIANTS, Kind


class ProvedKindSerializer(serializers.Serializer[Any]):
    """Names a kind of proved board. Its validated data has that as `kind`."""

    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, required=False, help_text="By default, the level's.")

    def validate(self, fields: dict[str, Any]) -> dict[str, Any]:
        variant = VARIANTS[fields["variant"]]
        if not variant.guaranteed:
            raise ValidationError({"variant": f"{variant.title} has no proved boards."})
        level = variant.level(fields["level"])
        if level is None:
            names = ", ".join(each.name for each in variant.levels)
            raise ValidationError({"level": f"{variant.title} is played at: {names}."})
        grade = grade_named(fields.get("grade", level.default_grade))
        if grade not in (grades := variant.grades_at(level)):
            raise ValidationError({"grade": f"This level has the grades: {', '.join(grades)}."})
        return {**fields, "kind": Kind(variant, level, grade)}
