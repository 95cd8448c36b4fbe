from datetime import timedelta

import pytest

from games.models import Game
from puzzles.models import Daily, Puzzle
from puzzles.pool import shelves
from tests.puzzles.admin.pages import DAILIES, PUZZLES, import_board, set_daily, words
from tests.puzzles.boards import EASY, KIND, state_of, store, verified
from tests.puzzles.test_dailies import MONDAY, SUNDAY_BEFORE, TUESDAY, at
from tests.support.factories import guest_client
from tests.support.play import API, start, win

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _last_second_of_monday():
    with at(MONDAY, "23:59:59"):
        yield


def schedule(day):
    puzzle = store(state=Puzzle.State.DAILY, seed=9)
    return Daily.objects.create(date=day, variant="tametsi", level="beginner", puzzle=puzzle)


def test_an_imported_board_is_scheduled_and_then_served_on_its_day(admin_client):
    board, day, player = verified().board, MONDAY + timedelta(days=20), guest_client()
    import_board(admin_client, text=board.text)
    puzzle = Puzzle.objects.get()
    assert f"#{puzzle.pk} 3BV {puzzle.bbbv} Swap" in words(set_daily(admin_client, day, puzzle))

    with at(day - timedelta(days=1), "23:59:59"):
        early = {"variant": "tametsi", "level": "beginner", "daily": str(day)}
        assert player.post(f"{API}/games/", early).status_code in (400, 404)
    with at(day, "00:00:00"):
        game = win(player, start(player, daily="today"))
    assert (game["daily"], game["ranked"]) == (str(day), True)
    assert game["result"]["layout"] == board.layout


@pytest.mark.parametrize("state", ["pooled", "reserved", None])
def test_a_swapped_out_board_goes_to_the_reserve_and_is_never_dealt(admin_client, state):
    old = schedule(TUESDAY).puzzle
    chosen = store(state=state) if state else None
    assert f"#{old.pk} went to the reserve" in words(set_daily(admin_client, TUESDAY, chosen))
    new = Daily.objects.get().puzzle
    assert new == (chosen or Puzzle.objects.exclude(pk=old.pk).get())
    assert (state_of(old), state_of(new)) == ("reserved", "daily")
    assert shelves.claim(EASY, Puzzle.State.DEALT) is None


@pytest.mark.parametrize("day", [MONDAY, SUNDAY_BEFORE])
@pytest.mark.parametrize("scheduled", [True, False])
def test_neither_today_nor_a_past_day_can_be_set(admin_client, day, scheduled):
    before = [schedule(day).puzzle_id] if scheduled else []
    chosen = store()
    assert "Only a future daily" in words(set_daily(admin_client, day, chosen))
    assert list(Daily.objects.values_list("puzzle", flat=True)) == before
    assert state_of(chosen) == "pooled"


def test_a_daily_that_a_fast_clock_has_served_keeps_its_board(admin_client):
    old = schedule(TUESDAY).puzzle
    with at(TUESDAY, "00:00:00"):
        start(guest_client(), daily="today")
    assert "has been played" in words(set_daily(admin_client, TUESDAY))
    assert Daily.objects.get().puzzle == Game.objects.get().puzzle == Puzzle.objects.get() == old


@pytest.mark.parametrize("state", ["dealt", "daily", "retired", "shared"])
def test_a_board_that_is_not_unused_cannot_become_a_daily(admin_client, state):
    assert "no longer pooled" in words(set_daily(admin_client, TUESDAY, store(state=state)))
    assert not Daily.objects.exists()


@pytest.mark.parametrize("kind", ["noguess beginner easy", "tametsi beginner medium"])
def test_a_board_of_another_kind_cannot_become_the_daily(admin_client, kind):
    page = words(set_daily(admin_client, TUESDAY, store(KIND[kind])))
    assert "needs a board that is tametsi beginner easy" in page
    assert not Daily.objects.exists()


def test_a_mistyped_year_is_refused(admin_client):
    assert "more than ten years" in words(set_daily(admin_client, "2300-05-07"))


def test_a_generator_that_runs_out_of_time_changes_nothing(admin_client, no_luck):
    old = schedule(TUESDAY).puzzle
    assert "in time" in words(set_daily(admin_client, TUESDAY))
    assert Daily.objects.get().puzzle == old


def test_the_form_opens_on_the_board_that_it_was_reached_from(admin_client):
    puzzle = store(KIND["noguess beginner easy"])
    page = admin_client.get(f"{DAILIES}add/", {"puzzle": puzzle.pk}).text
    assert f'<option value="{puzzle.pk}" selected>' in page
    assert '<option value="noguess beginner" selected>' in page


def test_the_schedule_offers_a_swap_only_for_the_future(admin_client):
    today, tomorrow = schedule(MONDAY).puzzle, schedule(TUESDAY).puzzle
    page = words(admin_client.get(DAILIES))
    assert f"Today #{today.pk} 3BV {today.bbbv} None" in page
    assert f"Tue 7 May 2030 #{tomorrow.pk} 3BV {tomorrow.bbbv} Swap Add" in page


@pytest.mark.parametrize("first", ["0001-01-01", "9999-12-31", "soon"])
def test_the_schedule_opens_whatever_date_is_asked_for(admin_client, first):
    assert len(admin_client.get(DAILIES, {"from": first}).context["rows"]) == 14


def test_adding_and_swapping_are_separate_permissions(staff_with):
    assert "Adding one needs “Add daily”" in words(set_daily(staff_with("change_daily"), TUESDAY))
    assert not Daily.objects.exists()
    schedule = set_daily(staff_with("add_daily"), TUESDAY)
    first = Daily.objects.get().puzzle_id
    assert f"#{first}" in words(schedule)
    assert PUZZLES not in schedule.text
    assert "Swapping it needs “Change daily”" in words(set_daily(staff_with("add_daily"), TUESDAY))
    assert Daily.objects.get().puzzle_id == first
    set_daily(staff_with("change_daily"), TUESDAY)
    assert Daily.objects.get().puzzle_id != first


def test_becoming_a_daily_and_being_swapped_out_are_in_a_puzzles_history(admin_client):
    first, second = store(), store(seed=1)
    set_daily(admin_client, TUESDAY, first)
    set_daily(admin_client, TUESDAY, second)
    old, new = (words(admin_client.get(f"{PUZZLES}{each.pk}/history/")) for each in (first, second))
    assert f"Became the daily on {TUESDAY}." in old
    assert f"Swapped out of the daily on {TUESDAY}" in old
    assert f"Became the daily on {TUESDAY}." in new
    assert "Swapped out" not in new
