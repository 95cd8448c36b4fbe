"""The campaign: fixed Tessera boards, shipped as pictures with their proofs."""

import json
from collections.abc import Mapping
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Proof, Verified
from puzzles.engine.variants import VARIANTS, Kind

DATA = Path(__file__).with_name("boards.json")
VARIANT = VARIANTS["tessera"]


class Stage(NamedTuple):
    slug: str  # never changes, since players' progress hangs on it
    chapter: str
    title: str
    sentence: str
    kind: Kind  # a teaching board is smaller and easier than its kind's pooled boards
    verified: Verified


@cache
def campaign() -> tuple[Stage, ...]:
    """In playing order."""
    return tuple(map(read_stage, json.loads(DATA.read_text(encoding="utf-8"))))


def read_stage(stored: Mapping[str, Any]) -> Stage:
    board, grade = sketch(**stored["board"]), Grade(stored["grade"])
    level = next((level for level in VARIANT.levels if level.fits(board)), VARIANT.levels[0])
    proof = Proof.from_json(stored["proof"], board.geometry)
    verified = Verified(board, grade, proof, bbbv(board), stored["stalls"], stored["hard_stalls"])
    slug, chapter, title, sentence = itemgetter("slug", "chapter", "title", "sentence")(stored)
    return Stage(slug, chapter, title, sentence, Kind(VARIANT, level, grade), verified)
