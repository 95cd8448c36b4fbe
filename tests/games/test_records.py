"""Replays, board files, ETags and the data download."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from games import moderation
from games.api.responses.export import export_chunks
from games.models import Game
from tests.games.boards import SMALL
from tests.support.factories import PASSWORD
from tests.support.play import API, assert_problem, begin, create, move, play, resign, start, win

SMALL_MBF = bytes([5, 4, 0, 2, 0, 3, 4, 3])


def replay_of(game):
    return APIClient().get(f"{API}/games/{game['id']}/replay/").json()


def upload(client, content, content_type="application/octet-stream"):
    return client.post(f"{API}/games/upload/", content, content_type=content_type)


@pytest.mark.parametrize("variant", ["classic", "noguess", "tametsi", "tentaizu"])
def test_anyone_can_replay_a_game_from_its_first_board_to_its_last(me, variant):
    new = start(me, variant, "standard" if variant == "tentaizu" else "intermediate")
    game = win(me, new, flags=True)
    replay = replay_of(game)
    assert replay["first_board"] == new["board"]
    board = [list(row) for row in replay["first_board"]]
    for change in (change for made in replay["moves"] for change in made["changes"]):
        board[change["row"]][change["col"]] = change["symbol"]
    assert ["".join(row) for row in board] == game["board"]
    assert len(replay["moves"]) == game["seq"]


def test_a_clients_stamps_pace_a_replay_only_within_the_servers_times(me, clock):
    game = begin(me, start(me))
    clock.shift(1)
    stamps = [400, 300, 700, 9000]
    game = play(me, game, *(move("reveal", 0, 0, at_ms=stamp) for stamp in stamps))
    clock.shift(1)
    game = resign(me, play(me, game, move("reveal", 0, 0)))
    assert [made["at_ms"] for made in replay_of(game)["moves"]] == [0, 400, 400, 700, 1000, 2000]


def test_a_long_game_is_replayed_only_once(me, django_assert_num_queries):
    marks = [move("flag", 3, 0), move("clear", 3, 0)] * 501
    game = resign(me, play(me, create(me, layout=SMALL), *marks))
    first = replay_of(game)
    assert first["moves"][-1]["changes"] == [{"row": 3, "col": 0, "symbol": "."}]
    with django_assert_num_queries(1):
        assert replay_of(game) == first


def test_a_finished_board_downloads_as_mbf(me):
    game = resign(me, create(me, layout=SMALL))
    response = me.get(f"{API}/games/{game['id']}/mbf/")
    assert (response["Content-Type"], response.content) == ("application/octet-stream", SMALL_MBF)


@pytest.mark.parametrize("content", [SMALL_MBF, SMALL_MBF.hex(" "), "\r\n".join(SMALL)])
def test_an_uploaded_file_is_played_as_an_own_layout(me, content):
    game = upload(me, content).json()
    assert game["unranked_reason"] == "own_layout"
    assert resign(me, game)["result"]["layout"] == SMALL


@pytest.mark.parametrize("content", [b"", SMALL_MBF[:-1], b"*...\n...\n....\n....\n"])
def test_an_unreadable_file_starts_nothing(me, content):
    assert_problem(upload(me, content), 400, "unreadable_board")
    assert not Game.objects.exists()


def test_a_form_upload_is_told_what_to_send(me):
    response = me.post(f"{API}/games/upload/", {"file": "...."}, format="multipart")
    assert "file itself" in assert_problem(response, 415, "unsupported_media_type")["detail"]


@pytest.mark.parametrize("route", ["", "replay/", "mbf/"])
def test_a_finished_game_has_an_etag(me, route):
    url = f"{API}/games/{win(me, start(me))['id']}/{route}"
    etag = me.get(url)["ETag"]
    for held in (etag, f'"old", W/{etag}'):
        response = me.get(url, headers={"If-None-Match": held})
        assert (response.status_code, response.content) == (304, b"")


def test_the_etag_changes_when_a_win_is_voided(me):
    url = f"{API}/games/{win(me, start(me))['id']}/"
    etag = me.get(url)["ETag"]
    moderation.void(Game.objects.get())
    assert me.get(url, headers={"If-None-Match": etag}).json()["unranked_reason"] == "voided"


def test_a_game_in_play_is_never_cached(me):
    response = me.get(f"{API}/games/{start(me)['id']}/")
    assert (response.get("ETag"), response["Cache-Control"]) == (None, "no-store")


def test_my_data_holds_my_account_tokens_games_and_moves(me, other):
    start(other)
    won, waiting = win(me, start(me)), start(me)
    secret = me.post(f"{API}/me/tokens/", {"name": 'a "quoted" name', "password": PASSWORD}).json()[
        "token"
    ]
    text = me.get(f"{API}/me/export/").getvalue().decode()
    data = json.loads(text)
    assert data["player"]["username"] == me.player.username
    assert [token["name"] for token in data["tokens"]] == ['a "quoted" name']
    assert [len(game.pop("moves")) for game in data["games"]] == [won["seq"], 0]
    assert data["games"] == [won, waiting]
    assert secret not in text


def test_my_data_is_read_a_few_games_at_a_time(me, clock, monkeypatch):
    monkeypatch.setattr("games.api.responses.export.GAMES_AT_ONCE", 2)
    made = []
    for seconds in (0, 0, 0, 1, 0):
        clock.shift(seconds)
        made.append(play(me, start(me, "classic"), move("flag", 0, 0))["id"])
    chunks = export_chunks(me.player)
    with CaptureQueriesContext(connection) as queries:
        text = ""
        while '"moves":' not in text:
            text += next(chunks)
    assert sum("games_batch" in query["sql"] for query in queries) == 1
    exported = [game["id"] for game in json.loads(text + "".join(chunks))["games"]]
    assert exported == sorted(made[:3]) + sorted(made[3:])
