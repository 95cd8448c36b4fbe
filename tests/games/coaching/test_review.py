from datetime import timedelta

import pytest
from kombu.exceptions import OperationalError
from rest_framework.test import APIClient

from games.coaching import reviews, services
from games.coaching.api import ReviewSerializer
from games.coaching.tasks import make_review
from games.models import Game, Review
from games.record import fresh_play, recorded_moves
from puzzles.engine.coach.review import review_game
from puzzles.wording import document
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
    return lose_long_game(me)


def lose_long_game(client, side=40):
    size = {"rows": side, "cols": side, "mines": side * side // 4}
    return lose(client, create(client, variant="classic", level="custom", **size))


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
    assert review == document(Review.objects.get().content)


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


def test_a_stored_review_has_the_shape_that_the_document_describes(me, game):
    stored = Game.objects.get(pk=play(me, game, move("reveal", 1, 2))["id"])
    moves = [(each, 5000 * at) for at, (each, _) in enumerate(recorded_moves(stored))]
    review = review_game(fresh_play(stored), moves, services.WORK_IN_REQUEST)
    assert review.time.pauses
    assert document(review) == ReviewSerializer(document(review)).data


def test_one_stored_review_serves_a_board_drawn_either_way(me, game, monkeypatch):
    plain = ask(me, play(me, game, move("reveal", 1, 2))).json()
    monkeypatch.delattr(reviews, "write_review")
    turned = ask(me, game, data={"turned": "true"}).json()
    assert "at row 2, column 3," in plain["loss"]["text"]
    assert "at row 3, column 2," in turned["loss"]["text"]
    assert turned | {"loss": None} == plain | {"loss": None}


def test_a_review_by_an_earlier_coach_is_made_again(me, game):
    fresh = ask(me, resign(me, game)).json()
    Review.objects.update(content=fresh | {"summary": "0 of 1 reveal were proved."}, version=1)
    assert ask(me, game).json() == fresh
    assert document(Review.objects.get().content) == fresh


def test_one_asker_cannot_fill_the_queue(me, other, queued):
    games = [lose_long_game(me, 25) for _ in range(5)]
    assert [ask(me, game).status_code for game in games[:2]] == [202, 202]
    refused = ask(me, games[2])
    assert_problem(refused, 429, "throttled")
    assert refused["Retry-After"] == "10"
    assert [ask(APIClient(), game).status_code for game in games[2:]] == [202, 202, 429]
    assert ask(other, games[4]).status_code == 202
    assert len(queued) == 5


def test_a_full_queue_takes_more_once_a_review_is_made_or_forgotten(me, clock, queued, monkeypatch):
    monkeypatch.setattr(reviews, "MAX_WAITING", 1)
    first, second, third = (lose_long_game(me, 25) for _ in range(3))
    ask(me, first)
    assert_problem(ask(me, second), 503, "review_unavailable")
    make_review(first["id"])
    assert ask(me, second).status_code == 202
    clock.shift(reviews.FORGOTTEN_AFTER + timedelta(seconds=1))
    assert ask(me, third).status_code == 202
    assert queued == [each["id"] for each in (first, second, third)]


def test_a_long_review_gives_way_to_a_much_shorter_one(me, other, long_game, queued, monkeypatch):
    monkeypatch.setattr(services, "GIVE_WAY_SECONDS", 0)
    shorter, as_long = lose_long_game(me, 25), lose_long_game(me)
    for client, game in ((me, long_game), (me, shorter), (other, as_long)):
        assert ask(client, game).status_code == 202
    made, write = [], services.write_review

    def note_when_made(game, *options):
        written = write(game, *options)
        made.append(str(game.pk))
        return written

    monkeypatch.setattr(services, "write_review", note_when_made)
    for game_id in queued:
        make_review(game_id)
    assert made == [shorter["id"], long_game["id"], as_long["id"]]


def test_carrying_on_from_the_first_click_does_not_make_that_click_safe(me):
    given = create(me, variant="classic", layout=["*...", "....", "....", "...."])
    lost = play(me, given, move("reveal", 0, 0))
    again = me.post(f"{API}/games/{lost['id']}/carry-on/").json()
    review = ask(me, play(me, again, move("reveal", 0, 0))).json()
    assert [each["verdict"] for each in review["moves"]] == ["forced_guess"]
