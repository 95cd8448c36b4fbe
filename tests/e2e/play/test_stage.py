"""The board is the page: it fills the window, and nothing that happens moves or covers it."""

import pytest
from playwright.sync_api import expect

from puzzles.engine.campaign import campaign
from tests.e2e.browsing import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, become_guest
from tests.e2e.table import Table

SCREENS = {"1280x800": DESKTOP, "390x844": PHONE, "844x390": SIDEWAYS}

# How much of the width, or of the height under the header, the board spans.
SPAN = """() => {
    const board = document.querySelector(".board").getBoundingClientRect();
    const header = document.querySelector(".header").getBoundingClientRect();
    return Math.max(board.width / innerWidth, board.height / (innerHeight - header.bottom));
}"""

PLACES = """() => [...document.querySelectorAll(".cell")].map(cell => {
    const {x, y, width} = (cell.querySelector(".reach") ?? cell).getBoundingClientRect();
    return [x, y, width];
})"""

# What is said or offered, and lies over the board or the line above it.
COVERING = """() => {
    const boxes = selector => [...document.querySelectorAll(selector)]
        .map(element => [element.className, element.getBoundingClientRect()]);
    const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(".toast, .shell-notice, .notice, .panel, .caption, .tools")
        .filter(([, box]) => boxes(".board, .headline").some(([, other]) => overlap(box, other)))
        .map(([name]) => name);
}"""


@pytest.fixture(params=SCREENS)
def screen(request, visit):
    return Table(visit(SCREENS[request.param])).choose_settings(hintWarningSeen=True)


def stillness(table):
    """A check that the cells are where they are now, with nothing over them."""
    places = table.page.evaluate(PLACES)

    def check(shown):
        expect(table.page.get_by_text(shown).first).to_be_in_viewport()
        table.page.evaluate("new Promise(requestAnimationFrame)")
        assert table.page.evaluate(PLACES) == places
        assert table.page.evaluate(COVERING) == []

    return check


def test_a_puzzle_fills_the_window_under_few_controls_and_never_moves(screen):
    page = screen.page
    become_guest(page)
    boards = page.request.get("/api/v1/collections/campaign/").json()["boards"]
    for board in (boards[-1], boards[9], boards[0]):
        screen.open(f"/play/shared/{board['puzzle']}")
        assert page.evaluate(SPAN) >= 0.8
        controls = page.locator(":is(a, button, input, select):visible:not(.doors a, .skip)")
        assert controls.count() <= 8
        expect(page.locator("button.board-title")).to_have_count(0)

    is_still_at = stillness(screen)
    first = campaign()[0].verified.board
    *mines, last = first.geometry.cells(first.mines)
    screen.use("Restart")
    is_still_at("already at its start")
    screen.button("Hint").click()
    screen.button("Answer").click()
    is_still_at("Learn this")
    screen.button("Close the hint").click()
    screen.cell(*last).click()
    is_still_at("A slip")
    screen.button("Carry on").click()
    screen.shows(*last, "flag")
    is_still_at(campaign()[0].sentence)
    for mine in mines:
        screen.cell(*mine).click(button="right")
    is_still_at("Next board")


def test_a_game_for_speed_never_moves_and_a_loss_outlasts_back_and_a_reload(screen):
    page = screen.open("/play/tametsi/expert").page
    is_still_at = stillness(screen)
    assert page.evaluate(SPAN) >= 0.8
    expect(page.locator(".board-title")).to_have_text("Tametsi Expert · Medium")
    screen.cell(0, 0).click()
    screen.button("Hint").click()
    expect(screen.button("Answer")).to_be_visible()
    is_still_at("Unranked")
    ruler, total = (page.locator(part).first.bounding_box() for part in (".across", ".top .total"))
    assert ruler["y"] + ruler["height"] <= total["y"]
    screen.button("Close the hint").click()

    page.context.set_offline(True)
    screen.cell(15, 29).click(button="right")
    is_still_at("Reconnecting")
    page.context.set_offline(False)
    while not screen.game()["result"]:
        page.locator(".cell[aria-label$=': hidden']").first.click()
    is_still_at("Next game")

    page.get_by_role("link", name="Why did I lose?").click()
    expect(page.get_by_role("button", name="Previous move")).to_be_in_viewport(ratio=1)
    page.go_back()
    is_still_at("Carry on")
    page.reload()
    is_still_at("Carry on")
    screen.button("Next game").click()
    screen.shows(0, 0, "start")


def test_a_speed_player_can_fix_the_cell_size_and_n_asks_after_ten_moves(table):
    page = table.page
    table.open("/play/tametsi/expert").button("Menu").click()
    table.button("Settings").click()
    page.get_by_role("radio", name="24").check()
    table.button("Close").click()
    assert table.cell(0, 0).bounding_box()["width"] == 24

    table.cell(0, 0).click()
    expect(page.locator(".opened")).to_contain_text("cells. Numbers: ")
    for col in range(20, 29):
        table.cell(15, col).click(button="right")
    page.keyboard.press("n")
    expect(page.get_by_role("dialog", name="Give up this game?")).to_be_visible()


def test_a_board_lights_the_door_that_it_lies_behind(page, table):
    lit = page.locator(".doors [aria-current]")
    page.goto("/puzzles")
    page.get_by_role("link", name="Begin:").click()
    table.ready().button("Finish the obvious").click()
    expect(lit).to_have_text("Puzzles")
    table.open(f"/play/game/{table.game_id}")
    expect(lit).to_have_text("Puzzles")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(lit).to_have_text("Play")
    table.ready().choose("Classic")
    expect(page).to_have_url("/play/classic/beginner")
    expect(lit).to_have_text("Play")
    page.goto("/play/tametsi/beginner?daily=2020-01-01")
    expect(lit).to_have_text("Daily")


def test_a_solved_board_keeps_no_outline_of_the_last_tap(phone):
    page = phone.page
    page.goto("/puzzles")
    page.get_by_role("link", name="Begin:").tap()
    phone.ready().page.get_by_role("gridcell", name=": 2").first.tap()
    ring = page.locator(".counted .ring").first
    outline = ring.evaluate("ring => getComputedStyle(ring).stroke")
    phone.button("Finish the obvious").tap()
    expect(phone.result).to_contain_text("Solved")
    expect(ring).not_to_have_css("stroke", outline)


def test_the_variants_share_one_row_of_a_phones_picker(visit):
    page = Table(visit(PHONE)).open("/").page
    page.locator("button.board-title").tap()
    variants = page.get_by_role("navigation", name="Variant").get_by_role("link")
    expect(variants).to_have_count(5)
    assert len(set(variants.evaluate_all("links => links.map(link => link.offsetTop)"))) == 1


def test_the_six_doors_fit_a_small_phone(visit):
    page = Table(visit(SMALL_PHONE)).open("/").page
    doors = page.get_by_role("navigation", name="Main").get_by_role("link")
    expect(doors).to_have_text(["Play", "Daily", "Puzzles", "Train", "Race", "Leaderboards"])
    for door in doors.all():
        expect(door).to_be_in_viewport(ratio=0.99)
