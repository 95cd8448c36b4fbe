"""After any history, every ranking is what sorting the games themselves gives."""

from datetime import timedelta
from fractions import Fraction
from itertools import product
from random import Random
from uuid import UUID

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st
from rest_framework.test import APIClient

from accounts import services
from accounts.models import Player
from games import moderation
from games.models import Game
from leaderboards import scores, tallies
from leaderboards.models import Score
from puzzles.engine.variants import Measure
from tests.leaderboards.support import add_win, board
from tests.support.factories import PASSWORD, client_for, make_player

SPANS = {
    ("period", "all"): lambda game, now: True,
    ("period", "month"): lambda game, now: game.finished_at.month == now.month,
    ("period", "week"): lambda game, now: f"{game.finished_at:%V}" == f"{now:%V}",
    ("period", "day"): lambda game, now: game.finished_at.date() == now.date(),
    ("daily", "today"): lambda game, now: game.daily == now.date(),
}
COSTS = {
    "time": lambda game: game.time_ms,
    "bbbv_per_s": lambda game: -Fraction(game.bbbv, game.time_ms),
}


def live_through_a_history(random):
    for number in range(16):
        services.create_guest() if number % 3 == 0 else make_player(bot=number % 5 == 0)
    for step in range(130):
        players = list(Player.objects.order_by("pk"))
        player = random.choice(players)
        games = list(player.games.order_by("pk"))
        roll = random.random()
        if roll < 0.8 or not games:
            add_random_win(random, player)
        elif roll < 0.9:
            random.choice([moderation.void, moderation.approve])(random.choice(games))
        elif roll < 0.92:
            services.delete_account(player)
        elif not player.is_guest:
            services.set_barred(player, not player.is_barred)
        elif roll < 0.96:
            services.register(player, f"new{step}", PASSWORD, bot=random.random() < 0.3)
        else:
            account = random.choice([other for other in players if not other.is_guest])
            services.sign_in(player, account.username, PASSWORD)


def add_random_win(random, player):
    """Few distinct figures, some a band's edge apart, so that every kind of tie comes up."""
    at = timezone.now() - timedelta(days=random.choice([0, 0, 0, 1, 4, 20]))
    add_win(
        player,
        time_ms=random.choice([4_095, 4_096, 4_097, 6_000, 8_192, 9_000]),
        bbbv=random.choice([10, 15, 20]),
        at=at - timedelta(seconds=random.randrange(2)),
        id=UUID(int=random.getrandbits(128)),
        nf=random.random() < 0.5,
        daily=random.choice([None, at.date()]),
        ranks_everywhere=random.random() < 0.5,
        grade=random.choice(["easy"] * 9 + ["hard"]),
    )


def plain_sort(games, order):
    """Each player's best game, best first."""
    bests = {}
    for game in sorted(games, key=lambda game: (COSTS[order](game), game.finished_at, game.id)):
        bests.setdefault(game.player, game)
    return list(bests.values())


def is_listed(game):
    return not game.player.is_guest and not game.player.is_barred


def every_page(first):
    page, rows = first, first["results"]
    while page["next"]:
        page = APIClient().get(page["next"]).json()
        rows = rows + page["results"]
    return rows


@pytest.mark.parametrize("seed", range(2))
def test_rankings_agree_with_a_plain_sort(clock, seed):
    random = Random(seed)
    live_through_a_history(random)
    now = timezone.now()
    wins = list(Game.objects.filter(unranked_reason="").select_related("player").order_by("pk"))
    assert sorted(Score.objects.values_list("pk", flat=True)) == [game.pk for game in wins]

    for span, order, group, nf in product(SPANS, COSTS, ("humans", "bots"), (False, True)):
        entered = (
            game
            for game in wins
            if SPANS[span](game, now) and game.player.is_bot == (group == "bots")
            if (game.nf or not nf) and (game.grade == "easy" or span[0] == "daily")
            if span[0] == "daily" or game.daily is None or game.ranks_everywhere
        )
        expected = plain_sort(entered, order)
        listed = [str(game.id) for game in expected if is_listed(game)]
        mine = random.choice(expected) if expected else None
        query = dict([span], order=order, players=group, nf=nf, page_size=4)

        page = board(mine and client_for(mine.player), **query)

        assert [(row["rank"], row["game"]) for row in every_page(page)] == [*enumerate(listed, 1)]
        assert page["total"] == len(listed)
        if mine:
            rank = 1 + sum(map(is_listed, expected[: expected.index(mine)]))
            me = page["me"]
            assert (me["rank"], me["game"], me["listed"]) == (rank, str(mine.id), is_listed(mine))

    assert not any(scores.rebuild(player.pk) for player in Player.objects.all())
    assert tallies.repair() == 0


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(1, 10**10), st.integers(1, 1000), st.integers(1, 1000), st.integers(0, 1))
def test_costs_compare_as_exact_speeds_do(time_ms, bbbv, other_bbbv, round_up):
    other_time_ms = max(1, time_ms * other_bbbv // bbbv + round_up)
    cost, other_cost = (
        Score(time_ms=figures[0], bbbv=figures[1]).position(Measure.BBBV_PER_S).cost
        for figures in ((time_ms, bbbv), (other_time_ms, other_bbbv))
    )
    speed, other_speed = Fraction(bbbv, time_ms), Fraction(other_bbbv, other_time_ms)

    assert (cost < other_cost, cost == other_cost) == (speed > other_speed, speed == other_speed)
