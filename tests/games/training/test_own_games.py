"""Mistakes and insights, and how all of training goes with its player."""

import json

import pytest
from django.utils import timezone

from accounts.models import Player
from games.models import Game
from games.training.models import Attempt, Insights, Rush
from games.training.summary import summarise, to_train_next
from puzzles.drills.models import Drill
from tests.games.training import support
from tests.games.training.support import answer, ask, blunder, get, stock, study, upload, wrong
from tests.support.factories import PASSWORD, guest_client, make_player
from tests.support.play import API, assert_problem, create, lose, move, play, start

pytestmark = pytest.mark.usefixtures("db", "clock")


def no_mistake_is_due(client):
    return client.post(f"{API}/drills/", {"mistakes": True}).status_code == 503


def findings(times=(), missed=0, technique="one_two"):
    missing = {technique: missed} if missed else {}
    return {"found": {technique: list(times)}, "missed": missing, "time": {}, "loss": None}


def test_a_loss_comes_back_at_growing_intervals_until_it_is_got_right(me, other, clock):
    game = blunder(me)
    assert get(me, "me/training")["studying"] == 1
    study(me)
    assert no_mistake_is_due(other)
    assert_problem(other.post(f"{API}/drills/"), 503, "pool_empty")
    for seconds in 600, 86400:
        drill = ask(me, mistakes=True)
        assert drill["board"] == ["....", "....", "1211", "0000"]
        assert (drill["mistake"]["game"], drill["mistake"]["move"]) == (game["id"], 1)
        answer(me, drill, wrong)
        clock.shift(seconds - 1)
        assert no_mistake_is_due(me)
        clock.shift(1)
    assert answer(me, ask(me, mistakes=True))["mistake"]["due_at"] is None
    clock.shift(30 * 86400)
    assert no_mistake_is_due(me)


def test_a_mistake_on_a_board_that_the_player_brought_moves_no_rating(me):
    blunder(me)
    study(me)
    assert answer(me, ask(me, mistakes=True))["rating"] == {"before": 1000, "after": 1000}
    lose(me, start(me, "noguess"))
    study(me)
    assert answer(me, ask(me, mistakes=True), wrong)["rating"]["after"] < 1000


def test_the_same_mistake_is_one_drill_but_under_another_total_it_is_not(me):
    for layout in support.LAYOUT, support.LAYOUT, ["...*", *support.LAYOUT[1:]]:
        play(me, create(me, layout=layout), move("reveal", 3, 0), move("reveal", 1, 0))
    study(me)
    assert get(me, "me/training")["mistakes_due"] == 2


def test_a_guess_that_came_off_is_a_mistake_too(me):
    game = create(me, layout=["...*", *support.LAYOUT[1:]])
    game = play(me, game, move("reveal", 3, 0), move("reveal", 0, 0))
    me.post(f"{API}/games/{game['id']}/resign/")
    study(me)
    assert get(me, "me/training")["mistakes_due"] == 1


@pytest.mark.parametrize(
    ("layout", "moves", "cause", "drills"),
    [
        (support.LAYOUT, [("flag", 1, 1), ("chord", 2, 0)], "wrong_flag", 1),
        (["*...", *support.LAYOUT[1:]], [("reveal", 0, 0)], "needless_guess", 1),
        (["*...", "....", "*...", "...*"], [("reveal", 2, 0)], "forced_guess", 0),
    ],
)
def test_a_loss_has_its_cause_and_unless_forced_a_drill(me, layout, moves, cause, drills):
    play(me, create(me, layout=layout), move("reveal", 3, 0), *(move(*each) for each in moves))
    study(me)
    assert {"cause": cause, "games": 1} in get(me, "me/insights")["losses"]
    assert get(me, "me/training")["mistakes_due"] == drills


def test_an_open_daily_gives_no_drill_until_it_closes(me, clock):
    lose(me, start(me, daily="today"))
    study(me)
    assert get(me, "me/insights")["games"] == 0
    assert no_mistake_is_due(me)
    clock.shift(86400)
    study(me)
    assert ask(me, mistakes=True)["variant"] == "tametsi"


def test_insights_name_what_was_found_and_missed_and_claim_nothing_from_so_little(me, clock):
    blunder(me)
    game = play(me, create(me, layout=support.LAYOUT), move("reveal", 3, 0))
    clock.shift(2)
    play(me, game, move("reveal", 1, 1))
    me.post(f"{API}/games/{game['id']}/resign/")
    study(me)
    insights = get(me, "me/insights")
    rows = {row["technique"]: row for row in insights["techniques"]}
    assert sum(row["missed"] for row in rows.values()) == 1
    assert [row["median_ms"] for row in rows.values() if row["median_ms"]] == [2000]
    assert not any(row["enough"] or row["trend"] for row in rows.values())
    assert {"cause": "provable_mine", "games": 1} in insights["losses"]
    assert (insights["games"], insights["train_next"]) == (2, None)


