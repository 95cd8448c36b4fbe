"""Holds today's code to the releases. `record.py` wrote the files in the folder of each."""

import gzip
from pathlib import Path

RELEASES = ("21f621a", "b0af0d5")


def path_of(name, release=RELEASES[-1]):
    return Path(__file__).with_name(release) / f"{name}.gz"


def released(name, release=RELEASES[-1]):
    return gzip.decompress(path_of(name, release).read_bytes())


def install_database(server, release):
    server.data_dir.mkdir()
    (server.data_dir / "surefoot.sqlite3").write_bytes(released("surefoot.sqlite3", release))
