from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import LogEntry

from accounts.models import NameReport, Player, Token
from games.models import Batch, Game
from leaderboards.models import Score
from puzzles import sharing
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.models import Puzzle
from tests.accounts.test_admin import act
from tests.accounts.test_names import decide
from tests.games.test_records import upload
from tests.puzzles.engine.samples import sample
from tests.support.factories import PASSWORD, guest_client, make_player, player_client
from tests.support.play import API, assert_problem, create, resign, start, win

pytestmark = pytest.mark.django_db

DELETE = f"{API}/me/delete/"


def test_deleting_removes_games_moves_scores_and_tokens():
    client = player_client()
    win(client, start(client))
    assert Score.objects.exists()
    assert client.post(DELETE, {"password": PASSWORD}).status_code == 204
    for model in (Player, Token, Game, Batch, Score):
        assert not model.objects.exists()


def test_a_link_to_their_board_goes_on_working():
    client = player_client()
    puzzle = win(client, start(client))["result"]["puzzle"]
    client.post(DELETE, {"password": PASSWORD})
    assert create(guest_client(), puzzle=puzzle)["unranked_reason"] == "shared"


@pytest.mark.parametrize("body", [{}, {"password": "not it"}])
def test_an_account_must_give_its_password(body):
    assert (
        "password" in assert_problem(player_client().post(DELETE, body), 400, "invalid")["errors"]
    )
    assert Player.objects.exists()


def test_a_guest_needs_none():
    assert guest_client().post(DELETE).status_code == 204
    assert not Player.objects.exists()


@pytest.mark.parametrize("friend_played", [False, True])
def test_nothing_is_left_of_an_upload_but_the_board_under_a_friends_game(friend_played):
    client, friend = player_client(), guest_client()
    level = PuzLevel(sample("tessera beginner medium").board, "My title", "My name", "My text")
    game = resign(client, upload(client, write_puz(level)).json())
    win(client, create(client, layout=["....", "....", "....", "...*"]))
    if friend_played:
        theirs = create(friend, puzzle=game["result"]["puzzle"])
    client.post(DELETE, {"password": PASSWORD})
    left = Puzzle.objects.filter(state=Puzzle.State.SHARED)
    assert list(left.values_list("title", "author", "text")) == [("", "", "")] * friend_played
    if friend_played:
        win(friend, theirs)
        friend.post(DELETE)
        assert not left.exists()


def test_the_upgrade_removes_the_words_of_uploads_whose_owners_left_earlier():
    level = PuzLevel(sample("tessera beginner medium").board, "Kept", "My name", "My text")
    upload(guest_client(), write_puz(level))
    sharing.puzzle_from_upload(level._replace(title="Left behind")).save()
    import_module("games.migrations.0012_words_of_deleted_uploads").forget_words(apps, None)
    left = Puzzle.objects.filter(state=Puzzle.State.SHARED).order_by("pk")
    assert list(left.values_list("title", "author")) == [("Kept", "My name"), ("", "")]


def history():
    return str(list(LogEntry.objects.values_list("object_repr", "change_message")))


@pytest.mark.parametrize("by_staff", [False, True])
def test_the_admins_history_forgets_their_names_and_nobody_elses(admin_client, by_staff):
    client, other = player_client(), make_player("Stays")
    first_name = client.player.username
    for player in (client.player, other):
        act(admin_client, "bar", player)
    NameReport.objects.create(player=client.player, reporter=other)
    decide(admin_client, "rename")
    assert first_name in history()
    if by_staff:
        act(admin_client, "delete_selected", client.player)
    else:
        client.post(DELETE, {"password": PASSWORD})
    assert first_name not in history()
    assert "player-" not in history()
    assert "Stays" in history()


def test_the_upgrade_clears_the_history_of_players_who_left_earlier(admin_client):
    for name in ("Left", "Stays"):
        act(admin_client, "bar", make_player(name))
    Player.objects.filter(username="Left").delete()
    import_module("accounts.migrations.0006_history_of_deleted_players").forget_names(apps, None)
    assert "Left" not in history()
    assert "Stays" in history()
