from datetime import timedelta

import pytest
from django.utils import timezone

from games.races.models import Race
from games.races.outages import OUTAGE, note_service
from tests.games.races.racing import column, do, run
from tests.support.play import read, win

pytestmark = pytest.mark.django_db


@pytest.fixture
def half_done(three, clock):
    """A race that the first has won, while the second still plays."""
    race, games = run(three[:2], clock)
    note_service(timezone.now())
    win(three[0], games[0], seconds=5)
    return race, games[1]


def serve(clock, seconds):
    for _ in range(seconds // 10):
        clock.shift(timedelta(seconds=10))
        note_service(timezone.now())


@pytest.mark.parametrize("noted_first", [False, True])
def test_a_race_goes_on_after_an_outage(three, clock, half_done, noted_first):
    race, game = half_done
    clock.shift(timedelta(minutes=10))
    if noted_first:
        note_service(timezone.now())
    assert do(three[0], race)["status"] == "running"
    serve(clock, 100)
    assert do(three[0], race)["status"] == "running"
    win(three[1], game)
    assert column(do(three[0], race), "place") == [1, 2]
    assert Race.objects.get().was_interrupted


@pytest.mark.parametrize("outage", [2 * OUTAGE, timedelta(hours=2)])
def test_who_does_not_come_back_in_time_keeps_their_game(three, clock, half_done, outage):
    race, game = half_done
    clock.shift(outage)
    serve(clock, 140)
    seen = do(three[0], race)
    assert (seen["status"], column(seen, "place")) == ("finished", [1, None])
    assert win(three[1], game)["status"] == "won"


def test_silence_while_the_server_works_is_the_racers_own(three, clock, half_done):
    race, game = half_done
    serve(clock, 140)
    assert column(do(three[0], race), "place") == [1, 2]
    assert read(three[1], game)["status"] == "abandoned"
    assert not Race.objects.get().was_interrupted
