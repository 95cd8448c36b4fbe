"""Which moves a desktop program's mouse events stand for."""

import pytest

from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation.replays.mouse import Event, Habits, moves_of
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import CUSTOM_VARIANT

HIDDEN, NUMBER, OUTSIDE = Cell(1, 0), Cell(2, 0), Cell(9, 9)


def actions(names, cell, **habits):
    play = Play(CUSTOM_VARIANT, Board.from_layout(["....", "*.*.", "....", "...."]))
    play.apply(Move(Action.REVEAL, Cell(3, 0)))
    events = [Event(0, name, cell) for name in names.split()]
    return " ".join(move.action for move in moves_of(play, events, Habits(**habits)))


@pytest.mark.parametrize(
    ("names", "cell", "expected"),
    [
        ("lc lr", HIDDEN, "reveal"),
        ("l l", HIDDEN, "reveal"),
        ("lc lr rc rr", OUTSIDE, ""),
        ("rc", HIDDEN, "flag"),
        ("rc rr rc rr", HIDDEN, "flag clear"),
        ("lc rc lr rr", NUMBER, "chord"),
        ("rc lc rr lr", NUMBER, "chord"),
        ("rc cc lr rr", NUMBER, "chord"),
        ("rc lc lr lc lr rr", NUMBER, "chord chord"),
        ("lc rc rr lr lc lr", NUMBER, "chord reveal"),
        ("mc mr", NUMBER, "chord"),
        ("sc lr", NUMBER, "chord"),
        ("rc rr", NUMBER, "flag"),
    ],
)
def test_buttons_become_moves(names, cell, expected):
    assert actions(names, cell) == expected


def test_the_programs_settings_are_followed():
    assert actions("rc rr " * 3, HIDDEN, question_marks=True) == "flag question clear"
    assert actions("lc lr", NUMBER, left_click_chords=True) == "chord"
