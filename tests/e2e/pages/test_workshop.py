"""From a drawing to a stranger's solve, and the editor by each means of input."""

import re

from playwright.sync_api import expect

from puzzles.engine.notation.described import write_described
from puzzles.engine.notation.sketch import sketch
from tests.e2e.browsing import DESKTOP, PHONE, become_guest, post
from tests.e2e.pages.visitors import PASSWORD, button, figure, flaws, link, new_name, submit
from tests.e2e.play.fingers import Fingers
from tests.e2e.table import Table

PAINTED = ".cell:not([data-colour=empty])"
DRAFT = re.compile("/workshop/.+")


def cell(page, row, col):
    return page.locator(f".cell[data-row='{row}'][data-col='{col}']")


def middle(page, row, col):
    box = cell(page, row, col).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(page, start, end):
    """In two jumps, as a quick hand is reported."""
    start, end = middle(page, *start), middle(page, *end)
    if page.viewport_size == PHONE["viewport"]:
        fingers = Fingers(Table(page))
        fingers.down(start)
        fingers.slide([start], [end], steps=2)
        fingers.up()
    else:
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        page.mouse.up()


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


def board_of(page):
    expect(page).to_have_url(DRAFT)
    return page.request.get(f"/api/v1/designs/{page.url.rpartition('/')[2]}/").json()["board"]


def solve(page, layout):
    """Flags on exactly the mines win."""
    expect(page.locator("[aria-busy=false] .cell").first).to_be_visible()
    for row, line in enumerate(layout):
        for col in (col for col, symbol in enumerate(line) if symbol == "*"):
            cell(page, row, col).click(button="right")
    expect(page.locator(".result.won")).to_be_visible()


def test_a_newcomer_draws_a_puzzle_that_a_guest_finds_and_solves(visit):
    page, title = visit(PHONE), f"<b>{new_name()}"
    page.goto("/puzzles")
    link(page, "Open the workshop").click()
    expect(button(page, "Finish it for me")).to_be_in_viewport(ratio=1)
    for row in range(2, 7):
        choose(page, "Red" if row < 4 else "Blue")
        stroke(page, (row, 2), (row, 7))
    expect(page.locator(PAINTED)).to_have_count(30)
    choose(page, "Easy")
    button(page, "Finish it for me").click()
    expect(page.get_by_text("Proved: easy, with no guess.")).to_be_in_viewport()
    expect(button(page, "Publish")).to_be_in_viewport(ratio=1)
    assert flaws(page) == []
    layout = board_of(page)["layout"]

    button(page, "Play").click()
    solve(page, layout)
    link(page, "Back to the workshop").click()
    button(page, "Publish").click()
    submit(page.get_by_role("dialog"), "Register to publish", {"Title": title})
    submit(page, "Create account", {"Name": new_name(), "Password": PASSWORD})
    button(page, "Publish").click()
    button(page.get_by_role("dialog"), "Publish").click()
    expect(page.get_by_role("heading", name=title)).to_be_visible()

    guest = visit(DESKTOP)
    guest.goto("/designs")
    guest.get_by_role("searchbox").fill(title)
    expect(guest.locator(".puzzle-tile")).to_have_count(1)
    guest.locator(".puzzle-tile").click()
    link(guest.get_by_role("main"), "Play").click()
    solve(guest, layout)
    link(guest, "Back to the design").click()
    expect(figure(guest, "Solves")).to_have_text("1")
    expect(button(guest, "Download .puz")).to_be_visible()
    assert flaws(guest) == []


def test_by_keyboard_a_guess_is_lit_and_then_mended_with_a_total(page):
    page.goto("/workshop")
    expect(button(page, "Finish it for me")).to_be_in_viewport(ratio=1)
    stroke(page, (4, 0), (4, 5))
    expect(page.locator(PAINTED)).to_have_count(6)
    page.keyboard.press("Control+z")
    cell(page, 0, 0).focus()
    for key in ["Space", "ArrowRight", "Space", "ArrowDown", "Space", "ArrowLeft", "Space"]:
        page.keyboard.press(key)
    choose(page, "Clues")
    cell(page, 0, 0).focus()
    page.keyboard.press("Enter")
    expect(page.get_by_text("It needs a guess.")).to_be_visible()
    expect(page.locator(".lit-fault")).to_have_count(4)
    expect(cell(page, 0, 0)).to_be_focused()

    choose(page, "Line")
    for direction in "Rows", "Columns":
        choose(page, direction)
        cell(page, 1, 1).click()
    expect(page.get_by_text("Proved:")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(page.locator(".lit-fault")).to_have_count(2)
    page.keyboard.press("Control+Shift+z")
    expect(page.get_by_text("Proved:")).to_be_visible()

    page.get_by_label("Title").press("Control+z")
    expect(button(page, "Redo")).to_be_disabled()
    page.reload()
    expect(page.locator(".label")).to_have_count(2)
    button(page, "Proof").click()
    expect(page.locator(".lit-safe").first).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("Every cell is decided.")).to_be_visible()


def test_a_total_of_two_digits_stays_whole_and_clear_of_small_cells(visit):
    page = visit(PHONE)
    become_guest(page)
    board = sketch("squares", ("*" * 10 + "." * 10 + " ") * 3, lines=["row 2"])
    page.goto(post(page, "designs/", {"board": write_described(board)})["url"])
    total = page.locator(".label .left").bounding_box()
    (first, _), (second, _) = middle(page, 1, 0), middle(page, 1, 1)
    assert total["height"] < second - first
    assert total["x"] + total["width"] < first - (second - first) / 2


def test_a_size_that_is_too_dense_offers_one_that_works(page):
    page.goto("/play/noguess/custom?rows=10&cols=10&mines=95")
    link(page, "Play with 25 mines").click()
    expect(page.locator("[aria-busy=false] .cell")).to_have_count(100)
