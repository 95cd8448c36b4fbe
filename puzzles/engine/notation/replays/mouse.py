"""Turns a desktop program's mouse events into moves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import FLAG, NUMBERS, UNSURE, Action, Move
from puzzles.engine.rules.play import Play

LEFT, RIGHT, MIDDLE, SHIFT = "l", "r", "m", "s"


class Event(NamedTuple):
    """`name` is a button and then `c` for a press or `r` for a release, as in RAWVF."""

    at_ms: int
    name: str
    cell: Cell


class Habits(NamedTuple):
    """The program's settings that change what a click does."""

    question_marks: bool = False
    left_click_chords: bool = False


def moves_of(play: Play, events: Iterable[Event], habits: Habits) -> Iterator[Move]:
    """Makes each move, up to the end of the game."""
    for button, (at_ms, _, cell) in _clicks(events, play):
        symbol = play.symbol(play.geometry.index(cell))
        if button == RIGHT:
            unflag = Action.QUESTION if habits.question_marks else Action.CLEAR
            action = {FLAG: unflag, UNSURE: Action.CLEAR}.get(symbol, Action.FLAG)
        elif button == MIDDLE or (habits.left_click_chords and symbol in NUMBERS):
            # There a chord on a zero does nothing. Here it would open what a flag had held back.
            action = Action.REVEAL if symbol == "0" and _could_chord(play, cell) else Action.CHORD
        else:
            action = Action.REVEAL
        move = Move(action, cell, at_ms)
        play.apply(move)
        yield move
        if play.is_over:
            return


def _could_chord(play: Play, cell: Cell) -> bool:
    return bool(play.geometry.around(play.geometry.index(cell)) & ~(play.opened | play.flags))


def _clicks(events: Iterable[Event], play: Play) -> Iterator[tuple[str, Event]]:
    """Each whole click on the board. Both buttons together count as the middle one."""
    down: set[str] = set()
    is_spent = False  # the button that is still down has been part of a chord
    idle_right: Event | None = None  # on an open cell: a wasted click, unless a chord follows
    for event in events:
        name, is_on_board = event.name, event.cell in play.geometry
        # EVF may leave it to the reader whether a button went down or up.
        name += ("r" if name in down else "c") if len(name) == 1 else ""
        click = None
        if name == "pf":  # a flag from before the clock started
            click = RIGHT
        elif name == "cc":  # the second of two buttons
            down |= {LEFT, RIGHT}
        elif name == "sc":  # the left one, with Shift
            down |= {LEFT, SHIFT}
        elif name[1] == "c":
            if name[0] == RIGHT and LEFT not in down and is_on_board:
                is_open = play.opened & play.geometry.bit(event.cell)
                click, idle_right = (None, event) if is_open else (RIGHT, None)
            is_spent &= bool(down - {name[0]})
            down.add(name[0])
        else:
            if name[0] == MIDDLE or down >= {LEFT, RIGHT} or SHIFT in down:
                click, is_spent, idle_right = MIDDLE, name[0] != MIDDLE, None
            elif name[0] == LEFT and not is_spent:
                click = LEFT
            elif name[0] == RIGHT and idle_right:
                yield RIGHT, idle_right
                idle_right = None
            down -= {name[0], SHIFT}
        if click and is_on_board:
            yield click, event
