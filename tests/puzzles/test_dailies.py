from datetime import date, timedelta

import pytest
import time_machine

from puzzles import tasks
from puzzles.dailies import scheduling
from puzzles.engine.variants import CUSTOM_VARIANT
from puzzles.models import Daily, Puzzle
from puzzles.pool import shelves
from puzzles.pool.waiting import PoolEmpty
from tests.puzzles.boards import EASY, KIND, state_of, store

pytestmark = pytest.mark.django_db

MONDAY = date(2030, 5, 6)
TUESDAY = MONDAY + timedelta(days=1)
SUNDAY_BEFORE = MONDAY - timedelta(days=1)


def at(day, clock="12:00:00"):
    return time_machine.travel(f"{day} {clock}Z", tick=False)


def daily_on(day):
    return scheduling.daily_for(day, EASY.variant, EASY.level)


def test_today_has_seven_dailies_at_their_grades_without_any_worker():
    with at(MONDAY):
        made = scheduling.dailies_on(MONDAY)
        assert scheduling.dailies_on(MONDAY) == made
    assert [f"{each.variant} {each.level} {each.puzzle.grade}" for each in made] == [
        "tametsi beginner easy",
        "tametsi intermediate medium",
        "tametsi expert medium",
        "noguess beginner easy",
        "noguess intermediate medium",
        "noguess expert medium",
        "tentaizu standard medium",
    ]
    assert {each.puzzle.state for each in made} == {"daily"}


def test_a_variant_without_the_guarantee_has_no_daily():
    with at(MONDAY):
        assert scheduling.daily_for(MONDAY, CUSTOM_VARIANT, EASY.level) is None


def test_the_task_schedules_a_week_ahead_once_and_leaves_the_pool_alone(one_kind):
    pooled = store()
    with at(MONDAY):
        tasks.schedule_dailies()
        tasks.schedule_dailies()
    days = list(Daily.objects.order_by("date").values_list("date", flat=True))
    assert days == [MONDAY + timedelta(days=ahead) for ahead in range(8)]
    assert Puzzle.objects.values("layout").distinct().count() == Puzzle.objects.count() == 9
    assert state_of(pooled) == "pooled"


def test_scheduling_stops_when_its_time_is_up():
    scheduling.schedule(0)
    assert not Daily.objects.exists()


def test_the_daily_changes_at_exactly_midnight_utc(one_kind):
    with at(MONDAY, "23:59:59"):
        tasks.schedule_dailies()
        mondays = daily_on(MONDAY)
        assert daily_on(TUESDAY) is None
        assert scheduling.dailies_on(TUESDAY) == []
    scheduled = Daily.objects.get(date=TUESDAY)
    with at(TUESDAY, "00:00:00"):
        assert daily_on(TUESDAY) == scheduled
        assert daily_on(MONDAY) == mondays != scheduled


def test_days_missed_during_downtime_exist_but_none_before_the_first(one_kind):
    with at(MONDAY):
        daily_on(MONDAY)
    with at(MONDAY + timedelta(days=40)):
        for day in (TUESDAY, MONDAY + timedelta(days=39), MONDAY + timedelta(days=40)):
            assert daily_on(day).date == day
        assert daily_on(SUNDAY_BEFORE) is None
        assert scheduling.dailies_on(date.min) == []
        assert scheduling.first_day() == MONDAY
    assert Daily.objects.count() == 4


def test_the_first_day_is_today_until_a_daily_has_come():
    Daily.objects.create(
        date=TUESDAY, variant="tametsi", level="beginner", puzzle=store(state="daily")
    )
    with at(MONDAY):
        assert scheduling.first_day() == MONDAY
        assert daily_on(SUNDAY_BEFORE) is None
        assert daily_on(MONDAY).date == MONDAY


def test_a_daily_that_cannot_be_generated_in_time_comes_from_the_pool(no_luck):
    pooled = store()
    with at(MONDAY):
        assert daily_on(MONDAY).puzzle == pooled
    assert state_of(pooled) == "daily"
    with pytest.raises(PoolEmpty):
        shelves.deal(EASY)


def test_with_no_board_to_be_had_there_is_no_daily_rather_than_an_unproved_one(no_luck):
    with at(MONDAY), pytest.raises(PoolEmpty):
        daily_on(MONDAY)
    assert not Puzzle.objects.exists()


def test_a_kind_that_cannot_be_made_does_not_stop_the_others_being_scheduled(no_luck):
    puzzle = store(KIND["noguess beginner easy"])
    with at(MONDAY):
        tasks.schedule_dailies()
    assert list(Daily.objects.values_list("date", "puzzle")) == [(MONDAY, puzzle.pk)]


def test_a_stored_daily_costs_one_query_with_its_board(django_assert_num_queries):
    with at(MONDAY):
        board = daily_on(MONDAY).puzzle.board
        with django_assert_num_queries(1):
            assert daily_on(MONDAY).puzzle.board == board
