"""Explains a loss from the position before it."""

from dataclasses import replace

from puzzles.engine.coach.choosing import WORK_ON_COUNTING
from puzzles.engine.coach.english import count, percent, place, verb
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.coach.results import Hint, JudgedMove, Loss, Verdict
from puzzles.engine.constraints import constraints_of
from puzzles.engine.grid import Cell, CellSet, indices
from puzzles.engine.moves import FLAG, Action, Move
from puzzles.engine.solver import Budget
from puzzles.engine.solver.steps import easy_steps
from puzzles.engine.variants import Variant
from puzzles.engine.view import View


def explain_loss(
    knowledge: Knowledge, variant: Variant, move: Move, judged: JudgedMove, hit: Cell
) -> Loss:
    view = knowledge.view
    grid, mine = view.grid, view.grid.bit(hit)
    budget = Budget(WORK_ON_COUNTING)
    knowledge.deduce(grid.all, budget)
    if knowledge.can_count:
        knowledge.settle(grid.all, budget)
    safe = knowledge.safe & ~view.opened
    hint = step_about(view, variant, hit, mine & knowledge.mines or safe)
    safe |= grid.set_of(hint.safe)
    mines = knowledge.mines | grid.set_of(hint.mines)

    opened = "that the chord opened" if move.action is Action.CHORD else "opened"
    notes = ["The chord trusted a wrong flag."] * (move.action is Action.CHORD)
    if mine & mines:
        depth = "" if hit in hint.mines else ", though it took more than one step to see"
        notes.append(f"The cell {opened}, at {place(hit)}, was provably a mine{depth}.")
    elif judged.verdict is Verdict.UNKNOWN:
        notes.append(f"The search reached its limit before the cell {opened} could be judged.")
    else:
        risk = judged.mine_probability
        odds = f": its chance of being a mine was {percent(risk)}" if risk else ""
        notes.append(f"Nothing proved the cell {opened}, at {place(hit)}{odds}.")
    if size := safe.bit_count():
        notes.append(f"{count(size, 'other cell')} {verb('were', size)} provably safe.")
    elif judged.verdict is Verdict.FORCED_GUESS:
        notes.append(f"No cell was provably safe, so a guess was needed.{_best_odds(judged, hint)}")
    rows = view.text.split("\n")
    return Loss(
        judged.index, hit, rows, (*grid.cells(safe),), (*grid.cells(mines),), " ".join(notes), hint
    )


def step_about(view: View, variant: Variant, near: Cell, cells: CellSet) -> Hint:
    """A hint about these cells, taking as seen the plain mines that many players never flag."""
    symbols = list(view.text)
    for step in easy_steps(constraints_of(view)):
        for index in indices(step.mines & ~cells):
            symbols[index] = FLAG
    return find_hint(replace(view, text="".join(symbols)), variant, near=near, about=cells)


def _best_odds(judged: JudgedMove, hint: Hint) -> str:
    if judged.mine_probability is None or not (hint.guess and hint.guess.exact):
        return ""
    if hint.guess.mine_probability < judged.mine_probability:
        return f" The best odds were {percent(hint.guess.mine_probability)}."
    return " No cell had better odds: that was bad luck."