@pytest.mark.parametrize(
    ("earlier", "recent", "trend"),
    [(900, 500, "faster"), (500, 900, "slower"), (500, 501, "steady")],
)
def test_a_trend_is_claimed_only_when_it_is_clear(earlier, recent, trend):
    games = [findings([ms]) for first in (earlier, recent) for ms in range(first, first + 100, 10)]
    assert summarise(games)["techniques"][0]["trend"] == trend


def test_a_few_games_make_no_trend_however_many_moves_they_have():
    games = [findings([900] * 200)] * 10 + [findings([300] * 200)] * 9
    assert summarise(games)["techniques"][0]["trend"] is None


def test_the_thing_to_train_is_what_is_missed_then_what_lags_then_what_takes_longest():
    games = [findings([900] * 10), findings([400] * 10, technique="one_one")]

    def chosen(others):
        return tuple(to_train_next(summarise(games)["techniques"], others, ()).values())

    assert chosen({}) == ("one_two", "most_time")
    assert chosen({"one_one": 200, "one_two": 800}) == ("one_one", "slower_than_others")
    games.append(findings(missed=3))
    assert chosen({"one_one": 200}) == ("one_two", "missed")


def test_a_single_clue_is_advised_only_while_a_mistake_of_it_is_there_to_train():
    games = [findings([900] * 10), findings([200] * 10, missed=3, technique="full_number")]
    rows = summarise(games)["techniques"]
    assert to_train_next(rows, {}, {"full_number"})["technique"] == "full_number"
    assert to_train_next(rows, {}, ())["technique"] == "one_two"


def test_others_medians_need_five_people(me, clock):
    Insights.objects.create(player=me.player, summary=summarise([findings([900])]))
    for ms, shown in (100, None), (200, None), (300, None), (400, None), (900, 300):
        now = me.player.date_joined
        Insights.objects.create(player=make_player(), medians={"one_two": ms}, updated_at=now)
        assert get(me, "me/insights")["techniques"][0]["others_median_ms"] == shown


def train(client):
    stock("noguess")
    answer(client, ask(client))
    client.post(f"{API}/rushes/")
    upload(client, support.RAWVF.encode())
    study(client)


def test_training_follows_a_guest_into_the_download_and_goes_with_the_account(me, clock):
    guest = guest_client()
    train(guest)
    clock.shift(1)
    upload(me, support.RAWVF.encode())
    rating = get(guest, "me/training")["rating"]
    guest.post(f"{API}/auth/login/", {"username": me.player.username, "password": PASSWORD})
    study(me)
    training = get(me, "me/training")
    assert (training["rating"], training["best_rush"], training["mistakes_due"]) == (rating, 0, 1)
    download = json.loads(me.get(f"{API}/me/export/").getvalue())
    assert [len(download[part]) for part in ("drills", "rushes", "mistakes", "games")] == [
        2,
        1,
        1,
        1,
    ]

    assert me.post(f"{API}/me/delete/", {"password": PASSWORD}).status_code == 204
    left = Player, Game, Attempt, Rush, Insights
    assert not any(model.objects.exists() for model in left)
    assert not Drill.objects.filter(owner__isnull=False).exists()


def test_drills_and_imports_count_against_the_allowance(me, settings):
    stock("noguess")
    settings.STORAGE_BYTES_A_DAY = 100
    for route in "drills", "rushes":
        assert_problem(me.post(f"{API}/{route}/"), 429, "storage_full")
    assert_problem(upload(me, support.RAWVF.encode()), 429, "storage_full")


def test_the_download_holds_a_long_history_of_drills_a_row_at_a_time(me):
    stock("noguess")
    alike = {"drill": Drill.objects.first(), "is_rated": False, "asked_at": timezone.now()}
    made = Attempt.objects.bulk_create(
        Attempt(player=me.player, correct=True, **alike) for _ in range(600)
    )
    chunks = list(me.get(f"{API}/me/export/").streaming_content)
    assert max(map(len, chunks)) < 5000
    drills = json.loads(b"".join(chunks))["drills"]
    assert [each["id"] for each in drills] == sorted(str(each.id) for each in made)
