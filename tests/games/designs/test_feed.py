import pytest
from rest_framework.test import APIClient

from accounts.models import Player
from puzzles.designs.models import Design
from tests.games.designs.boards import GUESSED, at, draft, published
from tests.support.play import API


def events():
    return APIClient().get(f"{API}/feed/").json()["results"]


def test_a_design_is_announced_once_and_a_draft_never(me):
    design, _ = published(me), draft(me, GUESSED)
    me.post(at(design, "publish/"))
    [event] = events()
    told = [event[name] for name in ("kind", "title", "variant", "level", "grade")]
    assert told == ["design", "Corners", "tessera", "custom", design["grade"]]
    assert event["url"] == f"http://testserver/designs/{design['id']}"
    assert [each["username"] for each in event["players"]] == [me.player.username]
    assert APIClient().get(event["picture"])["Content-Type"] == "image/png"


@pytest.mark.parametrize(
    "change",
    [
        lambda: Design.objects.update(is_hidden=True),
        lambda: Design.objects.all().delete(),
        lambda: Player.objects.update(is_private=True),
        lambda: Player.objects.update(is_active=False),
    ],
    ids=["hidden", "deleted", "private author", "closed account"],
)
def test_a_design_leaves_the_feed(me, change):
    published(me)
    assert len(events()) == 1
    change()
    assert events() == []
