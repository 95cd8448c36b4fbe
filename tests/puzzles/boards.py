"""Proved boards for tests, the same in every run."""

from functools import cache
from random import Random

from puzzles.engine.generation.generator import generate
from puzzles.engine.variants import ALL_KINDS
from puzzles.models import Puzzle
from tests.puzzles.engine.samples import sample

KIND = {str(kind): kind for kind in ALL_KINDS}
EASY = KIND["tametsi beginner easy"]
MEDIUM = KIND["noguess beginner medium"]
TENTAIZU = KIND["tentaizu standard medium"]
TESSERA = KIND["tessera beginner medium"]
TESSERA_DAILY = KIND["tessera intermediate hard"]
FIENDISH = KIND["tametsi intermediate fiendish"]


@cache
def verified(kind=EASY, seed=0):
    return sample(kind) if kind.is_slow else generate(kind, Random(seed))


def store(kind=EASY, state=Puzzle.State.POOLED, seed=0):
    puzzle = Puzzle.from_verified(kind, verified(kind, seed), state)
    puzzle.save()
    return puzzle


def state_of(puzzle):
    return Puzzle.objects.get(pk=puzzle.pk).state
