"""A client generated from version 1.0's document fails on any name that it does not know.

So the lists that such a client reads hold only these names, unless a request asks for all.
"""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from common.api import validated

FIRST_VARIANTS = frozenset({"tametsi", "noguess", "classic", "tentaizu"})
FIRST_GRADES = frozenset({"easy", "medium", "hard"})
FIRST_TECHNIQUES = frozenset(
    {
        "one_two",
        "number_against_line",
        "number_pair",
        "full_number",
        "full_line",
        "one_two_one",
        "subtraction",
        "mine_count",
        "satisfied_number",
        "empty_line",
        "none_found",
        "first_move",
        "one_one",
        "one_two_two_one",
        "case_analysis",
        "guess",
    }
)


class IncludeQuery(serializers.Serializer[Any]):
    include = serializers.ChoiceField(
        ["all"],
        required=False,
        help_text="Send `all`. Without it, the answer holds only what version 1.0 could name.",
    )


def wants_all(request: Request) -> bool:
    return "include" in validated(IncludeQuery, request)
