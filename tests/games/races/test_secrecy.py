"""While a race runs, no route shows its mines or a rival's cells."""

import json

import pytest
import yaml
from rest_framework.test import APIClient

from config.api.document import operations
from games.models import Game
from harness.environment import ROOT
from tests.games.races.racing import do, run
from tests.support.play import API, assert_problem, begin, lose, win

pytestmark = pytest.mark.django_db

DOCUMENT = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
GAME_ROUTES = [(how, path) for path, how, _ in operations(DOCUMENT) if "/games/{id}/" in path]
# What a racer may ask of their own finished game. None of it says where a mine is.
OWN = {"", "shape/", "standing/", "picture.svg", "picture.png"}
# It tells only whether the caller has reported the id, whatever that is.
OWN_REPORT = ("get", "/api/v1/games/{id}/report/")


@pytest.fixture
def running(three, clock):
    """One has won, one has lost, and one plays on."""
    race, games = run(three, clock, level="intermediate")
    return race, [win(three[0], games[0]), lose(three[1], games[1]), begin(three[2], games[2])]


def try_every_route(client, game):
    body = {"seq": game["seq"], "moves": [{"action": "reveal", "row": 5, "col": 5}]}
    for method, path in set(GAME_ROUTES) - {OWN_REPORT}:
        response = getattr(client, method)(path.format(id=game["id"]), body)
        if response.status_code < 400:
            yield path.partition("{id}/")[2]


def test_no_route_of_a_rivals_game_answers(three, running):
    assert len(GAME_ROUTES) >= 14
    for owner, game in zip(three, running[1], strict=True):
        for client in (APIClient(), *(each for each in three if each is not owner)):
            assert list(try_every_route(client, game)) == []


def test_a_racer_who_has_finished_is_shown_no_mines(three, running):
    for client, game in zip(three[:2], running[1], strict=False):
        of_a_win = {"solve/"} if game["status"] == "won" else set()
        assert set(try_every_route(client, game)) == OWN | of_a_win
        assert (game["result"]["layout"], game["result"]["puzzle"]) == (None, None)


def test_no_list_export_or_profile_holds_the_layout_or_a_rivals_game(three, running):
    race, games = running
    stored = Game.objects.get(pk=games[0]["id"])
    row = max(stored.layout.split("\n"), key=lambda row: row.count("*"))
    paths = ["games/", "me/export/", "me/stats/", "players/ada/", "players/ada/games/"]
    for path in [*paths, f"races/{race['id']}/", "leaderboards/tametsi/intermediate/"]:
        response = three[1].get(f"{API}/{path}")
        assert response.status_code == 200, path
        text = json.dumps(json.loads(response.getvalue()))
        for secret in (row, str(stored.puzzle.public_id), games[0]["id"], games[2]["id"]):
            assert secret not in text, path
    shared = three[1].post(f"{API}/games/", {"puzzle": stored.puzzle.public_id})
    assert_problem(shared, 404, "not_found")


def test_a_racer_gets_no_hint_and_no_pause(three, running):
    for aid in ("hint", "pause"):
        assert_problem(three[2].post(f"{API}/games/{running[1][2]['id']}/{aid}/"), 409, "racing")


def test_all_is_shown_once_the_race_is_over(three, running):
    race, games = running
    picture = f"{API}/games/{games[0]['id']}/picture.svg"
    without_mines = three[0].get(picture).content
    lose(three[2], games[2])
    do(three[0], race)
    assert len(three[0].get(picture).content) > len(without_mines)
    assert {"", "replay/", "review/", "mbf/"} <= set(try_every_route(APIClient(), games[0]))
