"""Making and recognising tokens. They hold 256 random bits, so a fast hash is safe."""

import hashlib
import re
import secrets
from collections.abc import Collection
from datetime import timedelta

import orjson
from django.db import DEFAULT_DB_ALIAS, connections
from django.utils import timezone

from accounts.errors import ReadOnlyToken
from accounts.models import Player, Scope, Token
from common.rows import Columns

PREFIX = "sf_"
WELL_FORMED = re.compile(rf"{PREFIX}[\w-]{{43}}", re.ASCII)
# The longest that browsers keep a cookie. Each visit renews it, for it is a guest's only key.
SIGN_IN_AGE = timedelta(days=400)
# Noting every use would add a write to every request.
NOTE_USE_AFTER = timedelta(days=7)

_HOLDER = Columns(
    Player, "id", "username", "is_guest", "is_bot", "is_barred", "is_private", "is_active"
)
_SELECT = f"SELECT digest, scope, used_at > %s, {_HOLDER.selected}"
# One prepared statement for any number of digests. Asked for them all at once, PostgreSQL would
# plan it anew each time, and read both tables whole until they have many thousands of rows.
_FIND = {
    "sqlite": f"""
        {_SELECT} FROM accounts_token JOIN accounts_player ON accounts_player.id = player_id
        WHERE is_active AND digest IN (SELECT value FROM json_each(%s))
    """,
    "postgresql": f"""
        {_SELECT} FROM json_array_elements_text(%s::json) AS given,
        LATERAL (SELECT * FROM accounts_token WHERE digest = given LIMIT 1) AS accounts_token,
        LATERAL (SELECT * FROM accounts_player WHERE id = player_id LIMIT 1) AS accounts_player
        WHERE is_active
    """,
}


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(player: Player, name: str = "", scope: str = Scope.FULL) -> tuple[Token, str]:
    """A new token and its secret, which cannot be had again."""
    secret = PREFIX + secrets.token_urlsafe(32)
    token = player.tokens.create(
        digest=digest_of(secret), prefix=secret[:9], name=name, scope=scope
    )
    return token, secret


def find_player(secret: str, writing: bool = False) -> Player | None:
    """The active player who holds this token, which must allow what the request is for."""
    player = find_players([secret]).get(secret) if WELL_FORMED.fullmatch(secret) else None
    if player and writing and player.reads_only:
        raise ReadOnlyToken
    return player


def find_players(given: Collection[str]) -> dict[str, Player]:
    """The active players who hold these tokens, by token.

    Every move passes through here, and the ORM would spend ten times longer building the query
    than the database spends on it.
    """
    database, now = connections[DEFAULT_DB_ALIAS], timezone.now()
    lately = database.ops.adapt_datetimefield_value(now - NOTE_USE_AFTER)
    by_digest = {digest_of(secret): secret for secret in given}
    with database.cursor() as cursor:
        cursor.execute(_FIND[database.vendor], [lately, orjson.dumps(list(by_digest)).decode()])
        rows = cursor.fetchall()
    players = {}
    for digest, scope, used_lately, *columns in rows:
        player = players[by_digest[digest]] = _HOLDER.read(columns, database)
        player.reads_only = scope == Scope.READ
        if not used_lately:
            Token.objects.filter(digest=digest).update(used_at=now)
    return players
