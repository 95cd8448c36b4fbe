"""A cursor names the last row of a page. It is signed, and good for its own ranking only."""

from datetime import datetime
from uuid import UUID

from django.core.signing import BadSignature, Signer
from rest_framework.exceptions import ValidationError

from leaderboards.models import Position
from leaderboards.rankings import Ranking


def write_cursor(ranking: Ranking, position: Position) -> str:
    cost, won_at, game_id = position
    return _signer(ranking).sign_object([cost, won_at.isoformat(), game_id.hex])


def read_cursor(ranking: Ranking, cursor: str) -> Position:
    try:
        cost, won_at, game_id = _signer(ranking).unsign_object(cursor)
    except BadSignature:
        raise ValidationError({"cursor": "Use a `next` link as it was given."}) from None
    return Position(cost, datetime.fromisoformat(won_at), UUID(game_id))


def _signer(ranking: Ranking) -> Signer:
    return Signer(salt=f"leaderboards {ranking.key}", sep=".")
