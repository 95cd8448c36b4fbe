import pytest
from django.contrib.auth.models import Permission

from puzzles.models import Collection
from tests.puzzles.admin.pages import COLLECTIONS, PUZZLES, words
from tests.puzzles.boards import state_of, store
from tests.puzzles.short_campaign import shorten_campaign

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _short_campaign(monkeypatch):
    shorten_campaign(monkeypatch)


def save(client, new=(), changes=None, slug="mine"):
    """Submit the form with these boards added, and these changes by an entry's title."""
    collection = Collection.objects.filter(slug=slug).first()
    old = list(collection.entries.values("id", "position", "puzzle", "title")) if collection else []
    rows = [row | (changes or {}).get(row["title"], {}) for row in old] + list(new)
    fields = {"title": "Mine", "slug": slug}
    fields |= {"entries-TOTAL_FORMS": len(rows), "entries-INITIAL_FORMS": len(old)}
    for number, row in enumerate(rows):
        fields |= {f"entries-{number}-{name}": value for name, value in row.items()}
    page = f"{collection.pk}/change/" if collection else "add/"
    return words(client.post(COLLECTIONS + page, fields, follow=True))


def board(title, state="pooled", **fields):
    return {"puzzle": store(state=state).pk, "title": title, **fields}


def order():
    return list(Collection.objects.get(slug="mine").entries.values_list("position", "title"))


def test_staff_build_and_order_a_collection(staff_with):
    client = staff_with("add_collection", "change_collection")
    save(client, [board("A"), board("B", "reserved"), board("C", position=1)])
    assert order() == [(1, "C"), (2, "A"), (3, "B")]
    save(client, changes={"B": {"position": 1}})
    assert order() == [(1, "B"), (2, "C"), (3, "A")]
    save(client, [board("D")], changes={"C": {"DELETE": "on"}})
    assert order() == [(1, "B"), (2, "A"), (3, "D")]


@pytest.mark.parametrize(
    ("positions", "expected"),
    [
        ({"A": 2}, "BACD"),
        ({"A": 3}, "BCAD"),
        ({"A": 99}, "BCDA"),
        ({"B": ""}, "ACDB"),
        ({"D": 2}, "ADBC"),
        ({"A": 4, "D": 1}, "DBCA"),
        ({"A": 3, "B": 4}, "CDAB"),
        ({"C": 0, "D": -1}, "DCAB"),
    ],
)
def test_a_board_ends_up_at_the_position_that_it_is_given(admin_client, positions, expected):
    save(admin_client, map(board, "ABCD"))
    changes = {title: {"sentence": "Edited, but not moved."} for title in "ABCD"}
    save(admin_client, changes=changes | {key: {"position": to} for key, to in positions.items()})
    assert order() == list(enumerate(expected, start=1))


def test_no_permission_is_offered_for_a_collections_boards():
    assert not Permission.objects.filter(content_type__model="entry").exists()


@pytest.mark.parametrize("state", ["pooled", "collected"])
def test_a_collected_board_leaves_the_pool_and_says_where_it_went(admin_client, state):
    puzzle = store(state=state)
    save(admin_client, [{"puzzle": puzzle.pk, "title": "A"}])
    assert state_of(puzzle) == "collected"
    assert "Mine: 1. A" in words(admin_client.get(f"{PUZZLES}{puzzle.pk}/change/"))
    assert "Put in the collection Mine" in words(admin_client.get(f"{PUZZLES}{puzzle.pk}/history/"))
    again = save(admin_client, [{"puzzle": puzzle.pk, "title": "A"}], slug="other")
    assert "is already in Mine" in again


@pytest.mark.parametrize("state", ["dealt", "daily", "retired", "shared"])
def test_a_board_that_is_in_use_cannot_be_collected(admin_client, state):
    assert "Only a pooled, reserved or collected" in save(admin_client, [board("A", state)])
    assert not Collection.objects.filter(slug="mine").exists()


def test_the_campaign_keeps_its_slug_and_its_boards(admin_client):
    fields = {"title": "Mine", "slug": "campaign", "entries-TOTAL_FORMS": 0}
    page = admin_client.post(f"{COLLECTIONS}add/", fields | {"entries-INITIAL_FORMS": 0})
    assert "already exists" in words(page)
    campaign = Collection.objects.get()
    before = list(campaign.entries.values())
    save(admin_client, [board("Extra")], {before[0]["title"]: {"DELETE": "on"}}, slug="campaign")
    assert (Collection.objects.get().title, list(campaign.entries.values())) == ("Mine", before)
    assert admin_client.post(f"{COLLECTIONS}{campaign.pk}/delete/").status_code == 403
