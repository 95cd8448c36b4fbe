from datetime import timedelta

from games import cleanup
from games.models import Game
from games.tasks import remove_unstarted_games
from tests.support.play import begin, create, lose, move, play, resign, start, win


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
