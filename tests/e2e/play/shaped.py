"""Shaped boards whose mines a test knows. They reach the server as .puz files."""

from puzzles.engine.notation.puz.level import PuzLevel
from puzzles.engine.notation.puz.writing import write_puz
from puzzles.engine.notation.sketch import sketch
from tests.e2e.browsing import become_guest

# Row 3 has a hole, and (1, 2) is a blank.
HEXAGONS = sketch(
    "hexagons",
    "#o*.# .*-.# *.#o* ..*.# #*..#",
    "#rrr# rrbb# rb#bb ....# #...#",
    ["row 2", "falling diagonal 2"],
)


def as_puz(board):
    return write_puz(PuzLevel(board))


def open_shaped(table, board):
    return open_level(table, as_puz(board))


def open_level(table, file):
    page = table.page
    become_guest(page)
    token = page.request.get("/api/v1/auth/session/").json()["csrf_token"]
    headers = {"X-CSRFToken": token, "Content-Type": "application/octet-stream"}
    answer = page.request.post("/api/v1/games/upload/", data=file, headers=headers)
    assert answer.ok, answer.text()
    table.open(f"/play/game/{answer.json()['id']}")
    if answer.json()["needs_guess"]:
        table.button("Play it anyway").click()
    return table


def cells_with(table, selector):
    places = table.page.locator(f".cell{selector}").evaluate_all(
        "cells => cells.map(({dataset}) => [+dataset.row, +dataset.col])"
    )
    return {tuple(place) for place in places}
