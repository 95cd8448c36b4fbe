"""Requests that arrive together, on PostgreSQL."""

import pytest

from games.models import Batch, Game
from leaderboards.models import Score
from tests.support.concurrency import together
from tests.support.factories import PASSWORD, client_for, guest_client, player_client
from tests.support.play import API, begin, move, send, start, winning_moves

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]

DAILY = {"variant": "tametsi", "level": "beginner", "daily": "today"}


def tabs(player, count=8):
    return [client_for(player) for _ in range(count)]


def statuses(responses):
    return sorted(response.status_code for response in responses)


def test_of_different_batches_for_one_seq_exactly_one_applies(me):
    game = start(me, "classic")
    responses = together(
        lambda tab=tab, col=col: send(tab, game, [move("flag", 0, col)])
        for col, tab in enumerate(tabs(me.player))
    )
    assert statuses(responses) == [200] + [409] * 7
    assert (Game.objects.get().shown.count("F"), Batch.objects.count()) == (1, 1)


def test_a_winning_batch_racing_its_own_retries_scores_once():
    bot = player_client(bot=True)
    game = begin(bot, start(bot))
    moves = winning_moves(game)
    responses = together(lambda tab=tab: send(tab, game, moves) for tab in tabs(bot.player))
    assert statuses(responses) == [200] * 8
    assert (Batch.objects.count(), Score.objects.count()) == (2, 1)


def test_a_win_racing_a_resignation_is_one_or_the_other():
    first, second = tabs(player_client(bot=True).player, 2)
    for _ in range(5):
        game = begin(first, start(first))
        moves = winning_moves(game)
        responses = together(
            [
                lambda game=game, moves=moves: send(first, game, moves),
                lambda game=game: second.post(f"{API}/games/{game['id']}/resign/"),
            ]
        )
        assert statuses(responses) == [200, 409]
    assert Score.objects.count() == Game.objects.filter(status="won").count()


def test_simultaneous_first_tries_at_a_daily_give_one_ranked_game(me):
    responses = together(
        lambda tab=tab: tab.post(f"{API}/games/", DAILY) for tab in tabs(me.player)
    )
    assert statuses(responses) == [200] * 7 + [201]
    assert Game.objects.get().ranked


def test_a_first_try_racing_a_guests_sign_in_gives_one_ranked_game():
    for _ in range(5):
        account, guest = player_client(), guest_client()
        start(guest, daily="today")
        body = {"username": account.player.username, "password": PASSWORD}
        together(
            [
                lambda guest=guest, body=body: guest.post(f"{API}/auth/login/", body),
                lambda account=account: account.post(f"{API}/games/", DAILY),
            ]
        )
        assert account.player.games.filter(unranked_reason="").count() == 1


@pytest.mark.parametrize("standby", [False, True])
def test_a_start_racing_its_own_retries_makes_one_game(me, standby):
    body = {"variant": "classic", "level": "beginner", "standby": standby}
    headers = {} if standby else {"Idempotency-Key": "once"}
    responses = together(
        lambda tab=tab: tab.post(f"{API}/games/", body, headers=headers) for tab in tabs(me.player)
    )
    assert {response.json()["id"] for response in responses} == {str(Game.objects.get().id)}
