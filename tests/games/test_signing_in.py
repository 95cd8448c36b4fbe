"""A guest signs in to an account that has tried the same daily."""

import pytest
from django.db import transaction
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from games.models import Game
from leaderboards.models import Score
from puzzles.dailies.scheduling import dailies_on
from puzzles.models import today
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, begin, lose, read, resign, start, win

pytestmark = pytest.mark.usefixtures("clock", "db")

ACTS = {"open": lambda client, game: game, "move": begin, "lose": lose, "quit": resign, "win": win}
STEPS = st.lists(
    st.tuples(st.sampled_from(["guest", "account"]), st.sampled_from([*ACTS])), max_size=5
)
LATER = st.lists(st.tuples(st.integers(0, 1), st.sampled_from(["lose", "win"])), max_size=2)


def sign_in(guest, account):
    body = {"username": account.player.username, "password": PASSWORD}
    return guest.post(f"{API}/auth/login/", body).json()["lost_ranks"]


def ranked_ids():
    return {str(game.id) for game in Game.objects.all() if game.ranked}


def test_an_accounts_try_without_a_move_gives_way_to_the_guests_win(me):
    guest = guest_client()
    opened, won = start(me, daily="today"), win(guest, start(guest, daily="today"))
    told = {"game": opened["id"], "variant": "tametsi", "level": "beginner", "daily": "2027-03-10"}
    assert sign_in(guest, me) == [{**told, "won": False}]
    assert str(Score.objects.get(player=me.player).game_id) == won["id"]
    assert win(me, opened)["unranked_reason"] == "second_try"


def test_a_guests_win_and_an_accounts_begun_try_both_lose_their_rank(me):
    guest = guest_client()
    begun, won = begin(me, start(me, daily="today")), win(guest, start(guest, daily="today"))
    told = {(rank["game"], rank["won"]) for rank in sign_in(guest, me)}
    assert (told, ranked_ids()) == ({(won["id"], True), (begun["id"], False)}, set())


def test_a_try_that_can_no_longer_rank_says_so_once_the_day_has_closed(me, clock):
    game = begin(me, start(me, daily="today"))
    clock.shift(13 * 3600)
    assert (read(me, game)["ranked"], read(me, game)["unranked_reason"]) == (False, "after_close")


@settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(before=STEPS, after=LATER)
@example([("guest", "lose"), ("account", "win")], [])
@example([("account", "open"), ("guest", "win")], [(0, "win")])
@example([("account", "move"), ("guest", "open")], [(1, "win"), (0, "win")])
@example([("account", "quit"), ("account", "win"), ("guest", "open")], [(0, "win")])
@example([("guest", "lose"), ("guest", "win"), ("account", "move")], [(0, "win")])
def test_in_any_order_no_listed_win_is_lost_and_no_rank_is_unfair(clock, before, after):
    dailies_on(today())  # outside the rollback, so that the boards are made once
    with transaction.atomic():
        clients = {"guest": guest_client(), "account": player_client()}
        account, winners = clients["account"], set()
        for who, act in before:
            clock.shift(1)
            ACTS[act](clients[who], start(clients[who], daily="today"))
            winners |= {who} if act == "win" else set()
        listed = set(Score.objects.filter(player=account.player).values_list("game"))
        was_ranked = ranked_ids()

        told = sign_in(clients["guest"], account)
        assert sorted(rank["game"] for rank in told) == sorted(was_ranked - ranked_ids())

        for choice, act in [(0, "open"), *after]:
            start(account, daily="today")
            in_play = [game for game in Game.objects.order_by("created_at") if not game.is_finished]
            chosen = in_play[choice % len(in_play)]
            game = ACTS[act](account, read(account, {"id": chosen.id}))
            assert not (winners and game["ranked"])
            winners |= {"account"} if act == "win" else set()
            games = list(Game.objects.all())
            assert sum(game.first_try for game in games) == 1
            assert all(game.first_try for game in games if game.ranked)
            assert not (winners and any(game.ranked and not game.is_finished for game in games))
            assert listed <= set(Score.objects.filter(player=account.player).values_list("game"))
        transaction.set_rollback(True)
