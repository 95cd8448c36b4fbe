import os
import stat
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import time_machine

from accounts.models import Player
from config.database import backup, daily_backups
from config.database.daily_backups import KEEP_FREE_BYTES, age_of_last, keep_up
from tests.support.factories import make_player

pytestmark = [pytest.mark.sqlite, pytest.mark.django_db]

NOW = datetime(2030, 5, 20, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    settings.BACKUP_DIR, settings.DAILY_BACKUPS = tmp_path / "backups", 3
    disk_with_room_for(10**9, settings.BACKUP_DIR, monkeypatch)
    with time_machine.travel(NOW, tick=False):
        yield settings.BACKUP_DIR


def disk_with_room_for(size, folder, monkeypatch):
    def usage(path):
        used = sum(each.stat().st_size for each in folder.glob("daily-*"))
        return SimpleNamespace(free=KEEP_FREE_BYTES + size - used)

    monkeypatch.setattr(daily_backups.shutil, "disk_usage", usage)


def made_on(folder, *days):
    folder.mkdir(exist_ok=True)
    for day in days:
        path = folder / f"daily-2030-05-{day}.jsonl.gz"
        path.write_bytes(bytes(100_000))
        os.utime(path, (0, NOW.replace(day=day).timestamp()))


def days_in(folder):
    return sorted(int(path.name[14:16]) for path in folder.glob("daily-*"))


def test_one_private_backup_is_made_a_day(folder):
    assert age_of_last() is None
    keep_up()
    (path,) = folder.glob("daily-*")
    first = path.read_bytes()
    make_player()
    keep_up()
    assert path.read_bytes() == first
    assert [stat.S_IMODE(each.stat().st_mode) for each in (folder, path)] == [0o700, 0o600]


def test_the_oldest_go_with_what_a_crash_left_but_not_the_operators_own(folder):
    made_on(folder, 16, 17, 18, 19)
    (folder / ".backup-abc").mkdir()
    (folder / "before-upgrade.jsonl.gz").touch()
    keep_up()
    assert days_in(folder) == [18, 19, 20]
    assert [path.name[:6] for path in folder.glob("*b[ae]*")] == ["before"]


@pytest.mark.parametrize(("room", "kept"), [(150_000, [19, 20]), (0, [19])])
def test_backups_give_way_to_play_but_for_the_newest(folder, monkeypatch, caplog, room, kept):
    made_on(folder, 17, 18, 19)
    disk_with_room_for(room, folder, monkeypatch)
    keep_up()
    assert days_in(folder) == kept
    assert ("No space left" in caplog.text) == (room == 0)
    assert not any(folder.glob(".backup-*"))


def test_a_backup_that_does_not_read_back_replaces_none(folder, monkeypatch):
    made_on(folder, 17, 18, 19)
    monkeypatch.setattr(daily_backups, "stream_backup", lambda: (piece for piece in [b"noise"]))
    with pytest.raises(backup.CommandError):
        keep_up()
    assert days_in(folder) == [17, 18, 19]


def test_the_admin_tells_the_age_of_the_last(folder, client, settings):
    client.force_login(Player.objects.create(username="staff", is_staff=True))
    assert "no backup yet" in client.get("/admin/").text
    made_on(folder, 17)
    assert age_of_last() == timedelta(days=3)
    page = client.get("/admin/").text
    assert "made 3\xa0days ago" in page
    assert "errornote" in page
    made_on(folder, 19)
    assert "errornote" not in client.get("/admin/").text
    settings.DAILY_BACKUPS = 0
    assert "makes no backups" in client.get("/admin/").text
