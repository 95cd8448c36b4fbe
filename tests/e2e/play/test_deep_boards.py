"""Tessera, fiendish, uploaded levels and collections on the play page."""

import json
import re

from playwright.sync_api import expect

from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.engine.notation.sketch import sketch
from tests.e2e.browsing import PHONE, become_guest, serious_violations
from tests.e2e.play.network import NEW_GAMES
from tests.e2e.play.shelves import collect, shelve
from tests.e2e.table import Table
from tests.puzzles.engine.samples import TILED, sample


def mines_of(verified):
    return list(verified.board.geometry.cells(verified.board.mines))


def test_an_empty_shelf_shows_progress_and_a_result_shows_the_stalls(table, server):
    def still_making(route):
        progress = {"making": True, "ahead": 0, "elapsed_ms": 3000, "typical_ms": 7000}
        problem = json.dumps({"status": 503, "code": "pool_empty", "progress": progress})
        route.fulfill(status=503, headers={"Retry-After": "1"}, body=problem)

    kind, page = "tametsi intermediate fiendish", table.page
    shelve(server, kind)
    table.open("/play/tametsi/beginner").button("Tametsi Beginner · Easy").click()
    expect(page.get_by_role("link", name="Intermediate")).to_be_visible()
    expect(page.get_by_role("link", name="Fiendish")).to_have_count(0)
    page.get_by_role("link", name="Intermediate").click()
    expect(page.locator("[aria-busy=false] .cell")).to_have_count(256)
    page.route(NEW_GAMES, still_making)
    page.get_by_role("link", name="Fiendish").click()
    table.button("Done").click()
    expect(page.locator(".gate")).to_contain_text("3 seconds so far. The last one took 7 seconds")
    page.unroute(NEW_GAMES)
    table.ready().cell(0, 0).click()
    board = sample(kind)
    table.cell(*mines_of(board)[0]).click()
    table.button("Show the mines").click()
    table.button("Details").click()
    details = page.get_by_role("dialog")
    expect(details).to_contain_text(f"Stalls{board.stalls}, {board.hard_stalls} hard")
    expect(details).to_contain_text("ZiNi")


def test_an_uploaded_level_that_needs_a_guess_says_so_first(table):
    level = write_puz(PuzLevel(sketch("hexagons", "*... .... ..*. ....")))
    table.page.goto("/puzzles")
    file = {"name": "level.puz", "mimeType": "application/octet-stream", "buffer": level}
    table.page.get_by_label("Open a board file").set_input_files(file)
    expect(table.page.locator(".gate")).to_contain_text("needs a guess")
    table.button("Play it anyway").click()
    table.cell(0, 0).click()
    table.button("Show the mines").click()
    expect(table.result).to_contain_text("You hit a mine")
    expect(table.result).not_to_contain_text("no guess")
    table.button("Next game").click()
    expect(table.button("Start")).to_be_visible()


def test_a_collection_has_titles_no_clock_and_a_next_board(visit, server):
    collect(server)
    table = Table(visit(PHONE))
    page, mines = table.page, mines_of(TILED["hexagons"][1])
    become_guest(page)
    first, _, tentaizu = page.request.get("/api/v1/collections/two/").json()["boards"]
    table.open(f"/play/shared/{first['puzzle']}")
    expect(page.get_by_role("link", name="1. Hexagons")).to_be_in_viewport()
    expect(page.get_by_text("These are hexagons.")).to_be_in_viewport()
    expect(page.get_by_role("timer")).to_have_count(0)
    assert serious_violations(page) == []
    page.mouse.click(*table.centre(*mines[0]))
    expect(table.result).to_contain_text("A slip")
    table.use("Restart")
    table.button("Restart the board").click()
    expect(table.result).to_have_count(0)
    expect(page.get_by_role("link", name="1. Hexagons")).to_be_visible()
    for mine in mines:
        table.ready().cell(*mine).click(button="right")
    expect(table.result).not_to_contain_text("Time")
    page.get_by_role("link", name="Next board").click()
    expect(page.get_by_role("link", name="2. Triangles")).to_be_visible()

    table.open(f"/play/shared/{tentaizu['puzzle']}")
    expect(page.locator(".headline")).to_have_text(re.compile(r"^3\. Stars Two tilings\D+10$"))
    expect(page.locator(".caption")).to_have_text(re.compile("^Flag ten mines .* no way to lose.$"))
