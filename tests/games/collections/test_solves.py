"""Clean solves, uploads and their pictures."""

from importlib import import_module

import pytest
from django.apps import apps
from rest_framework.test import APIClient

from games.models import Game
from puzzles.collections import arranging
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.engine.notation.sketch import sketch
from puzzles.models import Collection, Entry, Puzzle
from puzzles.sharing import puzzle_from_upload
from tests.games.test_records import upload
from tests.puzzles.short_campaign import shorten_campaign
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem, create, move, play, post

pytestmark = pytest.mark.django_db

TENTAIZU = b"Clues\n.0..21.\n1......\n..2.3.2\n3321.11\n..1..1.\n..2...1\n....2..\n"


@pytest.fixture
def client():
    return guest_client()


@pytest.fixture
def puzzle(monkeypatch):
    shorten_campaign(monkeypatch)
    stored = puzzle_from_upload(PuzLevel(sketch("squares4", "o.*o.o*o.")))
    stored.state = Puzzle.State.RESERVED
    stored.save()
    collection = Collection.objects.create(slug="one", title="One", is_published=True)
    arranging.arrange(collection, [Entry(collection=collection, puzzle=stored, title="Row")])
    return str(stored.public_id)


def reveals(*cols):
    return [move("reveal", 0, col) for col in cols]


def solve(client, game):
    assert game["status"] == "won"
    return client.get(f"{API}/games/{game['id']}/solve/").json()


def stars(client):
    collection = client.get(f"{API}/collections/one/").json()
    assert collection["stars"] == collection["boards"][0]["clean"]
    return collection["stars"]


def test_a_win_by_proved_moves_is_clean(client, puzzle):
    game = play(client, create(client, puzzle=puzzle), *reveals(1, 4, 8))
    assert stars(client) == 1
    assert solve(client, game) == {"clean": True, "slips": 0, "hinted": False, "guesses": []}


def test_a_lucky_guess_costs_the_star_and_a_fresh_start_can_earn_it(client, puzzle):
    game = play(client, create(client, puzzle=puzzle), *reveals(4, 1, 8))
    assert solve(client, game)["guesses"] == [{"row": 0, "col": 4}]
    assert stars(client) == 0
    play(client, create(client, puzzle=puzzle), *reveals(1, 4, 8))
    assert stars(client) == 1


def test_winning_by_flags_that_were_not_provable_is_a_guess(client, puzzle):
    flags = [move("flag", 0, 2), move("flag", 0, 6)]
    blind = play(client, create(client, puzzle=puzzle), *flags)
    assert solve(client, blind)["guesses"] == [{"row": 0, "col": 2}, {"row": 0, "col": 6}]
    assert solve(client, play(client, create(client, puzzle=puzzle), *reveals(1), *flags))["clean"]


def test_slips_add_up_and_cost_the_star(client, puzzle):
    game = create(client, puzzle=puzzle)
    for mine in (2, 6):
        lost = play(client, game, *reveals(mine))
        assert_problem(client.get(f"{API}/games/{lost['id']}/solve/"), 409, "not_won")
        game = post(client, lost, "carry-on").json()
    game = play(client, game, *reveals(1, 4, 8))
    assert solve(client, game) == {"clean": False, "slips": 2, "hinted": False, "guesses": []}
    assert stars(client) == 0


def test_a_hint_costs_the_star(client, puzzle):
    game = create(client, puzzle=puzzle)
    post(client, game, "hint")
    assert solve(client, play(client, game, *reveals(1, 4, 8)))["hinted"]
    assert stars(client) == 0


def test_a_star_from_before_guesses_counted_stays(client, puzzle):
    second = guest_client()
    play(second, create(second, puzzle=puzzle), *reveals(2))
    for each in client, second:
        play(each, create(each, puzzle=puzzle), *reveals(4, 1, 8))
    import_module("games.migrations.0009_clean_solves").keep_stars_and_slips(apps, None)
    assert (stars(client), stars(second)) == (1, 0)


def test_a_published_tentaizu_plays_as_tentaizu(client):
    game = upload(client, TENTAIZU).json()
    assert (game["variant"], game["status"], game["mines"]) == ("tentaizu", "playing", 10)
    assert (game["board"], game["needs_guess"]) == (TENTAIZU.decode().split()[1:], False)
    board = Game.objects.get().mined_board
    won = play(client, game, *(move("flag", *cell) for cell in board.geometry.cells(board.mines)))
    assert solve(client, won)["clean"]
    assert client.get(f"{API}/games/{won['id']}/replay/").json()["first_board"] == game["board"]


def test_a_levels_words_come_with_its_shape_and_it_is_listed_with_its_last_game(client):
    level = PuzLevel(sketch("squares", "o.. ..* ..."), "<b>Title", "Author", "The rule.")
    first = upload(client, write_puz(level)).json()
    shape = client.get(f"{API}/games/{first['id']}/shape/").json()
    said = [shape[name] for name in ("title", "author", "text", "corner_flag")]
    assert said == ["<b>Title", "Author", "The rule.", True]

    carried = post(client, play(client, first, move("reveal", 1, 2)), "carry-on").json()
    plain = create(client, layout=["*...", "....", "....", "...."])
    listed = client.get(f"{API}/me/uploads/").json()
    assert [(each["title"], each["last_game"]) for each in listed] == [
        ("", plain["id"]),
        ("<b>Title", carried["id"]),
    ]
    assert guest_client().get(f"{API}/me/uploads/").json() == []


def test_a_picture_shows_no_more_than_the_board_does(client):
    def picture(game, reader=client, kind="svg"):
        return reader.get(f"{API}/games/{game['id']}/picture.{kind}")

    games = [create(client, layout=[row, "*...", "....", "...."]) for row in ("..*.", "...*")]
    assert picture(games[0]).content == picture(games[1]).content
    assert picture(games[0], APIClient()).status_code == 404
    lost = [play(client, game, move("reveal", 1, 0)) for game in games]
    assert picture(lost[0], APIClient()).content == picture(lost[1]).content
    assert picture(lost[0], kind="png").content.startswith(b"\x89PNG")


def test_only_a_board_that_is_out_has_a_picture(puzzle):
    assert APIClient().get(f"{API}/puzzles/{puzzle}/picture.svg").content.startswith(b"<svg")
    Collection.objects.update(is_published=False)
    assert APIClient().get(f"{API}/puzzles/{puzzle}/picture.svg").status_code == 404
