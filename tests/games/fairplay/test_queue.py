import json
from datetime import timedelta
from io import StringIO
from uuid import uuid4

import pytest
import time_machine
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from games.fairplay.models import Report, Screening
from games.models import Game
from harness.scripted_games import reader, scripted_game, tapper
from leaderboards import tasks
from leaderboards.tasks import screen_top_wins
from tests.support.factories import PASSWORD, guest_client, make_player, player_client
from tests.support.play import API, assert_problem, lose, move, play, read, start, win

pytestmark = pytest.mark.django_db

QUEUE = "/admin/games/screening/"


def win_like(style, client, seed=100):
    """A ranked classic win at that style's pace, two stamped moves to a batch."""
    board, moves = scripted_game(style, 16, 16, 40, seed)
    game, began = start(client, "classic", "intermediate"), timezone.now()
    Game.objects.filter(pk=game["id"]).update(layout=board.text)
    for batch in (moves[:1], *(moves[first : first + 2] for first in range(1, len(moves), 2))):
        with time_machine.travel(began + timedelta(milliseconds=batch[-1][3]), tick=False):
            game = play(client, game, *(move(*each[:3], at_ms=each[3]) for each in batch))
    assert (game["status"], game["ranked"]) == ("won", True)
    return game


def report(client, game, **body):
    return client.post(f"{API}/games/{game['id']}/report/", body)


def state(client, game):
    return client.get(f"{API}/games/{game['id']}/report/").json()["state"]


def queued(staff):
    return [str(row.pk) for row in staff.get(QUEUE).context["cl"].result_list]


def screen(game_id):
    out = StringIO()
    call_command("screen", game_id, stdout=out)
    return json.loads(out.getvalue())


def test_a_suspect_win_waits_for_staff_and_keeps_its_rank_until_they_void_it(admin_client):
    cheat, honest = player_client(), player_client()
    scripted, played = win_like(reader, cheat), win_like(tapper, honest)
    assert (screen(scripted["id"])["suspect"], screen(played["id"])["suspect"]) == (True, False)
    assert not Screening.objects.exists()

    before = read(cheat, scripted)
    assert (screen_top_wins(), screen_top_wins()) == (2, 0)
    assert queued(admin_client) == [scripted["id"]]
    assert read(cheat, scripted) == before
    assert b"suspect" not in cheat.get(f"{API}/me/export/").getvalue()

    page = admin_client.get(f"{QUEUE}{scripted['id']}/change/").text
    assert f'<iframe src="/games/{scripted["id"]}?framed"' in page
    assert page.count("<circle") > 2 * scripted["seq"]
    admin_client.post(f"{QUEUE}{scripted['id']}/decide/", {"void": "on"})
    assert read(cheat, scripted)["unranked_reason"] == "voided"
    assert queued(admin_client) == []


def test_only_listed_people_near_the_top_are_screened(clock, monkeypatch):
    monkeypatch.setattr(tasks, "PLACES", 1)
    clients = [player_client(), player_client(), player_client(bot=True), guest_client()]
    wins = [
        win(client, start(client, "tentaizu", "standard"), seconds)
        for client, seconds in zip(clients, (20, 2000, 10, 10), strict=True)
    ]
    screen_top_wins()
    assert [str(each.pk) for each in Screening.objects.all()] == [wins[0]["id"]]


def test_a_report_queues_a_win_once_for_each_reporter(admin_client):
    winner, first, second = guest_client(), guest_client(), player_client()
    game = win(winner, start(winner))
    assert report(first, game, reason="<b>too even</b>").status_code == 204
    assert queued(admin_client) == [game["id"]]
    assert [state(first, game), state(second, game)] == ["waiting", "none"]
    assert "&lt;b&gt;too even" in admin_client.get(f"{QUEUE}{game['id']}/change/").text
    assert screen_top_wins() == 1

    admin_client.post(f"{QUEUE}{game['id']}/decide/", {"keep": "on"})
    assert read(winner, game)["ranked"]
    assert report(first, game).status_code == 204
    assert (queued(admin_client), Report.objects.count()) == ([], 1)
    assert state(first, game) == "reviewed"
    report(second, game)
    assert queued(admin_client) == [game["id"]]


def test_only_anothers_ranked_win_that_the_reporter_may_watch_is_taken():
    owner, other = player_client(), guest_client()
    won = win(owner, start(owner))
    assert_problem(report(owner, won), 409, "not_reportable")
    assert_problem(report(other, won, reason="x" * 501), 400, "invalid")
    assert_problem(report(other, lose(owner, start(owner))), 409, "not_reportable")
    assert_problem(report(other, start(owner)), 404, "not_found")
    assert_problem(report(other, win(owner, start(owner, daily="today"))), 403, "daily_open")
    assert not Screening.objects.exists()


def test_staff_who_may_only_look_cannot_decide_and_others_cannot_look():
    winner = player_client()
    game = win(winner, start(winner))
    report(guest_client(), game)
    staff, client = make_player(), Client()
    staff.is_staff = True
    staff.save()
    client.force_login(staff)
    evidence, decide = (f"{QUEUE}{game['id']}/{page}/" for page in ("change", "decide"))
    assert [client.get(path).status_code for path in (QUEUE, evidence)] == [403, 403]
    staff.user_permissions.add(Permission.objects.get(codename="view_game"))
    assert "Void" not in client.get(evidence).text
    assert client.post(decide, {"void": "on"}).status_code == 403


def test_the_command_names_a_game_that_it_cannot_screen():
    with pytest.raises(CommandError, match="no finished game"):
        screen(str(uuid4()))


def test_a_guests_reports_follow_them_into_the_account_and_its_download(me, other):
    first, second = (win(other, start(other)) for _ in range(2))
    guest = guest_client()
    report(me, first, reason="mine")
    for game in (first, second):
        report(guest, game, reason="the guest's")
    guest.post(f"{API}/auth/login/", {"username": me.player.username, "password": PASSWORD})
    exported = json.loads(me.get(f"{API}/me/export/").getvalue())["reports"]
    assert [(each["game"], each["reason"]) for each in exported] == [
        (first["id"], "mine"),
        (second["id"], "the guest's"),
    ]
