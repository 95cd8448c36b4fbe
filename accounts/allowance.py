"""How much a player may store in a day. Whatever adds rows for a player calls `charge` first.

It is counted beside the rate limits, and so costs the database no statement and no lock.
"""

import math
from http import HTTPStatus

from django.conf import settings
from django.db.models import Model
from django.utils.module_loading import import_string
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework.exceptions import APIException

from accounts.models import Player

DAY_SECONDS = 24 * 3600
# New players are free, so an address has only so many players' allowances for all of them.
GUESTS_AT_AN_ADDRESS = 2
ACCOUNTS_AT_AN_ADDRESS = 10
# What a row takes besides its values: its header, and its entries in indexes.
ROW_BYTES = 300
# A move that is sent alone, and so has a row to itself.
MOVE_BYTES = 120
MOVES_A_CHARGE = 64

PLAYER_FULL = _("You have stored all that a day allows.")
GUESTS_FULL = _("Guests on your network have stored all that a day allows.")
ACCOUNTS_FULL = _("Players on your network have stored all that a day allows.")


class StorageFull(APIException):
    status_code = HTTPStatus.TOO_MANY_REQUESTS
    default_code = "storage_full"

    def __init__(self, full: StrOrPromise, seconds: float) -> None:
        self.wait = max(1, math.ceil(seconds))
        hours = math.ceil(self.wait / 3600)
        super().__init__(_("{full} There is room within {hours} h.").format(full=full, hours=hours))


def charge(player: Player, *rows: Model, extra_bytes: int = 0) -> None:
    """Count rows that are about to be saved, or raise StorageFull.

    `player` is the request's own, which knows its address.
    """
    size = extra_bytes + sum(map(_size_of, rows))
    _count(f"player:{player.pk}", size, 1, PLAYER_FULL)
    if player.address and player.is_guest:
        _count(f"guests:{player.address}", size, GUESTS_AT_AN_ADDRESS, GUESTS_FULL)
    elif player.address:
        _count(f"accounts:{player.address}", size, ACCOUNTS_AT_AN_ADDRESS, ACCOUNTS_FULL)


def is_charge_due(seq_before: int, seq_after: int) -> bool:
    return seq_before // MOVES_A_CHARGE != seq_after // MOVES_A_CHARGE


def charge_moves(player: Player, seq_before: int, seq_after: int) -> None:
    """Count a game's moves many at a time, so that most batches cost nothing."""
    if is_charge_due(seq_before, seq_after):
        charge(player, extra_bytes=MOVES_A_CHARGE * MOVE_BYTES)


def _size_of(row: Model) -> int:
    loaded = (vars(row).get(field.attname, "") for field in row._meta.concrete_fields)
    return ROW_BYTES + sum(len(str(value).encode()) for value in loaded)


def _count(holder: str, size: int, allowances: int, full: StrOrPromise) -> None:
    count = import_string(settings.COUNTERS)().hit(f"storage:{holder}", DAY_SECONDS, size)
    if count.hits > allowances * settings.STORAGE_BYTES_A_DAY:
        raise StorageFull(full, count.seconds_left)
