from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import NameReport, Player
from config.website import activity
from config.website.tasks import count_activity
from games.models import Game
from games.races.models import Race
from games.training.models import Attempt
from puzzles.drills.models import Drill
from tests.support.factories import make_player, player_client
from tests.support.play import begin, start

pytestmark = pytest.mark.django_db

A_DAY = timedelta(days=1)


def play(player, times=1):
    for _ in range(times):
        begin(player, start(player, "classic"))


def figures(day):
    return day.new_players, day.returning_players, day.games, day.drills, day.races


def test_a_day_counts_those_who_played_and_what_they_played():
    with time_machine.travel(timezone.now() - A_DAY):
        ada, idle = player_client(), player_client()
        play(ada)
    play(ada, times=2)
    play(player_client())
    start(idle, "classic")
    drill = Drill.objects.create(step=[], explanation={}, rating=1000)
    Attempt.objects.create(player=make_player(), drill=drill, is_rated=True, correct=False)
    Attempt.objects.create(player=idle.player, drill=drill, is_rated=True)
    Race.objects.bulk_create([Race(starts_at=timezone.now()), Race()])
    count_activity()
    *_, before, yesterday, today = map(figures, activity.recent())
    assert before == (0, 0, [], 0, 0)
    assert yesterday == (1, 0, [["classic", "beginner", 1]], 0, 0)
    assert today == (2, 1, [["classic", "beginner", 3]], 1, 1)


def test_a_day_is_counted_again_until_it_has_settled():
    ada = player_client()
    count_activity()
    play(ada)
    with time_machine.travel(timezone.now() + A_DAY):
        count_activity()
        Game.objects.all().delete()
        count_activity()
        assert activity.recent()[-2].new_players == 1


def test_on_a_busy_day_the_page_counts_no_games_and_says_when_it_is_behind(staff_with, monkeypatch):
    monkeypatch.setattr(activity, "COUNTED_AT_ONCE", 1)
    client = staff_with("view_activity")
    play(player_client(), times=2)
    assert "out of date" in client.get("/admin/").text
    count_activity()
    with CaptureQueriesContext(connection) as queries:
        page = client.get("/admin/").text
    assert "out of date" not in page
    assert "<title>10 Mar. Classic: 2</title>" in page
    assert all("LIMIT 1" in query["sql"] for query in queries if "games_game" in query["sql"])


def test_staff_see_what_waits_for_them_and_no_more(staff_with):
    rude = make_player()
    for reporter in (make_player(), make_player()):
        NameReport.objects.create(player=rude, reporter=reporter)
    page = staff_with("view_player").get("/admin/")
    assert [queue[:2] for queue in page.context["queues"]] == [("Reported names", 1)]
    assert "Players a day" not in page.text


def test_each_queue_leads_to_its_list(client):
    client.force_login(Player.objects.create_superuser("boss"))
    ada = player_client()
    play(ada, times=2)
    Game.objects.filter(pk=Game.objects.first().pk).update(unranked_reason="held")
    queues = client.get("/admin/").context["queues"]
    lists = [client.get(queue.url).context["cl"].result_count for queue in queues]
    assert [queue.length for queue in queues] == lists == [1, 0, 0, 0]
