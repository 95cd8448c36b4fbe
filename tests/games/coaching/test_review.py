from datetime import timedelta

import pytest
from kombu.exceptions import OperationalError
from rest_framework.test import APIClient

from games.coaching import reviews
from games.coaching.tasks import make_review
from games.models import Game, Review
from tests.support.play import API, assert_problem, create, lose, move, play, resign, start, win


def ask(client, game, **options):
    return client.get(f"{API}/games/{game['id']}/review/", **options)


@pytest.fixture
def queued(monkeypatch):
    """The games that a worker has been asked to review."""
    ids = []
    monkeypatch.setattr(make_review, "delay", ids.append)
    return ids


@pytest.fixture
def long_game(me):
    return lose(me, create(me, variant="classic", level="custom", rows=40, cols=40, mines=400))


def test_a_short_game_is_reviewed_at_once_and_its_loss_explained(me, game, queued):
    game = play(me, game, move("flag", 1, 0), move("reveal", 1, 1), move("reveal", 1, 2))
    review = ask(me, game).json()
    assert review["moves"] == [
        {"index": 0, "verdict": "forced_guess", "mine_probability": 3 / 16},
        {"index": 2, "verdict": "proved", "mine_probability": None},
        {"index": 3, "verdict": "needless_guess", "mine_probability": 1},
    ]
    loss = review["loss"]
    assert (loss["index"], loss["board"]) == (3, ["....", "F3..", "1211", "0000"])
    assert loss["cell"] == {"row": 1, "col": 2}
    assert loss["cell"] in loss["hint"]["mines"]
    assert queued == []


@pytest.mark.parametrize(
    "kind", ["classic beginner", "tametsi beginner", "noguess beginner", "tentaizu standard"]
)
def test_every_variant_accounts_for_all_of_a_wins_time(me, kind):
    game = win(me, start(me, *kind.split()), seconds=30)
    review = ask(me, game).json()
    assert (review["complete"], review["loss"]) == (True, None)
    assert sum(ms for name, ms in review["time"].items() if name.endswith("_ms")) == 30_000
    assert review["time"]["pauses"][0]["ms"] == 30_000


def test_a_game_given_up_before_its_mines_were_laid_has_a_review(me):
    game = resign(me, play(me, start(me, "classic"), move("flag", 0, 0)))
    assert ask(me, game).json()["moves"] == []


def test_a_review_is_public_once_the_game_is_over_and_is_made_only_once(me, game, monkeypatch):
    assert_problem(ask(me, game), 409, "game_not_over")
    first = ask(me, resign(me, game))
    monkeypatch.delattr(reviews, "write_review")
    again = ask(APIClient(), game)
    assert again.json() == first.json()
    assert ask(me, game, headers={"If-None-Match": first["ETag"]}).status_code == 304


def test_a_long_review_is_left_to_one_worker_and_then_stored(me, long_game, queued):
    for _ in range(2):
        pending = ask(me, long_game)
        assert (pending.status_code, pending["Retry-After"]) == (202, "1")
    assert queued == [long_game["id"]]
    make_review(*queued)
    review = ask(me, long_game).json()
    assert review["loss"]["index"] == 1
    assert review == Review.objects.get().content


def test_a_short_game_that_is_too_tangled_for_a_request_goes_to_a_worker(
    me, game, queued, monkeypatch
):
    monkeypatch.setattr(reviews, "WORK_IN_REQUEST", 0)
    assert ask(me, resign(me, game)).status_code == 202
    make_review(*queued)
    assert ask(me, game).json()["complete"]


def test_a_review_that_died_with_its_worker_is_asked_for_again_once(me, clock, long_game, queued):
    ask(me, long_game)
    clock.shift(reviews.LOST_AFTER + timedelta(seconds=1))
    assert [ask(me, long_game).status_code for _ in range(2)] == [202, 202]
    assert queued == [long_game["id"]] * 2


def test_without_a_broker_the_client_is_told_to_come_back(me, long_game, monkeypatch):
    def refuse(game_id):
        raise OperationalError

    monkeypatch.setattr(make_review, "delay", refuse)
    response = ask(me, long_game)
    assert_problem(response, 503, "review_unavailable")
    assert response["Retry-After"] == "30"
    assert not Review.objects.exists()


def test_a_worker_passes_over_a_game_that_has_been_deleted(me, long_game, queued):
    ask(me, long_game)
    Game.objects.all().delete()
    make_review(*queued)
    assert not Review.objects.exists()
