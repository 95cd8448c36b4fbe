from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone
from rest_framework.test import APIClient

from games.live.watching import Watcher
from games.moderation import void
from leaderboards.feed import events
from leaderboards.feed.api import WatchedFeed
from leaderboards.models import Event
from puzzles.dailies.scheduling import dailies_on
from puzzles.models import today
from tests.leaderboards.support import add_win, get, utc
from tests.support.factories import make_player
from tests.support.play import API

pytestmark = pytest.mark.usefixtures("clock")


def feed(after=None):
    return get(None, "feed", **({"after": after} if after else {}))


def holders(page):
    return [event["players"][0]["username"] for event in page["results"]]


def test_a_record_is_announced_once_with_its_page_and_picture():
    ada, bob = make_player(username="ada"), make_player(username="bob")
    game = add_win(ada, 10_000)
    add_win(bob, 12_000)
    first = feed()
    assert first["results"] == [
        {
            "id": "1",
            "kind": "record",
            "at": "2031-03-12T12:00:00Z",
            "url": f"http://testserver/games/{game.id}",
            "picture": f"http://testserver/api/v1/games/{game.id}/picture.png",
            "variant": "tametsi",
            "level": "beginner",
            "grade": "easy",
            "date": None,
            "title": None,
            "players": [
                {
                    "username": "ada",
                    "url": "http://testserver/players/ada",
                    "place": 1,
                    "pacer": False,
                    "time_ms": 10_000,
                    "bbbv_per_s": 2.0,
                }
            ],
        }
    ]
    add_win(bob, 9000)
    second = feed(first["cursor"])
    assert holders(second) == ["bob"]
    assert feed(second["cursor"]) == {"results": [], "cursor": second["cursor"], "more": False}
    assert feed("now")["cursor"] == second["cursor"]


@pytest.mark.parametrize("flag", ["is_guest", "is_bot", "is_barred"])
def test_only_listed_people_set_records(flag):
    player = make_player()
    setattr(player, flag, True)
    player.save()
    add_win(player)
    assert feed()["results"] == []


def test_the_feed_shows_things_as_they_stand_now(admin_user):
    shy, cheat = make_player(), make_player()
    add_win(shy, 10_000)
    game = add_win(cheat, 5000)
    assert holders(feed()) == [shy.username, cheat.username]
    void(game)
    shy.is_private = True
    shy.save()
    [event] = feed()["results"]
    assert (event["players"][0]["username"], event["players"][0]["url"]) == (None, None)


def test_a_dailys_results_come_when_it_closes(clock):
    day = today()
    dailies_on(day)
    for name, time_ms in ("slow", 9000), ("fast", 8000):
        add_win(make_player(username=name), time_ms, daily=day, first_try=True)
    clock.move_to(utc("2031-03-13 00:59"))
    before = feed()
    assert before["results"] == []
    clock.move_to(utc("2031-03-20 12:00"))
    [event] = feed(before["cursor"])["results"]
    assert (event["kind"], event["date"], event["at"]) == (
        "daily",
        str(day),
        "2031-03-13T01:00:00Z",
    )
    assert [each["username"] for each in event["players"]] == ["fast", "slow"]
    assert f"daily={day}" in event["url"]


def test_an_event_that_commits_late_comes_after_the_cursor():
    """On PostgreSQL a transaction can draw its id first and commit last."""
    Event.objects.create(pk=100, kind="race", subject="quick", at=timezone.now())
    [seen] = events.events_after(0)
    Event.objects.create(pk=99, kind="race", subject="slow", at=seen.at - timedelta(seconds=1))
    assert [event.subject for event in events.events_after(seen.number)] == ["slow"]


def test_a_long_feed_comes_in_pages_and_old_events_leave_their_numbers_used(clock, monkeypatch):
    monkeypatch.setattr(events, "PAGE_SIZE", 2)
    with transaction.atomic():
        for subject in "abc":
            events.announce(Event.Kind.RACE, subject, timezone.now())
    assert [event.number for event in events.events_after(0)] == [1, 2]
    assert events.cursor_now() == 3
    clock.shift(events.KEPT * 2)
    events.remove_old_events()
    events.announce(Event.Kind.RACE, "d", timezone.now())
    assert [(each.number, each.subject) for each in events.events_after(0)] == [(3, "c"), (4, "d")]


@pytest.mark.parametrize("cursor", ["-1", "x", "9" * 30, "1.5"])
def test_a_cursor_that_we_never_gave_is_refused(cursor):
    assert APIClient().get(f"{API}/feed/", {"after": cursor}).status_code == 400


@pytest.mark.parametrize(("cursor", "count"), [("now\n", 0), ("0\n", 1), (0, 1)])
def test_a_socket_takes_a_cursor_as_it_comes_from_a_file(cursor, count):
    add_win(make_player(), 10_000)
    watcher = Watcher(None, {"feed": cursor}, "http://testserver/", None, None)
    [message], _ = WatchedFeed(cursor).read([watcher])
    assert (len(message["feed"]["results"]), message["feed"]["cursor"]) == (count, "1")


def test_objects_have_their_pages(settings):
    settings.PUBLIC_URL = "https://mines.example"
    game = add_win(make_player(username="Zoë"), shown="....")
    assert get(None, "players/Zoë")["url"] == "https://mines.example/players/Zo%C3%AB"
    assert get(None, f"games/{game.id}")["url"] == f"https://mines.example/games/{game.id}"
    assert feed()["results"][0]["url"] == f"https://mines.example/games/{game.id}"
    assert get(None, "leaderboards/tametsi/beginner")["ranking"]["url"] == (
        "https://mines.example/leaderboards"
        "?variant=tametsi&level=beginner&grade=easy&period=all&order=bbbv_per_s"
    )
