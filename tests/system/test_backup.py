"""Backing up a server on which games were played, and restoring it to both databases."""

import gzip
import stat
from contextlib import contextmanager

import httpx
import pytest

from harness.server import Server
from harness.traffic import Player, playing, query
from harness.waiting import wait_until

DAILY = "backups/daily-*"
# Read through the ORM, and so by other code than the backup's.
EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    for row in model._base_manager.values():
        print(model._meta.label, json.dumps(row, sort_keys=True, default=repr))
"""
STAFF = """
from django.contrib.sessions.backends.db import SessionStore
staff = Player.objects.create_user("Zoë", is_staff=True)
staff.user_permissions.set(Permission.objects.all()[3:6])
staff.tokens.create(digest="0", name='"quoted"\\u2028\\\\ 💣')
SessionStore().create()
from datetime import timedelta
Shelf.objects.update(last_took=timedelta(days=1, microseconds=5))
"""


def every_row(server):
    return sorted(server.shell(EVERY_ROW).splitlines())


@contextmanager
def stopped_server(settings=None):
    server = Server(settings)
    try:
        yield server
    finally:
        server.__exit__()


@pytest.fixture(scope="module")
def source():
    """A stopped server, with `during.gz` taken in the middle of play and `after.gz` at the end."""
    with Server({"SUREFOOT_HOLD_ABOVE_BBBV_PER_S": "100000"}) as server:
        players = [Player(server), Player(server)]
        players[0].request("POST", "auth/register/", {"username": "ada", "password": "long enough"})
        with playing(players, interval=0.02):
            wait_until(lambda: all(len(player.answered) > 2 for player in players), "some wins")
            server.manage("backup", "during.gz")
        wait_until(lambda: any(server.data_dir.glob(DAILY)), "the daily backup")
        server.player = Player(server, "expert")
        server.player.move()
        server.stop()
        server.shell(STAFF)
        server.manage("backup", "after.gz")
        server.backup = str(server.folder / "after.gz")
        server.rows = every_row(server)
        yield server


def test_the_source_holds_every_kind_of_data(source):
    models = {row.partition(" ")[0] for row in source.rows}
    assert models >= {"games.Batch", "leaderboards.Best", "puzzles.Daily", "sessions.Session"}
    assert stat.S_IMODE((source.folder / "after.gz").stat().st_mode) == 0o600


def test_a_backup_restores_and_overwrites_players_only_when_told_to(source):
    with stopped_server() as target:
        target.manage("restore", str(source.folder / "during.gz"))
        games = query(target, "SELECT id, seq FROM games_game WHERE seq > 0")
        batches = query(target, "SELECT game_id, count(*) FROM games_batch GROUP BY game_id")
        assert sorted(games) == sorted(batches) != []

        assert "--replace" in target.manage("restore", source.backup, check=False).stderr
        target.manage("restore", source.backup, "--replace")
        assert every_row(target) == source.rows


def test_sqlite_moves_to_postgresql_whole_and_play_goes_on(source, postgres_server):
    with stopped_server({"DATABASE_URL": postgres_server.create_database()}) as target:
        target.manage("restore", source.backup)
        assert every_row(target) == source.rows

        target.manage("backup", "postgres.gz")
        with stopped_server({"DATABASE_URL": postgres_server.create_database()}) as copy:
            copy.manage("restore", str(source.folder / "during.gz"))
            copy.manage("restore", str(target.folder / "postgres.gz"), "--replace")
            assert every_row(copy) == source.rows

        target.start()
        game = source.player.game
        answer = httpx.post(
            f"{target.url}/api/v1/games/{game['id']}/moves/",
            json={"seq": 1, "moves": [{"action": "chord", **game["start"]}]},
            headers={"Authorization": f"Bearer {source.player.token}"},
        ).json()
        assert (answer["seq"], answer["board"]) == (2, game["board"])
        # New rows get ids that the restored ones do not have.
        Player(target).move()


def test_a_file_that_is_cut_short_changes_nothing(source):
    whole = (source.folder / "during.gz").read_bytes()
    (source.folder / "cut.gz").write_bytes(whole[:-200])
    refusal = source.manage("restore", "cut.gz", "--replace", check=False)
    assert (
        refusal.stderr
        == "CommandError: The file is cut short, damaged, or not a Surefoot backup.\n"
    )
    assert every_row(source) == source.rows


def test_a_backup_from_a_newer_version_is_refused(source):
    text = gzip.decompress((source.folder / "after.gz").read_bytes())
    newer = text.replace(b'"migrations": [', b'"migrations": [["games", "0099_later"], ', 1)
    (source.folder / "newer.gz").write_bytes(gzip.compress(newer))
    assert "newer Surefoot" in source.manage("restore", "newer.gz", "--replace", check=False).stderr


def test_a_backup_from_an_older_version_is_restored_and_migrated():
    with stopped_server() as old, stopped_server() as new:
        old.manage("migrate", "accounts")
        old.shell("Player.objects.create_user('early')")
        old.manage("backup", "old.gz")
        new.manage("restore", str(old.folder / "old.gz"))
        assert query(new, "SELECT username FROM accounts_player") == [("early",)]
        assert query(new, "SELECT count(*) FROM games_game") == [(0,)]


def test_a_backup_never_overwrites_a_file(source):
    assert "already exists" in source.manage("backup", "during.gz", check=False).stderr


def test_a_backup_keeps_no_writer_waiting(source):
    code = """
import sqlite3
from django.db import connection
from config.database.backup import stream_backup
pieces = stream_backup()
next(pieces)
assert connection.connection.in_transaction
other = sqlite3.connect(connection.settings_dict["NAME"], timeout=0)
other.execute("BEGIN IMMEDIATE")
print(other.in_transaction)
pieces.close()
"""
    assert source.shell(code) == "True"


def test_the_server_made_a_backup_of_its_own_that_restores(source):
    with stopped_server() as target:
        target.manage("restore", str(max(source.data_dir.glob(DAILY))))
        assert query(target, "SELECT count(*) FROM auth_permission") > [(0,)]
