import json
import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from rest_framework.test import APIClient

from accounts import services
from accounts.models import NameReport, Player, ReservedName
from accounts.names import validate_name
from tests.accounts.test_admin import edit, staff
from tests.accounts.test_login import login
from tests.accounts.test_register import register
from tests.support.factories import PASSWORD, guest_client, make_player, player_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db

REPORTS = "/admin/accounts/namereport/"
RESERVED = "That name is reserved."
ALIKE = "That name looks too like another player's."


def refusal(name):
    [reason] = assert_problem(register(username=name), 400, "invalid")["errors"]["username"]
    return reason


def report(client, name):
    return client.post(f"{API}/players/{name}/report/")


def decide(client, action):
    ids = list(NameReport.objects.values_list("pk", flat=True))
    client.post(REPORTS, {"action": action, "_selected_action": ids})


@pytest.mark.parametrize(
    "name", ["admin", "ADMIN", "\u0430dmin", "adm1n", "adrnin", "Ádmin_2", "m.o.d", "Surefoot"]
)
def test_a_reserved_name_is_refused_however_it_is_dressed(name):
    assert refusal(name) == RESERVED


def test_nobody_passes_for_a_guest():
    assert "kept for guests" in refusal("gu\u0435st-BraveOtter42")


@pytest.mark.parametrize(
    ("taken", "wanted"),
    [
        ("Sapper", "S\u0430pper"),
        ("cop", "\u0441\u043e\u0440"),
        ("bob", "\u0412\u041e\u0412"),
        ("Paul", "PauI"),
        ("IAN", "\u0456an"),
        ("Oleg", "0leg"),
        ("mine", "rnine"),
        ("Zoë", "Z\u03bf\u0451"),
    ],
)
def test_a_look_alike_of_a_name_is_refused(taken, wanted):
    make_player(taken)
    assert refusal(wanted) == ALIKE


def test_honest_names_stand_side_by_side():
    for name in ("badminton", "modest", "ano", "año", "Анна", "Anna", "扫雷", "a.b", "a_b", "2048"):
        assert register(username=name).status_code == 201


def test_accounts_whose_names_would_now_be_refused_keep_working(admin_client):
    for name in ("Paul", "PauI", "root"):
        player = make_player()
        player.username = name
        player.save()
        assert login(APIClient(), name, PASSWORD).json()["player"]["username"] == name
        assert edit(admin_client, player, is_private="on").status_code == 302


def test_staff_add_to_the_reserved_names(admin_client):
    for status in (302, 200):
        added = admin_client.post("/admin/accounts/reservedname/add/", {"name": "Club_Owner"})
        assert added.status_code == status
    assert {refusal(name) for name in ("club_0wner", "clubowner7")} == {RESERVED}


def test_a_reported_name_is_replaced_and_its_player_can_still_sign_in(client):
    rude, reporter = make_player("Rude"), player_client()
    for each in (reporter, reporter, player_client()):
        assert report(each, "rude").status_code == 204
    assert NameReport.objects.count() == 2
    assert len(json.loads(reporter.get(f"{API}/me/export/").getvalue())["reported_names"]) == 1

    client.force_login(staff("view_player"))
    assert "Rude" in client.get(REPORTS).text
    decide(client, "rename")
    assert NameReport.objects.count() == 2
    client.force_login(staff("change_player"))
    decide(client, "rename")
    rude.refresh_from_db()
    assert re.fullmatch(r"player-\d+", rude.username)
    assert not NameReport.objects.exists()
    assert login(APIClient(), "Rude", PASSWORD).json()["player"]["username"] == rude.username
    assert login(APIClient(), "Rude", "not it").status_code == 401
    assert reporter.get(f"{API}/players/Rude/").status_code == 404
    assert refusal("rude") == RESERVED


def test_staff_keep_a_name_and_cannot_rename_those_above_them(client):
    boss = staff(is_superuser=True)
    report(player_client(), boss.username)
    client.force_login(staff("change_player"))
    decide(client, "rename")
    assert NameReport.objects.count() == 1
    decide(client, "keep")
    assert not NameReport.objects.exists()
    assert Player.objects.get(pk=boss.pk).username == boss.username


def test_staff_choose_a_new_name_but_no_look_alike(admin_client):
    make_player("Paul")
    player = make_player("Rude")
    assert "looks too like" in edit(admin_client, player, username="PauI").text
    for new, old in (("Polite", "Rude"), ("Rude", "Polite")):
        edit(admin_client, player, username=new)
        assert (player.username, ReservedName.objects.get().name) == (new, old)


def test_only_an_account_reports_and_only_another_account():
    me, guest = player_client(), guest_client()
    assert_problem(report(guest, me.player.username), 403, "account_required")
    for name in (me.player.username, guest.player.username, "nobody"):
        assert_problem(report(me, name), 404, "not_found")


def test_a_guests_name_is_readable_and_grows_if_it_is_taken(monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda choices: choices[0])
    names = [services.create_guest().username for _ in range(2)]
    assert names == ["guest-AgileAlpaca10", "guest-AgileAlpaca100"]
    validate_name(names[0])


def test_the_migration_protects_the_names_that_were_there_before():
    make_player("Paul")
    Player.objects.update(username_look="")
    migration = import_module("accounts.migrations.0005_names_and_email")
    migration.note_looks(apps, connection.schema_editor())
    assert refusal("PauI") == ALIKE
