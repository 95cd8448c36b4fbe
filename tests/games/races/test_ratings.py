import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Player
from games.races import ratings
from games.races.models import RaceRating, RaceResult
from games.races.outages import note_service
from tests.games.races.racing import beat, column, do, pair, run
from tests.support.factories import PASSWORD, player_client
from tests.support.play import API, lose, resign, win

pytestmark = pytest.mark.django_db


def rating_of(client):
    [rating] = client.get(f"{API}/me/ratings/").json()["results"]
    return rating


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (RaceRating, RaceResult)]


def test_a_quick_race_between_accounts_moves_both_ratings(three, clock):
    ada, guest, cy = three
    race = beat(ada, cy, clock)
    up, down = column(race, "rating")
    assert (race["rated"], up["before"], up["provisional"]) == (True, 1500, True)
    assert up["after"] - 1500 == 1500 - down["after"] > 0
    [shown] = guest.get(f"{API}/players/ada/ratings/").json()["results"]
    assert (shown["kind"], shown["rating"], shown["provisional"]) == ("race", up["after"], True)
    assert [(each["rival"], each["score"]) for each in shown["history"]] == [("cy", 1)]
    download = json.loads(ada.get(f"{API}/me/export/").getvalue())
    assert [each["after"] for each in download["rated_races"]] == [up["after"]]


def test_a_race_shows_its_own_change_though_another_ended_meanwhile(three, clock):
    ada, _, cy = three
    bea = player_client()
    first, earlier = pair([ada, cy], clock)
    resign(ada, earlier[0])
    race, games = pair([ada, bea], clock)
    lose(cy, earlier[1])
    assert do(cy, first)["status"] == "finished"
    resign(bea, games[1])
    lose(ada, games[0])
    shown, stored = column(do(ada, race), "rating")[0], rating_of(ada)["history"][-1]
    assert (shown["before"], shown["after"]) == (stored["before"], stored["after"])
    assert shown["before"] < 1500


def test_no_other_race_does(three, clock):
    ada, guest, cy = three
    assert not beat(ada, guest, clock)["rated"]

    race, games = run([ada, cy], clock)
    win(ada, games[0])
    resign(cy, games[1])
    assert do(ada, race)["status"] == "finished"

    race, games = pair([ada, guest], clock)
    win(guest, games[1], seconds=1)
    assert guest.post(f"{API}/auth/register/", {"username": "late", "password": PASSWORD}).json()
    resign(ada, games[0])
    assert do(ada, race)["status"] == "finished"

    race, games = pair([ada, cy], clock)
    note_service(timezone.now())
    clock.shift(timedelta(minutes=1))
    assert do(ada, race)["interrupted"]
    win(ada, games[0])
    lose(cy, games[1])
    assert [do(ada, race)[name] for name in ("status", "rated")] == ["finished", False]
    assert stored() == [[], []]


def test_wins_over_one_account_soon_gain_nothing_and_never_settle_a_rating(three, clock):
    ada, _, cy = three
    for _ in range(6):
        beat(ada, cy, clock)
    rating = rating_of(ada)
    gains = [each["after"] - each["before"] for each in rating["history"]]
    assert gains[0] > 2 * gains[1] > 4 * gains[2] > 0
    assert (gains[4:], rating["provisional"], rating["rank"]) == ([0, 0], True, None)


def test_five_rivals_settle_a_rating_which_then_has_a_rank(three, clock):
    ada, guest, _ = three
    rivals = [player_client() for _ in range(5)]
    for rival in rivals:
        beat(rival, ada, clock)
    Player.objects.filter(pk=rivals[0].player.pk).update(is_barred=True)
    Player.objects.filter(pk=rivals[1].player.pk).update(is_private=True)
    board = ada.get(f"{API}/leaderboards/races/").json()
    assert [row["rank"] for row in board["results"]] == [1, None, None, None, None]
    assert board["me"] == board["results"][0]
    assert (board["me"]["username"], board["me"]["provisional"]) == ("ada", False)
    assert [rating_of(ada)["history"][1][name] for name in ("rival", "race")] == [None, None]
    assert guest.get(f"{API}/players/{rivals[1].player.username}/ratings/").status_code == 404
    assert ada.get(f"{API}/leaderboards/races/?players=bots").json() == {"results": [], "me": None}


def test_ratings_are_derived_again_even_after_a_rival_has_left(three, clock):
    ada, _, cy = three
    leaver = player_client()
    for winner, loser in (leaver, cy), (ada, leaver), (cy, ada), (cy, ada), (leaver, ada):
        beat(winner, loser, clock)
    assert leaver.post(f"{API}/me/delete/", {"password": PASSWORD}).status_code == 204
    right = stored()
    assert (len(right[0]), ratings.rebuild()) == (2, 0)
    RaceRating.objects.all().delete()
    RaceResult.objects.update(before=0, after=0)
    call_command("rebuild_scores", verbosity=0)
    assert stored() == right


def test_deriving_again_gives_back_what_a_barred_player_took(three, clock):
    ada, _, cy = three
    beat(cy, ada, clock)
    Player.objects.filter(username="cy").update(is_barred=True)
    assert not beat(cy, ada, clock)["rated"]
    assert ratings.rebuild() == 2
    assert rating_of(ada)["rating"] == 1500
