"""Explains a loss from the position before it."""

from dataclasses import replace

from puzzles.engine.coach.choosing import WORK_ON_COUNTING, Chooser
from puzzles.engine.coach.english import count, percent, verb
from puzzles.engine.coach.hints import advise, find_hint
from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.coach.naming import Naming
from puzzles.engine.coach.results import Hint, JudgedMove, Loss, MoveVerdict
from puzzles.engine.geometry.grid import Cell, CellSet, indices
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.moves import FLAG, Action, Move
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget
from puzzles.engine.solver.steps import easy_steps


class Inquest:
    """Searches the position once, and can then tell the loss for a board drawn either way."""

    def __init__(
        self, knowledge: Knowledge, variant: Ruleset, move: Move, judged: JudgedMove, hit: Cell
    ) -> None:
        self._view = view = knowledge.view
        self._judged, self._hit = judged, hit
        self._is_chord = move.action is Action.CHORD
        grid = view.geometry
        budget = Budget(WORK_ON_COUNTING)
        knowledge.deduce(grid.all, budget)
        if knowledge.can_count:
            knowledge.settle(grid.all, budget)
        self._safe, self._mines = knowledge.safe & ~view.opened, knowledge.mines

        mine = grid.bit(hit) & self._mines
        trusted = view.flags & grid.around(grid.index(move.cell)) if self._is_chord else 0
        about = mine | trusted & self._safe or self._safe
        seen = _with_plain_mines(view, but=mine)
        self._simplest = advise(Chooser(seen, hit, about, simplest=True), variant)
        is_shown = not mine or hit in self._simplest(Naming(view)).mines
        self._of_the_mine = None if is_shown else advise(Chooser(seen, hit, mine), variant)

    def loss(self, *, turned: bool) -> Loss:
        view, hit = self._view, self._hit
        grid = view.geometry
        # One naming, so that a letter means the same cell throughout.
        naming = Naming(view, turned=turned)
        where = naming.place(hit)
        hint = self._simplest(naming)
        hint = replace(hint, tags=naming.tags)
        mine_hint = self._of_the_mine(naming) if self._of_the_mine else None
        if mine_hint and hit not in mine_hint.mines:
            mine_hint = None
        safe = self._safe | grid.set_of(hint.safe)
        mines = self._mines | grid.set_of(hint.mines)

        opened = "that the chord opened" if self._is_chord else "opened"
        notes = ["The chord trusted a wrong flag."] * self._is_chord
        if grid.bit(hit) & mines:
            is_one_step = hit in hint.mines or mine_hint
            depth = "" if is_one_step else ", though it took more than one step to see"
            notes.append(f"The cell {opened}, at {where}, was provably a mine{depth}.")
        elif self._judged.verdict is MoveVerdict.UNKNOWN:
            notes.append(f"The search reached its limit before the cell {opened} could be judged.")
        else:
            risk = self._judged.mine_probability
            odds = f": its chance of being a mine was {percent(risk)}" if risk else ""
            notes.append(f"Nothing proved the cell {opened}, at {where}{odds}.")
        if size := safe.bit_count():
            notes.append(f"{count(size, 'other cell')} {verb('were', size)} provably safe.")
        elif self._judged.verdict is MoveVerdict.FORCED_GUESS:
            best = _best_odds(self._judged, hint)
            notes.append(f"No cell was provably safe, so a guess was needed.{best}")
        return Loss(
            self._judged.index,
            hit,
            view.text.split("\n"),
            tuple(grid.cells(safe)),
            tuple(grid.cells(mines)),
            " ".join(notes),
            hint,
            mine_hint,
        )


def step_about(view: View, variant: Ruleset, near: Cell, cells: CellSet) -> Hint:
    """A hint about these cells, taking as seen the plain mines that many players never flag."""
    return find_hint(_with_plain_mines(view, but=cells), variant, near=near, about=cells)


def _with_plain_mines(view: View, but: CellSet) -> View:
    symbols = list(view.text)
    for step in easy_steps(constraints_of(view)):
        for index in indices(step.mines & ~but):
            symbols[index] = FLAG
    return replace(view, text="".join(symbols))


def _best_odds(judged: JudgedMove, hint: Hint) -> str:
    if judged.mine_probability is None or not (hint.guess and hint.guess.exact):
        return ""
    if hint.guess.mine_probability < judged.mine_probability:
        return f" The best odds were {percent(hint.guess.mine_probability)}."
    return " No cell had better odds: that was bad luck."
