import json
from random import Random

import pytest

from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.constraints import MINE_TOTAL, ClueSource, SourceKind
from puzzles.engine.rules.proof import InvalidProof, Proof, ProofStep
from puzzles.engine.variants import QUICK_DAILY_KINDS

STORED = {"format": 1, "rows": 4, "cols": 6, "steps": ["n7 r2;12 13;17", "c5 t0;;23"]}


def test_the_stored_format_does_not_change():
    grid = Grid.of(4, 6)
    number = ClueSource(SourceKind.NUMBER, grid.index(Cell(1, 1)))
    safe = grid.set_of([Cell(2, 0), Cell(2, 1)])
    steps = (
        ProofStep((number, ClueSource(SourceKind.ROW, 2)), safe, grid.bit(Cell(2, 5))),
        ProofStep((ClueSource(SourceKind.COLUMN, 5), MINE_TOTAL), 0, grid.bit(Cell(3, 5))),
    )
    assert Proof(grid, steps).to_json() == STORED
    assert Proof.from_json(STORED) == Proof(grid, steps)


@pytest.mark.parametrize("kind", QUICK_DAILY_KINDS, ids=str)
def test_a_proof_survives_json(kind):
    proof = generate(kind, Random(1)).proof
    assert Proof.from_json(json.loads(json.dumps(proof.to_json()))) == proof


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"rows": 10**9},
        {"cols": 0},
        {"steps": None},
        *({"steps": [step]} for step in (7, "n7;1", "z7;1;", "n;1;", "n7;24;", "n7;-1;", "n7;a;")),
    ],
)
def test_a_damaged_proof_is_refused(change):
    with pytest.raises(InvalidProof):
        Proof.from_json(STORED | change)
