"""Proved boards of a size that a player chose. They are quick to make, so none is pooled."""

import sys
from contextlib import suppress
from http import HTTPStatus
from random import SystemRandom
from time import monotonic

from django.utils.translation import gettext
from rest_framework.exceptions import APIException

from puzzles.engine.generation.sized import make_sized, sure_count
from puzzles.engine.generation.verification import verify
from puzzles.engine.geometry.grid import Grid
from puzzles.engine.solver import Budget, OutOfBudget
from puzzles.engine.variants import CUSTOM, Variant
from puzzles.models import Puzzle
from puzzles.pool.waiting import PoolEmpty

# Up to the sure count a board takes a small part of its time, unless the machine is overloaded.
SURE_SECONDS = 10
DENSE_SECONDS = 1.5


class TooDense(APIException):
    status_code = HTTPStatus.BAD_REQUEST
    default_code = "too_dense"

    def __init__(self, mines: int) -> None:
        self.extra = {"mines": mines}
        words = gettext("No such board was found that needs no guess. Try %(mines)d mines.")
        super().__init__(words % self.extra)


def puzzle_of_size(variant: Variant, grid: Grid, mines: int) -> Puzzle:
    """An unsaved row for a new, proved board. Raises TooDense."""
    sure = sure_count(grid)
    seconds = SURE_SECONDS if mines <= sure else DENSE_SECONDS
    budget = Budget(sys.maxsize, monotonic() + seconds)
    with suppress(OutOfBudget):
        verdict = verify(variant, make_sized(variant, grid, mines, SystemRandom(), budget))
        if verdict.solvable:
            return Puzzle.from_verdict(variant, CUSTOM, verdict, Puzzle.State.DEALT)
    raise TooDense(sure) if mines > sure else PoolEmpty()
