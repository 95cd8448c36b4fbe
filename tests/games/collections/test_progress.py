import pytest
from rest_framework.test import APIClient

from puzzles.collections import arranging
from puzzles.models import Collection, Entry
from tests.puzzles.boards import store
from tests.puzzles.short_campaign import shorten_campaign
from tests.support.factories import PASSWORD, client_for, guest_client, make_player
from tests.support.play import API, assert_problem, begin, create, lose, resign, start, win

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _short_campaign(monkeypatch):
    shorten_campaign(monkeypatch)


@pytest.fixture
def puzzles():
    """The link ids of a published collection's two boards, which came from the pool."""
    collection = Collection.objects.create(slug="pair", title="A pair", is_published=True)
    entries = [
        Entry(collection=collection, puzzle=store(seed=seed), title=title, sentence=f"{title}!")
        for seed, title in enumerate(["One", "Two"])
    ]
    arranging.arrange(collection, entries)
    return [str(entry.puzzle.public_id) for entry in entries]


def read(client):
    return client.get(f"{API}/collections/pair/").json()


def marks(client):
    first = read(client)["boards"][0]
    return [name for name in ("tried", "won", "first_try") if first[name]]


def test_anyone_sees_the_boards_in_order(puzzles):
    boards = read(APIClient())["boards"]
    assert [(each["puzzle"], each["title"]) for each in boards] == [
        *zip(puzzles, ["One", "Two"], strict=True)
    ]
    assert marks(APIClient()) == []


def test_a_win_is_unranked_marked_and_leads_to_the_next_board(puzzles):
    client = guest_client()
    game = win(client, create(client, puzzle=puzzles[0]))
    assert game["unranked_reason"] == "collection"
    assert marks(client) == ["tried", "won", "first_try"]
    assert marks(guest_client()) == []
    summary = client.get(f"{API}/collections/").json()[-1]
    assert (summary["count"], summary["won"], summary["first_tries"]) == (2, 1, 1)
    assert client.get(f"{API}/games/{game['id']}/collection/").json() == {
        "slug": "pair",
        "title": "A pair",
        "number": 1,
        "count": 2,
        "board": {"puzzle": puzzles[0], "title": "One", "sentence": "One!"},
        "next": puzzles[1],
    }
    last = create(client, puzzle=puzzles[1])
    assert client.get(f"{API}/games/{last['id']}/collection/").json()["next"] is None
    assert [each["game"] for each in read(client)["boards"]] == [None, last["id"]]


@pytest.mark.parametrize("earlier", [lose, resign, begin])
def test_a_win_after_another_try_is_no_first_try(puzzles, earlier):
    client = guest_client()
    earlier(client, create(client, puzzle=puzzles[0]))
    assert marks(client) == ["tried"]
    win(client, create(client, puzzle=puzzles[0]))
    assert marks(client) == ["tried", "won"]


def test_a_hint_costs_the_mark(puzzles):
    client = guest_client()
    game = begin(client, create(client, puzzle=puzzles[0]))
    client.post(f"{API}/games/{game['id']}/hint/")
    win(client, game)
    assert marks(client) == ["tried", "won"]


def test_carrying_on_from_somebody_elses_loss_is_no_first_try(puzzles):
    other, client = guest_client(), guest_client()
    lost = lose(other, create(other, puzzle=puzzles[0]))
    win(client, client.post(f"{API}/games/{lost['id']}/carry-on/").json())
    assert marks(client) == ["tried", "won"]


def test_neither_a_look_before_nor_a_loss_after_costs_the_mark(puzzles):
    client = guest_client()
    create(client, puzzle=puzzles[0])
    win(client, create(client, puzzle=puzzles[0]), seconds=0)
    lose(client, create(client, puzzle=puzzles[0]))
    assert marks(client) == ["tried", "won", "first_try"]


def test_a_guests_progress_goes_with_them_into_an_account(puzzles):
    guest, player = guest_client(), make_player()
    win(guest, create(guest, puzzle=puzzles[0]))
    guest.post(f"{API}/auth/login/", {"username": player.username, "password": PASSWORD})
    assert marks(client_for(player)) == ["tried", "won", "first_try"]


def test_its_boards_are_never_dealt_even_after_the_collection_is_gone(puzzles):
    client = guest_client()
    Collection.objects.all().delete()
    game = resign(client, start(client))
    assert game["result"]["puzzle"] not in puzzles
    assert_problem(client.get(f"{API}/games/{game['id']}/collection/"), 404, "not_found")


def test_nothing_of_a_draft_shows(puzzles):
    client = guest_client()
    Collection.objects.update(is_published=False)
    assert "pair" not in [each["slug"] for each in client.get(f"{API}/collections/").json()]
    assert_problem(client.get(f"{API}/collections/pair/"), 404, "not_found")
    assert_problem(client.post(f"{API}/games/", {"puzzle": puzzles[0]}), 404, "not_found")
