from datetime import timedelta

from games import cleanup
from games.models import Game, IdempotencyKey
from games.tasks import remove_unstarted_games
from puzzles.models import Puzzle
from tests.support.play import API, begin, create, lose, move, play, resign, start, win


def test_only_old_games_that_were_never_started_are_removed(me, clock, monkeypatch):
    monkeypatch.setattr(cleanup, "CHUNK", 1)
    start(me)
    play(me, start(me, "classic"), move("flag", 0, 0))
    kept = [
        begin(me, start(me)),
        win(me, start(me)),
        lose(me, start(me)),
        resign(me, start(me)),
        create(me, variant="tentaizu"),
    ]
    clock.shift(timedelta(days=400))
    kept.append(start(me))
    assert remove_unstarted_games() == 2
    assert {str(game.id) for game in Game.objects.all()} == {game["id"] for game in kept}


def test_a_removed_game_takes_its_board_along_unless_that_is_a_daily_or_shared(me, other, clock):
    unstarted, daily = start(me), start(me, daily="today")
    played = resign(me, start(me))
    create(other, puzzle=played["result"]["puzzle"])
    boards = [Game.objects.get(pk=game["id"]).puzzle_id for game in (unstarted, daily, played)]
    clock.shift(timedelta(days=8))
    assert remove_unstarted_games() == 3
    assert [Puzzle.objects.filter(pk=pk).exists() for pk in boards] == [False, True, True]


def test_a_key_is_forgotten_after_a_week(me, clock):
    def ask():
        body = {"variant": "tentaizu"}
        return me.post(f"{API}/games/", body, headers={"Idempotency-Key": "k"}).json()["id"]

    first = ask()
    for days, is_same in [(6, True), (2, False)]:
        clock.shift(timedelta(days=days))
        remove_unstarted_games()
        assert (ask() == first) is is_same


def test_a_weeks_keys_go_in_full_chunks(me, clock):
    game = Game.objects.get(pk=create(me, variant="tentaizu")["id"])
    keys = (IdempotencyKey(player=me.player, key=str(n), game=game) for n in range(1001))
    IdempotencyKey.objects.bulk_create(keys)
    clock.shift(timedelta(days=8))
    assert cleanup.forget_old_keys() == 1001
    assert not IdempotencyKey.objects.exists()
