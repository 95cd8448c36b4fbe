"""Explains a loss from the position before it."""

from dataclasses import replace

from puzzles.engine.coach.choosing import WORK_ON_COUNTING, Chooser
from puzzles.engine.coach.hints import advise, find_hint
from puzzles.engine.coach.knowledge import Knowledge
from puzzles.engine.coach.naming import Naming, chance
from puzzles.engine.coach.results import Hint, JudgedMove, Loss, Message, MoveVerdict, say
from puzzles.engine.geometry.grid import Cell, CellSet, indices
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.moves import FLAG, Action, Move
from puzzles.engine.rules.ruleset import Ruleset
from puzzles.engine.rules.view import View
from puzzles.engine.solver import Budget
from puzzles.engine.solver.steps import easy_steps


def loss_of(
    knowledge: Knowledge, variant: Ruleset, move: Move, judged: JudgedMove, hit: Cell
) -> Loss:
    view, chord = knowledge.view, move.action is Action.CHORD
    geometry = view.geometry
    budget = Budget(WORK_ON_COUNTING)
    knowledge.deduce(geometry.all, budget)
    if knowledge.can_count:
        knowledge.settle(geometry.all, budget)
    safe, mine = knowledge.safe & ~view.opened, geometry.bit(hit) & knowledge.mines
    trusted = view.flags & geometry.around(geometry.index(move.cell)) if chord else 0

    # One naming, so that a letter means the same cell throughout.
    seen = _with_plain_mines(view, but=mine)
    naming = Naming(seen)
    place = naming.place(geometry.index(hit))
    hint = advise(Chooser(seen, hit, mine | trusted & safe or safe, simplest=True), variant, naming)
    mine_hint = None
    if mine and hit not in hint.mines:
        another = advise(Chooser(seen, hit, mine), variant, naming)
        mine_hint = another if hit in another.mines else None
    safe |= geometry.set_of(hint.safe)
    mines = knowledge.mines | geometry.set_of(hint.mines)

    text = [say("loss-wrong-flag")] if chord else []
    if geometry.bit(hit) & mines:
        key = "loss-mine" if hit in hint.mines or mine_hint else "loss-deep-mine"
        text.append(say(key, chord=chord, place=place))
    elif judged.verdict is MoveVerdict.UNKNOWN:
        text.append(say("loss-unknown", chord=chord))
    elif risk := judged.mine_probability:
        text.append(say("loss-risked", chord=chord, place=place, chance=chance(risk)))
    else:
        text.append(say("loss-unproved", chord=chord, place=place))
    if safe:
        text.append(say("loss-others-safe", count=safe.bit_count()))
    elif judged.verdict is MoveVerdict.FORCED_GUESS:
        text += [say("loss-forced"), *_best_odds(judged, hint)]
    cells = tuple(geometry.cells(safe)), tuple(geometry.cells(mines))
    return Loss(judged.index, hit, view.text.split("\n"), *cells, tuple(text), hint, mine_hint)


def step_about(view: View, variant: Ruleset, near: Cell, cells: CellSet) -> Hint:
    """A hint about these cells, taking as seen the plain mines that many players never flag."""
    return find_hint(_with_plain_mines(view, but=cells), variant, near=near, about=cells)


def _with_plain_mines(view: View, but: CellSet) -> View:
    symbols = list(view.text)
    for step in easy_steps(constraints_of(view)):
        for index in indices(step.mines & ~but):
            symbols[index] = FLAG
    return replace(view, text="".join(symbols))


def _best_odds(judged: JudgedMove, hint: Hint) -> list[Message]:
    if judged.mine_probability is None or not (hint.guess and hint.guess.exact):
        return []
    if hint.guess.mine_probability < judged.mine_probability:
        return [say("loss-best-odds", chance=chance(hint.guess.mine_probability))]
    return [say("loss-bad-luck")]
