"""Scores follow games and players through every change."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.db import transaction
from django.db.models import F, RestrictedError

from accounts import services
from games import moderation
from games.models import Game, Status, Unranked
from leaderboards import scores
from leaderboards.models import Best, Score, Tally
from tests.leaderboards.support import add_win, all_rows, board, names, unsaved_game
from tests.support.factories import PASSWORD, guest_client, make_player, player_client
from tests.support.play import API, begin, create, lose, read, start, win

pytestmark = pytest.mark.usefixtures("clock")


def rebuild():
    out = StringIO()
    call_command("rebuild_scores", stdout=out)
    return out.getvalue()


def test_losses_hinted_wins_and_known_boards_have_no_score():
    ada = player_client()
    lost = lose(ada, start(ada))
    win(ada, create(ada, puzzle=lost["result"]["puzzle"]))
    hinted = begin(ada, start(ada))
    ada.post(f"{API}/games/{hinted['id']}/hint/")
    win(ada, hinted)

    assert all_rows() == [set(), set(), set()]


def test_a_win_and_its_score_commit_together(monkeypatch):
    ada = player_client()
    game = begin(ada, start(ada, level="intermediate"))
    monkeypatch.setattr(scores.tallies, "adjust", lambda **changes: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        win(ada, game)

    assert read(ada, game)["status"] == "playing"
    assert not Score.objects.exists()


def test_a_held_win_ranks_once_it_is_approved():
    ada = player_client("ada")
    game = win(ada, start(ada), seconds=0.01)
    assert (game["unranked_reason"], names(board())) == ("held", [])

    moderation.approve(Game.objects.get(pk=game["id"]))

    assert names(board()) == ["ada"]


def test_voiding_a_best_brings_back_the_next_best():
    ada = make_player()
    second, best = add_win(ada, 9_000), add_win(ada, 5_000)

    moderation.void(best)

    assert [row["game"] for row in board()["results"]] == [str(second.id)]
    assert [score.game for score in Score.objects.all()] == [second]


def test_a_barred_player_leaves_the_list_until_let_back():
    ada = player_client("ada")
    add_win(ada.player)

    services.set_barred(ada.player, True)
    add_win(ada.player, 5_000)
    page = board(ada)
    assert (names(page), page["total"], page["me"]["listed"]) == ([], 0, False)

    services.set_barred(ada.player, False)
    assert [row["time_ms"] for row in board()["results"]] == [5_000]


@pytest.mark.parametrize(("bot", "humans", "bots"), [(False, ["ada"], []), (True, [], ["ada"])])
def test_a_guest_appears_on_registering(bot, humans, bots):
    guest = guest_client()
    add_win(guest.player)

    guest.post(f"{API}/auth/register/", {"username": "ada", "password": PASSWORD, "bot": bot})

    assert (names(board()), names(board(players="bots"))) == (humans, bots)


def test_signing_in_brings_a_guests_wins_along_but_not_a_second_try_at_a_daily():
    ada, guest = player_client("ada"), guest_client()
    own_try = win(ada, start(ada, daily="today"), seconds=50)
    win(guest, start(guest, daily="today"), seconds=30)
    other = win(guest, start(guest), seconds=40)

    guest.post(f"{API}/auth/login/", {"username": "ada", "password": PASSWORD})

    assert {str(score.pk) for score in ada.player.scores.all()} == {own_try["id"], other["id"]}
    assert Score.objects.count() == 2
    assert board(ada, order="time")["me"]["game"] == other["id"]
    assert board(ada, daily="today")["me"]["game"] == own_try["id"]


def test_deleting_a_player_leaves_no_trace():
    add_win(make_player())
    before = all_rows()
    leaver = make_player()
    add_win(leaver)

    services.delete_account(leaver)

    assert all_rows() == before


def test_a_ranked_game_cannot_be_deleted_from_under_its_rows():
    game = add_win(make_player())

    with pytest.raises(RestrictedError), transaction.atomic():
        game.delete()


class TestRebuild:
    @pytest.fixture
    def played(self):
        for client in (player_client(), player_client(bot=True), guest_client()):
            win(client, start(client, daily="today"), seconds=50)
            win(client, start(client), seconds=30, flags=True)
            win(client, start(client, "tentaizu", "standard"))
            lose(client, start(client))
        assert Score.objects.count() == 9
        return all_rows()

    def test_it_gives_the_same_rows_as_play_did(self, played):
        assert "Players corrected: 0. Tallies corrected: 0." in rebuild()
        for model in (Score, Best, Tally):
            model.objects.all().delete()

        assert "Players corrected: 3." in rebuild()
        assert all_rows() == played

    def test_it_mends_rows_that_are_wrong(self, played):
        Score.objects.update(time_ms=1)
        Best.objects.filter(ranking__contains="week").update(cost=1, band=1, listed=True)
        Tally.objects.filter(ranking__contains="month").update(players=F("players") + 7)

        rebuild()

        assert all_rows() == played

    def test_it_takes_a_history_longer_than_one_statement_can(self, monkeypatch):
        monkeypatch.setattr(scores, "BATCH", 3)
        ada = make_player()
        Game.objects.bulk_create(unsaved_game(ada, Status.WON) for _ in range(10))

        rebuild()
        assert Score.objects.count() == 10

        Game.objects.update(unranked_reason=Unranked.VOIDED)
        rebuild()
        assert all_rows() == [set(), set(), set()]

    def test_it_skips_a_player_who_was_deleted_meanwhile(self):
        assert scores.rebuild(404) is False
