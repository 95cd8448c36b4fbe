from datetime import timedelta

import pytest
from rest_framework.test import APIClient

from games.models import Game
from games.races.lobby import remove_old_races
from games.races.models import Race
from puzzles.models import Puzzle
from tests.games.races.racing import ask, column, do, gather
from tests.support.factories import PASSWORD, guest_client, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db


def test_anyone_with_the_link_sees_who_has_joined(three):
    race = gather(three)
    do(three[1], race, "join")
    seen = do(APIClient(), race)
    assert (seen["status"], seen["starts_at"], seen["game"]) == ("waiting", None, None)
    assert column(seen, "username") == [client.player.username for client in three]
    assert column(seen, "host") == [True, False, False]
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize("route", ["races/", "races/quick/"])
@pytest.mark.parametrize("kind", ["classic custom", "classic standard", "tentaizu expert"])
def test_a_race_needs_a_level_of_its_variant(three, route, kind):
    variant, level = kind.split()
    refusal = three[0].post(f"{API}/{route}", {"variant": variant, "level": level})
    assert_problem(refusal, 400, "invalid")


def test_a_race_has_two_to_eight_players():
    clients = [guest_client() for _ in range(9)]
    assert_problem(ask(clients[0], gather(clients[:1]), "start"), 409, "too_few_racers")
    assert_problem(ask(clients[8], gather(clients[:8]), "join"), 409, "race_full")


def test_only_the_host_starts_and_starting_again_changes_nothing(three, clock):
    race = gather(three[:2])
    for other in three[1:]:
        assert_problem(ask(other, race, "start"), 403, "not_host")
    started = do(three[0], race, "start")
    clock.shift(timedelta(seconds=2))
    assert do(three[0], race, "start")["starts_at"] == started["starts_at"]
    assert (started["status"], do(three[1], race)["game"]) == ("countdown", None)
    assert (Puzzle.objects.count(), Game.objects.count()) == (1, 0)


def test_a_late_joiner_is_refused_but_may_watch(three):
    race = do(three[0], gather(three[:2]), "start")
    assert_problem(ask(three[2], race, "join"), 409, "race_started")
    assert_problem(ask(three[1], race, "leave"), 409, "race_started")
    assert len(do(three[2], race)["players"]) == 2


def test_the_next_to_have_joined_takes_over_from_a_host_who_leaves(three):
    race = gather(three)
    assert column(do(three[0], race, "leave"), "host") == [True, False]
    assert do(three[1], race, "start")["status"] == "countdown"


def test_a_host_who_is_away_is_stood_in_for_until_they_are_back(three, clock):
    race = gather(three[:2])
    clock.shift(timedelta(seconds=30))
    seen = do(three[1], race)
    assert (column(seen, "away"), column(seen, "host")) == ([True, False], [False, True])
    assert column(do(three[0], race), "host") == [True, False]


def test_a_guest_who_signs_in_keeps_their_place_and_takes_no_second_one():
    ada, guest, other_device = player_client("ada"), guest_client(), guest_client()
    race = gather([guest, other_device])
    for client in (guest, other_device):
        client.post(f"{API}/auth/login/", {"username": "ada", "password": PASSWORD})
    assert column(do(ada, race), "username") == ["ada"]


def test_old_races_go_with_the_boards_that_nobody_played(three, clock):
    do(three[0], gather(three), "start")
    clock.shift(timedelta(days=31))
    recent = gather(three)
    assert remove_old_races() == 1
    assert [str(race.pk) for race in Race.objects.all()] == [recent["id"]]
    assert not Puzzle.objects.exists()
