from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from accounts.models import Player
from accounts.tasks import remove_unused
from accounts.tokens import find_player, issue_token
from tests.support.factories import guest_client, make_player, player_client
from tests.support.play import API, resign, start

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 3, 10, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def test_only_guests_who_never_played_and_stay_away_are_removed(clock):
    guest_client()
    played, returning, account = guest_client(), guest_client(), player_client()
    resign(played, start(played, "classic"))
    clock.shift(timedelta(days=20))
    returning.get(f"{API}/me/")
    newer = guest_client()
    clock.shift(timedelta(days=20))
    assert remove_unused() == 1
    assert set(Player.objects.all()) == {c.player for c in (played, returning, account, newer)}


def test_a_sign_in_ends_once_it_has_been_unused_for_longer_than_its_cookie_lasts(clock):
    player = make_player()
    unused, used, named = (issue_token(player, name)[1] for name in ("", "", "my bot"))
    clock.shift(timedelta(days=400))
    assert remove_unused() == 0
    find_player(used)
    clock.shift(timedelta(days=8))
    assert remove_unused() == 1
    assert [find_player(secret) for secret in (unused, used, named)] == [None, player, player]
