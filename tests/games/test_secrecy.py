"""No route shows the mines of a game in play, or of a daily that is still open."""

from datetime import UTC, datetime, timedelta

import pytest
from rest_framework.test import APIClient

from games import access
from games.models import Game
from puzzles.dailies import scheduling
from puzzles.engine.variants import QUICK_DAILY_KINDS
from puzzles.models import Daily, Puzzle
from puzzles.pool import shelves
from tests.support.play import (
    API,
    assert_problem,
    begin,
    create,
    lose,
    mine_cells,
    move,
    read,
    resign,
    safe_cells,
    send,
    start,
    win,
)

pytestmark = pytest.mark.usefixtures("clock", "db")

REVEALING = ["replay/", "review/", "mbf/"]
CLOSE = datetime(2027, 3, 11, 1, tzinfo=UTC)


def get(client, game, route=""):
    return client.get(f"{API}/games/{game['id']}/{route}")


def everything_readable(client, game):
    routes = [
        *(f"games/{game['id']}/{route}" for route in ["", "standing/", *REVEALING]),
        *("games/", "me/export/", "me/stats/", "dailies/"),
        f"leaderboards/{game['variant']}/{game['level']}/",
        f"leaderboards/{game['variant']}/{game['level']}/?daily=today",
    ]
    answers = (client.get(f"{API}/{route}").getvalue() for route in routes)
    return b"".join(answers).decode("latin-1").replace(" ", "")


def secrets_of(game):
    stored = Game.objects.get(pk=game["id"])
    layout = '","'.join(stored.layout.split("\n"))
    return [layout, *([str(stored.puzzle.public_id)] if stored.puzzle else [])]


def assert_hidden_from(client, game):
    seen = everything_readable(client, game)
    assert [secret for secret in secrets_of(game) if secret in seen] == []


def play_puzzle_of(client, game):
    puzzle = Game.objects.get(pk=game["id"]).puzzle
    return client.post(f"{API}/games/", {"puzzle": puzzle.public_id})


def test_the_search_for_secrets_finds_them_once_they_are_out(me):
    game = win(me, start(me))
    seen = everything_readable(me, game)
    assert all(secret in seen for secret in secrets_of(game))


@pytest.mark.parametrize("variant", ["classic", "noguess", "tametsi", "tentaizu"])
def test_a_game_in_play_is_secret_from_its_player_and_unknown_to_others(me, other, variant):
    game = begin(me, start(me, variant, "standard" if variant == "tentaizu" else "expert"))
    assert_hidden_from(me, game)
    for route in REVEALING:
        assert_problem(get(me, game, route), 409, "game_not_over")
    for client in (other, APIClient()):
        for route in ["", *REVEALING]:
            assert_problem(get(client, game, route), 404, "not_found")
    assert_problem(other.post(f"{API}/games/{game['id']}/hint/"), 404, "not_found")


def test_two_boards_that_look_alike_get_the_same_answer(me):
    layouts = [["..*..", "..*..", "..*..", "..**."], ["..*.*", "..*..", "..*..", "..*.."]]
    first, second = (begin(me, create(me, layout=layout)) for layout in layouts)
    assert repr(first).replace(first["id"], second["id"]) == repr(second)
    assert dict(get(me, first).headers) == dict(get(me, second).headers)


def test_the_puzzle_of_a_game_in_play_cannot_be_played_again(me):
    assert_problem(play_puzzle_of(me, begin(me, start(me))), 404, "not_found")


def test_pooled_and_future_puzzles_cannot_be_played_by_id(me):
    shelves.make(QUICK_DAILY_KINDS[0], Puzzle.State.POOLED, 60).save()
    scheduling.schedule(60)
    unpublished = Puzzle.objects.exclude(daily__date=datetime.now(UTC).date())
    assert Daily.objects.filter(puzzle__in=unpublished).exists()
    for puzzle in unpublished:
        assert_problem(me.post(f"{API}/games/", {"puzzle": puzzle.public_id}), 404, "not_found")


@pytest.mark.parametrize("end", [lose, resign])
def test_losing_an_open_daily_shows_nothing_on_any_try(me, end):
    for _ in range(2):
        game = end(me, start(me, daily="today"))
        assert (game["result"]["layout"], game["result"]["puzzle"]) == (None, None)
        assert_hidden_from(me, game)
        for route in REVEALING:
            assert_problem(get(me, game, route), 403, "daily_open")
    assert_problem(play_puzzle_of(me, game), 403, "daily_open")


def test_a_winners_games_of_an_open_daily_are_shown_only_to_winners(me, other):
    won = win(other, start(other, daily="today"))
    replayed = resign(other, create(other, puzzle=won["result"]["puzzle"]))
    win(me, start(me, "noguess", daily="today"))
    for game in (won, replayed):
        for client in (me, APIClient()):
            for route in ["", *REVEALING]:
                assert_problem(get(client, game, route), 403, "daily_open")
    assert_hidden_from(me, won)

    win(me, start(me, daily="today"))
    assert [get(me, won, route).status_code for route in ["", *REVEALING]] == [200] * 4


def test_a_daily_stays_secret_through_the_grace_and_opens_at_the_close(me, other, clock):
    game = lose(me, start(me, daily="today"))
    clock.move_to(CLOSE - timedelta(seconds=1))
    assert_hidden_from(me, game)
    assert resign(other, start(other, daily=game["daily"]))["result"]["layout"] is None
    clock.move_to(CLOSE)
    assert read(APIClient(), game)["result"]["layout"]
    assert play_puzzle_of(other, game).status_code == 201


@pytest.mark.parametrize("room", [1, 2, 3, 4])
@pytest.mark.parametrize("spoiler", [move("reveal", 99, 99), move("safe", 0, 0)])
def test_a_refused_batch_says_the_same_of_a_mine_as_of_a_safe_cell(me, settings, spoiler, room):
    game = begin(me, start(me, "tametsi", "expert"))
    settings.MAX_MOVES_PER_GAME = game["seq"] + room
    on_a_mine, on_a_safe_cell = (
        send(me, game, [move("reveal", 0, 0), move("reveal", *cells(game)[-1]), spoiler])
        for cells in (mine_cells, safe_cells)
    )
    assert on_a_mine.status_code in (400, 409)
    assert on_a_mine.json() == on_a_safe_cell.json()
    assert read(me, game) == game


def test_a_refusal_names_the_daily(me, other):
    won = win(me, start(me, "noguess", daily="today"))
    daily = {"date": "2027-03-10", "variant": "noguess", "level": "beginner"}
    for response in (get(other, won), play_puzzle_of(other, won)):
        assert assert_problem(response, 403, "daily_open")["daily"] == daily


def test_the_list_of_public_games_agrees_with_what_anyone_may_watch(me, clock):
    win(me, start(me)), lose(me, start(me, daily="today")), begin(me, start(me))
    raced = lose(me, start(me))
    Game.objects.filter(pk=raced["id"]).update(secret_until=CLOSE + timedelta(seconds=1))
    for now, count in [(CLOSE - timedelta(seconds=1), 1), (CLOSE, 2), (CLOSE + timedelta(1), 3)]:
        clock.move_to(now)
        watchable = {game for game in Game.objects.all() if access.may_see_mines(None, game)}
        assert (set(access.public_games(me.player)), len(watchable)) == (watchable, count)
