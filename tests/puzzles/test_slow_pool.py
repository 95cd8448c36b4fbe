from contextlib import suppress
from datetime import timedelta

import pytest

from puzzles import tasks
from puzzles.dailies import scheduling
from puzzles.engine.variants import SLOW_KINDS
from puzzles.models import Daily, Puzzle, Shelf
from puzzles.pool import shelves, slow_refill, turns, waiting
from puzzles.pool.waiting import PoolEmpty, ask_for
from tests.puzzles.boards import (
    EASY,
    FIENDISH,
    KIND,
    TESSERA,
    TESSERA_DAILY,
    state_of,
    store,
    verified,
)
from tests.puzzles.test_dailies import MONDAY, SUNDAY_BEFORE, TUESDAY, at
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db


@pytest.fixture
def made(monkeypatch):
    """The slow kinds that were generated. Each is a stored sample, so that it takes no time."""
    kinds = []

    def generate(kind, random, deadline):
        if kind.is_slow:
            kinds.append(kind)
        return verified(kind)

    monkeypatch.setattr(shelves, "generate", generate)
    monkeypatch.setattr(waiting, "request_top_up", lambda *task: True)
    return kinds


def progress(kind):
    with pytest.raises(PoolEmpty) as refusal:
        shelves.deal(kind)
    return refusal.value.extra["progress"]


def work(runs):
    for _ in range(runs):
        tasks.top_up_slow_pool()


def tessera_daily(day):
    return scheduling.daily_for(day, TESSERA_DAILY.variant, TESSERA_DAILY.level)


def test_a_request_makes_no_slow_board_and_is_served_once_a_worker_has(made):
    client, body = guest_client(), {"variant": "tessera", "level": "beginner"}
    problem = assert_problem(client.post(f"{API}/games/", body), 503, "pool_empty")
    assert problem["progress"] == {"making": False, "ahead": 0, "elapsed_ms": 0, "typical_ms": None}
    assert not made
    work(3)
    assert made == [TESSERA]
    assert client.post(f"{API}/games/", body).status_code == 201
    assert Puzzle.objects.get().board == verified(TESSERA).board


def test_shelves_that_players_wait_for_come_first_in_the_order_of_asking(made, settings):
    settings.SLOW_POOL_DEPTH = 2
    for second, kind in enumerate([FIENDISH, TESSERA, FIENDISH]):
        with at(MONDAY, f"12:00:0{second}"):
            progress(kind)
    with at(MONDAY, "12:00:05"):
        assert (progress(TESSERA)["ahead"], progress(TESSERA)["elapsed_ms"]) == (1, 4000)
        work(3)
    assert made == [FIENDISH, TESSERA, TESSERA_DAILY]


def ask(client, route="games"):
    body = {"variant": "tessera", "level": "beginner"}
    return client.post(f"{API}/{route}/", body).status_code


def test_players_take_turns_however_often_one_of_them_asks(made):
    eager, patient, winners = guest_client(), guest_client(), []
    with at(MONDAY):
        for _ in range(5):
            for client in [eager] * 5 + [patient] * 2:
                if ask(client) == 201:
                    winners.append(client)
            work(1)
    assert winners == [eager, patient, eager, patient]


def test_a_board_that_is_spoken_for_is_kept_until_its_player_has_left(made):
    first, second = guest_client(), guest_client()
    with at(MONDAY) as clock:
        ask(first)
        work(1)
        assert [ask(second, "practice"), ask(second)] == [503, 503]
        clock.shift(turns.KEPT_FOR)
        assert ask(second) == 201


def test_waiting_at_many_shelves_gives_no_more_turns(made):
    *others, last = SLOW_KINDS
    with at(MONDAY) as clock:
        for kind, player_id in [*((kind, 1) for kind in others), (last, 2)]:
            clock.shift(0.1)
            with suppress(PoolEmpty):
                shelves.deal(kind, player_id)
        work(1)
        clock.shift(0.1)
        shelves.deal(others[0], 1)
        work(1)
    assert made == [others[0], last]


