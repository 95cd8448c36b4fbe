from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from games.coaching.api import TECHNIQUES
from puzzles.api import VARIANT_NAMES
from puzzles.drills.stock import TOPICS, Topic
from puzzles.engine.rules.moves import Action

CLAIMS = [Action.REVEAL.value, Action.FLAG.value]


class NewDrillSerializer(serializers.Serializer[Any]):
    variant = serializers.ChoiceField(VARIANT_NAMES, required=False)
    technique = serializers.ChoiceField(TECHNIQUES, required=False)
    mistakes = serializers.BooleanField(
        default=False, help_text="One of the caller's own mistakes that is due, of any kind."
    )
    resume = serializers.BooleanField(
        default=False, help_text="If a drill is unanswered, give that one again."
    )


def topics_of(asked: dict[str, Any]) -> list[Topic] | None:
    """Those that a valid request for a drill allows. None if it asks for a mistake."""
    if asked["mistakes"]:
        return None
    topics = TOPICS
    for name in Topic._fields:
        fitting = [each for each in topics if asked.get(name) in (None, getattr(each, name))]
        if not fitting:
            choices = ", ".join(dict.fromkeys(getattr(each, name) for each in topics))
            raise ValidationError({name: _("There are drills for: %s.") % choices})
        topics = fitting
    return topics


class DrillAnswerSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(CLAIMS, help_text="`reveal`: it is safe. `flag`: a mine.")
    row = serializers.IntegerField(min_value=0)
    col = serializers.IntegerField(min_value=0)
