"""Why an answer was right or wrong."""

from typing import Any, NamedTuple

from games.training.models import Attempt
from puzzles.drills.explaining import Explanation, explanation_about
from puzzles.drills.models import Drill
from puzzles.engine.coach import COACH_VERSION
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import MINE, SAFE
from puzzles.engine.rules.moves import Action


class Feedback(NamedTuple):
    """The coach's parts are as they are stored, in no language yet."""

    hint: dict[str, Any]
    # For the wrong mark on a provable cell.
    objection: dict[str, Any] | None = None
    # For a guess: a layout that fits the screen, and in which the answer is false.
    counterexample: list[str] | None = None


def feedback_on(attempt: Attempt) -> Feedback:
    drill = attempt.drill
    if attempt.row is None or attempt.col is None:
        return Feedback(_own_step(drill)["hint"])
    question, cell = drill.question, Cell(attempt.row, attempt.col)
    view, bit = question.view, question.view.geometry.bit(cell)
    if not bit & question.provable:
        mines = question.counterexample(bit, attempt.action == Action.FLAG) or 0
        layout = view.geometry.draw(mines, MINE, SAFE).split("\n")
        return Feedback(_own_step(drill)["hint"], counterexample=layout)
    is_own = list(cell) in drill.step
    told = _own_step(drill) if is_own else explanation_about(view, drill.rules, cell)
    about_it = (each for each in told["objections"] if Cell(**each["cell"]) == cell)
    return Feedback(told["hint"], None if attempt.correct else next(about_it, None))


def _own_step(drill: Drill) -> Explanation:
    if drill.explanation["version"] != COACH_VERSION:
        drill.explanation = explanation_about(
            drill.question.view, drill.rules, Cell(*drill.step[0])
        )
        hint = drill.explanation["hint"]
        drill.step = [
            [cell["row"], cell["col"]] for cell in hint["safe"] + hint["mines"]
        ] or drill.step
        Drill.objects.filter(pk=drill.pk).update(explanation=drill.explanation, step=drill.step)
    explanation: Explanation = drill.explanation
    return explanation
