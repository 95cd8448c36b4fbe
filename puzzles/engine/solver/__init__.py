"""Deduction. `find_steps` works from what a player sees; `Sweep` solves a whole board quickly."""

from puzzles.engine.solver.budget import Budget, OutOfBudget
from puzzles.engine.solver.search import find_steps
from puzzles.engine.solver.steps import Step
from puzzles.engine.solver.sweep import Sweep

__all__ = ["Budget", "OutOfBudget", "Step", "Sweep", "find_steps"]
