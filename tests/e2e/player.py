"""A player who knows only what the page shows, and reasons with the engine's solver."""

import re

from playwright.sync_api import expect

from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.view import View
from puzzles.engine.solver import find_steps

# All that the tests' boards need. The boards are random, and a search for hard steps may give up.
GRADES = Grade.EASY, Grade.MEDIUM


def read_view(table):
    page = table.page
    text = "\n".join(table.rows())
    mines_left = int(page.locator(".counter.mines").text_content().split()[-1])
    across, down = (
        tuple(map(int, page.locator(f"[role={role}] .all").all_text_contents())) or None
        for role in ("rowheader", "columnheader")
    )
    is_upright = page.locator(".cell").nth(1).get_attribute("data-row") == "1"
    row_totals, col_totals = (down, across) if is_upright else (across, down)
    return View(text, mines_left + text.count("F"), None, row_totals, col_totals)


def deduce(view, mines=0, safe=0):
    """Add proved cells to the sets, until there is a new safe one or nothing more follows."""
    known_safe = safe
    while safe == known_safe:
        found = (list(find_steps(view, grade, mines=mines, safe=safe)) for grade in GRADES)
        if not (steps := next(filter(None, found), None)):
            break
        for step in steps:
            mines, safe = mines | step.mines, safe | step.safe
    return mines, safe


def click(table, row, col):
    table.page.mouse.click(*table.centre(row, col))


def win(table, press=click, until=lambda view: False):
    """Win a game that has a start cell. `press(table, row, col)` opens one cell."""
    start = table.page.locator("[data-face=start]")
    if start.count():
        press(table, *(int(start.get_attribute(f"data-{axis}")) for axis in ("row", "col")))
    mines = 0
    table.settle()
    while not table.result.count():
        view = read_view(table)
        if until(view):
            return
        mines, safe = deduce(view, mines)
        assert safe, f"Nothing can be proved in:\n{view.text}"
        for cell in view.geometry.cells(safe):
            # A flood may have opened it, or won the game, since the board was read.
            if table.face(*cell) == "hidden":
                press(table, *cell)
        table.settle()
    expect(table.result).to_contain_text(re.compile("You won|Solved"))


def provable_mines(table):
    """The mines that easy and medium steps prove from the clues on show: all, in a Tentaizu."""
    view, known = read_view(table), (0, 0)
    while (more := deduce(view, *known)) != known:
        known = more
    return list(view.geometry.cells(known[0]))
