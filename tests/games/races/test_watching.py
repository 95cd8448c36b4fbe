import pytest

from accounts.services import close_account
from games.live.watching import Watcher
from games.races.models import COUNTDOWN
from games.races.watching import WatchedRace
from tests.games.races.racing import race_now

pytestmark = pytest.mark.django_db


def test_a_racer_who_deletes_their_account_does_not_stop_the_others_watch(three, clock):
    [_, race] = [race_now(client) for client in three[:2]]
    watchers = [Watcher(client.player, {}, "", None, None) for client in three[:2]]
    close_account(three[0].player)
    clock.shift(COUNTDOWN)
    messages, _ = WatchedRace(race["id"]).read(watchers)
    assert [bool(message["race"]["game"]) for message in messages] == [False, True]
