import pytest
from rest_framework.test import APIClient

from puzzles.collections import campaign
from puzzles.engine.campaign import campaign as stages
from puzzles.models import Puzzle
from tests.support.factories import guest_client
from tests.support.play import API, create, win

pytestmark = pytest.mark.django_db


def boards(client):
    return client.get(f"{API}/collections/campaign/").json()["boards"]


def test_a_new_database_has_the_whole_campaign_and_loads_it_once(django_assert_num_queries):
    listed = boards(APIClient())
    assert [(each["title"], each["sentence"]) for each in listed] == [
        (stage.title, stage.sentence) for stage in stages()
    ]
    stored = Puzzle.objects.filter(state="collected").order_by("entries__position")
    assert [puzzle.board for puzzle in stored] == [stage.verified.board for stage in stages()]
    with django_assert_num_queries(3):
        assert boards(APIClient()) == listed


def test_an_upgrade_keeps_progress_at_the_boards_that_stay(monkeypatch):
    def ship(edition, *shipped):
        monkeypatch.setattr(campaign, "shipped_edition", lambda: edition)
        monkeypatch.setattr(campaign, "campaign", lambda: shipped)

    first, second, third = stages()[:3]
    client = guest_client()
    ship("old", first, second)
    games = [win(client, create(client, puzzle=each["puzzle"])) for each in boards(client)]
    ship("new", third, first._replace(title="Renamed"))
    assert [(each["title"], each["first_try"]) for each in boards(client)] == [
        (third.title, False),
        ("Renamed", True),
    ]
    assert client.get(f"{API}/games/{games[1]['id']}/replay/").status_code == 200
