"""Holds today's code to the first release. `record.py` wrote the files in `21f621a/`."""

import gzip
from pathlib import Path

FOLDER = Path(__file__).with_name("21f621a")


def released(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())
