"""What the coach says of a drill. Its own step is stored, so most answers need no search."""

from typing import Any

from puzzles import wording
from puzzles.engine.coach import COACH_VERSION
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.results import Hint
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.training.drills import objections_to

Explanation = dict[str, Any]


def explanation_of(view: View, hint: Hint) -> Explanation:
    """As it is stored, in no language yet."""
    return {
        "version": COACH_VERSION,
        "hint": wording.as_json(hint),
        "objections": wording.as_json(objections_to(view, hint)),
    }


def explanation_about(view: View, variant: Ruleset, cell: Cell) -> Explanation:
    """Of the step that proves this cell, or else of the first step on the way to it."""
    return explanation_of(view, find_hint(view, variant, near=cell, about=view.geometry.bit(cell)))
