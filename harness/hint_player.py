"""A player who does nothing but follow hints."""

from collections.abc import Iterator
from time import process_time
from typing import NamedTuple

from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.results import Hint
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play


class Taken(NamedTuple):
    hint: Hint
    seconds: float  # of CPU time


def take_hint(play: Play, near: Cell | None = None) -> Taken:
    began = process_time()
    hint = find_hint(
        play.view(), play.variant, near=near, first_reveal_is_safe=not play.board.mines
    )
    return Taken(hint, process_time() - began)


def moves_for(play: Play, hint: Hint) -> list[Move]:
    """What the hint says to do."""
    take_safe = Action.REVEAL if play.variant.opens_cells else Action.SAFE
    return [
        *(Move(Action.CLEAR, cell) for cell in hint.wrong_flags),
        *(Move(Action.FLAG, cell) for cell in hint.mines),
        *(Move(take_safe, cell) for cell in hint.safe),
    ]


def follow_hints(play: Play) -> Iterator[Taken]:
    """Each hint, before it is followed, until the game ends or a hint proves nothing."""
    near = None
    while not play.is_over:
        taken = take_hint(play, near)
        yield taken
        moves = moves_for(play, taken.hint)
        if not moves:
            return
        for move in moves:
            if not play.is_over:
                play.apply(move)
        near = moves[-1].cell
