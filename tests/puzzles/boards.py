"""Proved boards for tests, the same in every run."""

from functools import cache
from random import Random

from puzzles.engine.generator import generate
from puzzles.engine.variants import KINDS
from puzzles.models import Puzzle

KIND = {str(kind): kind for kind in KINDS}
EASY = KIND["tametsi beginner easy"]
MEDIUM = KIND["noguess beginner medium"]
TENTAIZU = KIND["tentaizu standard medium"]


@cache
def verified(kind=EASY, seed=0):
    return generate(kind, Random(seed))


def store(kind=EASY, state=Puzzle.State.POOLED, seed=0):
    puzzle = Puzzle.from_verified(kind, verified(kind, seed), state)
    puzzle.save()
    return puzzle


def state_of(puzzle):
    return Puzzle.objects.get(pk=puzzle.pk).state
