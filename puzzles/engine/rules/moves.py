"""What a player can do, and the symbols that a board in play shows."""

from enum import StrEnum
from typing import NamedTuple

from puzzles.engine.geometry.grid import Cell

HIDDEN = "."
FLAG = "F"
UNSURE = "?"
SAFE_MARK = "S"
OPENED_MINE = "X"
BLANK = "-"
NUMBERS = "012345678"  # all that a square cell can show
COUNTS = "0123456789abcdefghijklmnopqrstuvwxyz"  # 0 to 35, for a cell of any shape


class Action(StrEnum):
    REVEAL = "reveal"
    CHORD = "chord"
    FLAG = "flag"
    QUESTION = "question"
    SAFE = "safe"
    CLEAR = "clear"


MARKS = {Action.FLAG: FLAG, Action.QUESTION: UNSURE, Action.SAFE: SAFE_MARK, Action.CLEAR: HIDDEN}


class Move(NamedTuple):
    action: Action
    cell: Cell
    at_ms: int | None = None


class IllegalMove(ValueError):
    """The message names the cause, in words fit for a player."""
