from functools import partial
from io import StringIO
from random import Random

import pytest
from django.core.management import call_command

from accounts import services
from accounts.models import Player
from leaderboards import scores, tallies
from leaderboards.models import Score
from tests.leaderboards.support import add_win, board
from tests.support.concurrency import together
from tests.support.factories import make_player

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def keep_winning(player, seed):
    """A best time is often a worse speed, so winners cross the same bands in every order."""
    random = Random(seed)
    for time_ms in range(20_000, 5_000, -1_000):
        add_win(player, time_ms, random.choice([10, 20, 40]), nf=random.random() < 0.5)


def assert_nothing_to_mend():
    assert not any(scores.rebuild(player.pk) for player in Player.objects.all())
    assert tallies.repair() == 0


def test_simultaneous_winners_neither_deadlock_nor_lose_a_count():
    ada, bob, cy = make_player(), make_player(), make_player()

    together([partial(keep_winning, who, seed) for seed, who in enumerate([ada, ada, bob, cy])])

    assert (Score.objects.count(), board()["total"]) == (60, 3)
    assert_nothing_to_mend()


def test_rebuilding_barring_and_leaving_are_safe_while_people_play():
    ada, bob, leaver = make_player(), make_player(), make_player()
    keep_winning(leaver, 0)

    def keep_rebuilding():
        for _ in range(4):
            call_command("rebuild_scores", stdout=StringIO())

    def bar_and_delete():
        for barred in (True, False) * 3:
            services.set_barred(bob, barred)
        services.delete_account(leaver)

    winners = [partial(keep_winning, ada, 1), partial(keep_winning, bob, 2)]
    together([*winners, keep_rebuilding, bar_and_delete])

    assert (Score.objects.count(), board()["total"]) == (30, 2)
    assert_nothing_to_mend()
