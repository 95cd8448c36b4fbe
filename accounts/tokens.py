"""Making and recognising tokens. They hold 256 random bits, so a fast hash is safe."""

import hashlib
import re
import secrets

from django.db import connection

from accounts.models import Player, Token

PREFIX = "sf_"
WELL_FORMED = re.compile(rf"{PREFIX}[\w-]{{43}}", re.ASCII)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_token(player: Player, name: str = "") -> tuple[Token, str]:
    """A new token and its secret, which cannot be had again."""
    secret = PREFIX + secrets.token_urlsafe(32)
    token = player.tokens.create(digest=digest_of(secret), prefix=secret[:9], name=name)
    return token, secret


def find_player(secret: str) -> Player | None:
    """The active player who holds this token.

    Every move passes through here, and the ORM would spend ten times longer building the query
    than the database spends on it. The fields not named load on first use.
    """
    if not WELL_FORMED.fullmatch(secret):
        return None
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT player.id, username, is_guest, is_bot, is_barred
            FROM accounts_token token JOIN accounts_player player ON player.id = token.player_id
            WHERE digest = %s AND is_active
            """,
            [digest_of(secret)],
        )
        row = cursor.fetchone()
    if row is None:
        return None
    return Player.from_db(
        connection.alias, ["id", "username", "is_guest", "is_bot", "is_barred"], row
    )
