import django_filters as filters
from django import forms
from django.db.models import QuerySet

from games.models import FINISHED, Game, Status
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES


class StrictBooleanFilter(filters.BooleanFilter):  # type: ignore[misc]
    """django-filter's own ignores a value that it cannot read."""

    class Field(forms.TypedChoiceField):
        def __init__(self, **options: object) -> None:
            super().__init__(
                choices=[(word, word) for word in ("true", "false", "1", "0")],
                coerce=lambda word: word in ("true", "1"),
                empty_value=None,
                required=False,
            )

    field_class = Field


class GameFilter(filters.FilterSet):  # type: ignore[misc]
    variant = filters.ChoiceFilter(choices=[(name, name) for name in VARIANT_NAMES])
    level = filters.ChoiceFilter(choices=[(name, name) for name in LEVEL_NAMES])
    grade = filters.ChoiceFilter(choices=[(name, name) for name in GRADES])
    status = filters.MultipleChoiceFilter(
        choices=Status.choices, distinct=False, help_text="Repeat it to allow several."
    )
    finished = StrictBooleanFilter(method="filter_finished")
    ranked = StrictBooleanFilter(method="filter_ranked")
    daily = filters.DateFilter(help_text="Games of that day's dailies.")

    class Meta:
        model = Game
        fields: list[str] = []

    def filter_finished(self, games: QuerySet[Game], name: str, wanted: bool) -> QuerySet[Game]:
        return (games.filter if wanted else games.exclude)(status__in=FINISHED)

    def filter_ranked(self, games: QuerySet[Game], name: str, wanted: bool) -> QuerySet[Game]:
        return (games.filter if wanted else games.exclude)(unranked_reason="")
