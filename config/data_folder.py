"""The data folder. It holds mines and secrets, so only its owner may look inside."""

import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path


def make_private_folder(folder: Path) -> Path:
    if not folder.is_dir():
        make_private_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


@cache
def stored_secret(folder: Path) -> str:
    path = make_private_folder(folder) / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            # Unlike a rename, a link never replaces the key of a process that came first.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()
