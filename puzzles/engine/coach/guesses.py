"""Finds what a win took on trust."""

from collections.abc import Iterable

from puzzles.engine.coach.judging import Judge
from puzzles.engine.coach.results import MoveVerdict
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play

GUESSES = (MoveVerdict.NEEDLESS_GUESS, MoveVerdict.FORCED_GUESS)


def guessed_cells(play: Play, moves: Iterable[Move], work: int) -> CellSet:
    """The cells of a won game that were opened, or won with as flags, before they were provable.

    What `work` does not reach gets the benefit of the doubt.
    """
    if not play.variant.opens_cells:
        return 0
    judge = Judge(play.view(), play.variant, work)
    is_first_given = play.board.start is not None
    guessed = 0
    for move in moves:
        view, is_given = play.view(), is_first_given and not play.opened
        changed = play.apply(move)
        index = play.geometry.index(move.cell)
        aimed_at = {Action.REVEAL: 1 << index, Action.CHORD: play.geometry.around(index)}
        opened = changed & aimed_at.get(move.action, 0)
        if opened and not is_given and judge.judge(view, opened, 0) in GUESSES:
            guessed |= opened & ~judge.knowledge.safe
    # Trying flags until the game ends risks nothing, and would otherwise pass for reasoning.
    if play.opened != play.board.safe and judge.judge(play.view(), 0, play.flags) in GUESSES:
        guessed |= play.flags & ~judge.knowledge.mines
    return guessed
