import json
from datetime import timedelta

import pytest
from rest_framework.test import APIClient

from accounts.models import Player
from games.races import quick
from games.races.running import finish_overdue_races
from tests.games.races.racing import beat, column, do, games_in, race_now, run
from tests.support.factories import PASSWORD
from tests.support.play import API, resign, win

pytestmark = pytest.mark.django_db


def announced():
    return APIClient().get(f"{API}/feed/").json()["results"]


def test_a_quick_race_is_announced_with_its_page_and_the_pacer_marked(three, clock):
    ada = three[0]
    race = race_now(ada, "noguess")
    clock.shift(quick.WAIT)
    [game] = games_in(do(ada, race), [ada], clock)
    assert announced() == []
    resign(ada, game)
    race = do(ada, race)
    [event] = announced()
    assert (event["kind"], event["url"]) == ("race", f"http://testserver{race['url']}")
    assert race["url"] == f"/races/{race['id']}"
    assert [(each["pacer"], each["place"], each["url"]) for each in event["players"]] == [
        (True, 1, None),
        (False, 2, "http://testserver/players/ada"),
    ]
    assert column(event, "time_ms") == [race["players"][1]["time_ms"], None]
    assert APIClient().get(event["picture"])["Content-Type"] == "image/png"


def test_a_race_among_friends_is_announced_without_its_invitation(three, clock):
    ada, _, cy = three
    race, games = run([ada, cy], clock)
    win(cy, games[1], seconds=1)
    resign(ada, games[0])
    assert do(ada, race)["status"] == "finished"
    [event] = announced()
    assert column(event, "username") == ["cy", "ada"]
    assert event["url"] == f"http://testserver/games/{games[1]['id']}"
    assert race["id"] not in json.dumps(event) + ada.get(f"{API}/games/{games[1]['id']}/").text


def test_no_name_or_link_leads_to_a_private_racer(three, clock):
    ada, _, cy = three
    race = beat(ada, cy, clock)
    Player.objects.filter(username="ada").update(is_private=True)
    [event] = announced()
    assert column(event, "username") == [None, "cy"]
    for secret in race["id"], race["players"][0]["game"]:
        assert secret not in json.dumps(event)
    Player.objects.filter(username="cy").update(is_private=True)
    [event] = announced()
    assert (event["url"], event["picture"]) == ("http://testserver/races", None)


def test_a_race_that_nobody_played_or_whose_winner_has_left_is_passed_over(three, clock):
    ada, _, cy = three
    for client in ada, cy:
        race_now(client)
    clock.shift(timedelta(minutes=31))
    assert (finish_overdue_races(), announced()) == (1, [])
    beat(ada, cy, clock)
    assert len(announced()) == 1
    assert ada.post(f"{API}/me/delete/", {"password": PASSWORD}).status_code == 204
    assert announced() == []
