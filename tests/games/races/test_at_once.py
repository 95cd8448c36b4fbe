from contextlib import suppress
from functools import partial
from threading import Barrier, BrokenBarrierError

import pytest

from games.models import Game
from games.races import lobby
from games.races.models import Race
from puzzles.models import Puzzle
from tests.games.races.racing import ask, beat, column, do, gather, race_now, run
from tests.support.concurrency import together
from tests.support.factories import guest_client
from tests.support.play import begin, play, winning_moves

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def test_simultaneous_joins_fill_the_race_and_no_more():
    host, *others = (guest_client() for _ in range(13))
    race = gather([host])
    answers = together(partial(ask, client, race, "join") for client in others)
    assert sorted(answer.status_code for answer in answers) == [200] * 7 + [409] * 5
    assert len(do(host, race)["players"]) == 8


def test_simultaneous_starts_give_one_countdown_and_one_board(three):
    race = gather(three)
    answers = together(partial(do, three[0], race, "start") for _ in range(6))
    assert len({answer["starts_at"] for answer in answers}) == 1
    assert list(Puzzle.objects.all()) == [Race.objects.get().puzzle]


def test_simultaneous_polls_give_each_racer_one_game(three, clock):
    race = do(three[0], gather(three), "start")
    clock.shift(5)
    answers = together(partial(do, client, race) for client in three * 3)
    assert len({answer["game"] for answer in answers}) == Game.objects.count() == 3


def test_simultaneous_wins_finish_the_race_and_give_one_rematch(clock):
    clients = [guest_client() for _ in range(6)]
    race, games = run(clients, clock, level="intermediate")
    games = [begin(client, game) for client, game in zip(clients, games, strict=True)]
    together(
        partial(play, client, game, *winning_moves(game))
        for client, game in zip(clients, games, strict=True)
    )
    assert Race.objects.get().finished_at
    assert not Game.objects.exclude(secret_until=None).exists()
    assert column(do(clients[0], race), "place") == [1] * 6
    rematches = together(partial(do, client, race, "rematch") for client in clients)
    assert len({rematch["id"] for rematch in rematches}) == 1


def test_simultaneous_askers_are_each_paired_once_however_often_they_ask(clock):
    clients = [guest_client() for _ in range(6)]
    answers = together(partial(race_now, client) for client in clients * 2)
    assert [race["id"] for race in answers[:6]] == [race["id"] for race in answers[6:]]
    assert [race.racers.count() for race in Race.objects.all()] == [2, 2, 2]
    assert Puzzle.objects.filter(state="dealt").count() == 3


def test_a_rematch_withdrawn_as_it_is_accepted_is_no_deadlock(three, clock, monkeypatch):
    race = beat(three[0], three[1], clock)
    offered = do(three[0], race, "rematch")
    both, lock_race = Barrier(2), lobby.lock_race

    def lock_and_linger(race_id):
        locked = lock_race(race_id)
        with suppress(BrokenBarrierError):
            both.wait(0.3)
        return locked

    monkeypatch.setattr(lobby, "lock_race", lock_and_linger)
    left, accepted = together(
        [partial(ask, three[0], offered, "leave"), partial(ask, three[1], race, "rematch")]
    )
    assert accepted.status_code == 200
    assert left.status_code == (409 if accepted.json()["id"] == offered["id"] else 200)
