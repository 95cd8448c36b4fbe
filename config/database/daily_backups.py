"""The backups that `serve` keeps of an SQLite site: one for each of the last few days."""

import errno
import fcntl
import logging
import os
import shutil
from collections.abc import Generator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from config.data_folder import make_private_folder
from config.database.backup import DRAFT_PREFIX, save_backup, stream_backup

logger = logging.getLogger(__name__)

# Other files in the folder are the operator's, and are left alone.
NAMES = "daily-????-??-??.jsonl.gz"
# Play needs the disk more than backups do.
KEEP_FREE_BYTES = 500_000_000


def age_of_last() -> timedelta | None:
    """None if there is no daily backup."""
    if not (kept := _kept()):
        return None
    return timezone.now() - datetime.fromtimestamp(kept[-1].stat().st_mtime, UTC)


def bytes_kept() -> int:
    return sum(path.stat().st_size for path in _kept())


def keep_up() -> None:
    """Make today's backup unless it exists. The newest never goes before it has a successor."""
    folder = make_private_folder(settings.BACKUP_DIR)
    with (folder / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for left_by_a_crash in folder.glob(f"{DRAFT_PREFIX}*"):
            shutil.rmtree(left_by_a_crash)
        # The database may have grown into the room since.
        while not _has_room() and _remove_oldest(keeping=1):
            pass
        path = folder / f"daily-{timezone.now():%Y-%m-%d}.jsonl.gz"
        if not path.exists():
            _save(path)
        while _remove_oldest(keeping=settings.DAILY_BACKUPS):
            pass


def _save(path: Path) -> None:
    try:
        save_backup(path, _while_there_is_room())
    except OSError as error:
        logger.error("Today's backup could not be made: %s.", error.strerror)


def _while_there_is_room() -> Generator[bytes, None, None]:
    with closing(stream_backup()) as pieces:
        for piece in pieces:
            while not _has_room():
                if not _remove_oldest(keeping=1):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            yield piece


def _has_room() -> bool:
    return shutil.disk_usage(settings.BACKUP_DIR).free > KEEP_FREE_BYTES


def _remove_oldest(keeping: int) -> bool:
    if spare := _kept()[:-keeping]:
        spare[0].unlink()
    return bool(spare)


def _kept() -> list[Path]:
    """Oldest first."""
    return sorted(settings.BACKUP_DIR.glob(NAMES))
