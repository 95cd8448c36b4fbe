"""Ready-made boards of the slow kinds, so that no test waits for a search.

`sample("tessera beginner medium")` is a board of that kind, and `TILED["hexagons"]` the kind and
the board of a beginner Tessera on that tiling.
"""

import json
from functools import cache
from pathlib import Path

from puzzles.engine.generation.verification import admit
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation.records import restore_board
from puzzles.engine.variants import SLOW_KINDS

KIND = {str(kind): kind for kind in SLOW_KINDS}
_LINES = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
_STORED = [json.loads(line) for line in _LINES]


def _read(stored):
    kind, start = KIND[stored["kind"]], stored["start"] and Cell(*stored["start"])
    clues = [Cell(*clue) for clue in stored["clues"]]
    _, verified = admit(
        kind.variant, restore_board(stored["layout"], start, clues, stored["shape"])
    )
    return kind, verified


@cache
def sample(kind):
    return _read(next(stored for stored in _STORED if stored["kind"] == str(kind)))[1]


TILED = {each["tiling"]: _read(each) for each in _STORED if " beginner " in each["kind"]}
