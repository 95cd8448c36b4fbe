"""What a game's clicks were, and how many of them got it anywhere."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play


class Clicks(NamedTuple):
    reveals: int
    flags: int  # every mark that was set or cleared: they are all secondary clicks
    chords: int
    effective: int

    @property
    def total(self) -> int:
        return self.reveals + self.flags + self.chords


def count_clicks(play: Play, moves: Iterable[Move]) -> Clicks:
    """Makes the moves.

    A reveal is effective if it opens a safe cell, a chord if it opens anything, and a mark if it
    is the first right one on its cell.
    """
    counts: Counter[Action] = Counter()
    effective = 0
    marked: CellSet = 0
    for move in moves:
        counts[move.action] += 1
        changed = play.apply(move)
        match move.action:
            case Action.REVEAL:
                effective += bool(changed & play.board.safe)
            case Action.CHORD:
                effective += bool(changed)
            case Action.FLAG:
                marked |= changed & play.board.mines
            case Action.SAFE:
                marked |= changed & play.board.safe
    reveals, chords = counts.pop(Action.REVEAL, 0), counts.pop(Action.CHORD, 0)
    return Clicks(reveals, counts.total(), chords, effective + marked.bit_count())