def test_a_player_at_an_empty_shelf_goes_before_an_earlier_order_for_practice():
    store(FIENDISH)
    ask_for(FIENDISH, depth=2)
    assert progress(TESSERA)["ahead"] == 0
    assert [stock.kind for stock in slow_refill.short_shelves()] == [TESSERA, FIENDISH]


def test_progress_follows_the_worker_and_forgets_one_that_died(monkeypatch):
    seen = []

    def generate(kind, random, deadline):
        clock.shift(timedelta(seconds=3))
        seen.extend([progress(kind), progress(FIENDISH)])
        return verified(kind)

    monkeypatch.setattr(shelves, "generate", generate)
    with at(MONDAY) as clock:
        slow_refill.add_board(TESSERA)
        assert seen[0] == {"making": True, "ahead": 0, "elapsed_ms": 3000, "typical_ms": None}
        assert (seen[1]["making"], seen[1]["ahead"]) == (False, 1)
        shelves.deal(TESSERA)
        Shelf.objects.update(making_since=f"{MONDAY} 11:00Z")
        assert (progress(TESSERA)["making"], progress(TESSERA)["typical_ms"]) == (False, 3000)


def test_workers_stop_at_the_depth_with_a_week_of_dailies(made, settings):
    settings.SLOW_POOL_DEPTH = 1
    with at(MONDAY):
        work(25)
    assert [stock.depth for stock in shelves.slow_shelves()] == [1] * len(SLOW_KINDS)
    assert Daily.objects.filter(variant="tessera").count() == 8
    assert len(made) == len(SLOW_KINDS) + 8


def test_neither_the_quick_tasks_nor_readiness_wait_for_slow_kinds(
    made, settings, two_shelves, one_kind
):
    settings.SLOW_POOL_DEPTH = 2
    tasks.top_up_pool()
    tasks.schedule_dailies()
    assert shelves.is_ready()
    assert not made


def test_a_slow_daily_is_listed_before_it_is_made_and_comes_from_the_shelf(made, one_kind):
    with at(MONDAY):
        assert scheduling.kinds_on(MONDAY) == (EASY, TESSERA_DAILY)
        assert [daily.variant for daily in scheduling.dailies_on(MONDAY)] == ["tametsi"]
        with pytest.raises(PoolEmpty):
            tessera_daily(MONDAY)
        work(2)
        daily = tessera_daily(MONDAY)
        assert scheduling.dailies_on(MONDAY)[1:] == [daily] == [tessera_daily(MONDAY)]
    assert (made, state_of(daily.puzzle)) == ([TESSERA_DAILY], "daily")


def test_a_slow_daily_is_no_daily_of_the_future_or_of_days_before_its_first(one_kind):
    store(TESSERA_DAILY)
    with at(SUNDAY_BEFORE):
        scheduling.dailies_on(SUNDAY_BEFORE)
    with at(MONDAY):
        assert tessera_daily(SUNDAY_BEFORE) is tessera_daily(TUESDAY) is None
        assert tessera_daily(MONDAY)
    with at(TUESDAY):
        days = SUNDAY_BEFORE, MONDAY, TUESDAY
        assert [TESSERA_DAILY in scheduling.kinds_on(day) for day in days] == [False, True, True]


def test_boards_from_before_stalls_were_kept_get_them_unless_they_were_dealt(no_luck):
    kind = KIND["noguess beginner hard"]
    boards = [store(kind, state) for state in ("pooled", "daily", "dealt")]
    Puzzle.objects.update(stalls=None, hard_stalls=None)
    tasks.schedule_dailies()
    counted = verified(kind).stalls, verified(kind).hard_stalls
    assert counted[1] > 0
    stored = Puzzle.objects.filter(pk__in=[each.pk for each in boards]).order_by("pk")
    assert list(stored.values_list("stalls", "hard_stalls")) == [counted, counted, (None, None)]
