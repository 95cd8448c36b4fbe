"""Reading a batch of moves. The serializers only describe it, for the OpenAPI document."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from puzzles.api import ACTIONS
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import MAX_SIDE
from puzzles.engine.rules.moves import Action, Move

MAX_MOVES = 256
MAX_COUNT = 2**31 - 1
_ACTION_NAMED = {action.value: action for action in Action}


class MoveSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(
        ACTIONS, help_text="A mark sets the cell's state, and never toggles it."
    )
    row = serializers.IntegerField(min_value=0, max_value=MAX_SIDE - 1)
    col = serializers.IntegerField(min_value=0, max_value=MAX_SIDE - 1)
    at_ms = serializers.IntegerField(
        min_value=0,
        required=False,
        allow_null=True,
        help_text="The client's own game clock. It only paces the replay.",
    )


class BatchSerializer(serializers.Serializer[Any]):
    seq = serializers.IntegerField(
        min_value=0, max_value=MAX_COUNT, help_text="The moves that the game had before these."
    )
    moves = serializers.ListField(child=MoveSerializer(), min_length=1, max_length=MAX_MOVES)
    ahead = serializers.BooleanField(required=False, help_text="Send the look-ahead too.")


class AheadQuery(serializers.Serializer[Any]):
    ahead = serializers.BooleanField(required=False, help_text="Send the look-ahead too.")


def read_batch(body: dict[str, Any]) -> tuple[int, list[Move], bool]:
    """Its `seq`, `moves` and `ahead`."""
    seq, listed = body.get("seq"), body.get("moves")
    if type(seq) is not int or not 0 <= seq <= MAX_COUNT:
        raise ValidationError({"seq": _up_to(MAX_COUNT)})
    if not isinstance(listed, list) or not 1 <= len(listed) <= MAX_MOVES:
        raise ValidationError(
            {"moves": _("Send a list of 1 to {most} moves.").format(most=MAX_MOVES)}
        )
    moves = list(map(_read_move, listed, range(len(listed))))
    ahead = body.get("ahead", False)
    if type(ahead) is not bool:
        raise ValidationError({"ahead": _("Send true or false, or leave it out.")})
    return seq, moves, ahead


def _read_move(move: object, position: int) -> Move:
    if not isinstance(move, dict):
        problem = _("A move is an object with action, row and col.")
        raise ValidationError({f"moves.{position}": problem})
    action, row, col, at_ms = map(move.get, ("action", "row", "col", "at_ms"))
    if not isinstance(action, str) or action not in _ACTION_NAMED:
        field, problem = "action", _("Use one of {names}.").format(names=", ".join(ACTIONS))
    elif type(row) is not int or not 0 <= row < MAX_SIDE:
        field, problem = "row", _up_to(MAX_SIDE - 1)
    elif type(col) is not int or not 0 <= col < MAX_SIDE:
        field, problem = "col", _up_to(MAX_SIDE - 1)
    elif at_ms is not None and (type(at_ms) is not int or at_ms < 0):
        field, problem = "at_ms", _("Send a whole number from 0, or leave it out.")
    else:
        return Move(_ACTION_NAMED[action], Cell(row, col), at_ms)
    raise ValidationError({f"moves.{position}.{field}": problem})


def _up_to(most: int) -> str:
    return _("Send a whole number from 0 to {most}.").format(most=most)
