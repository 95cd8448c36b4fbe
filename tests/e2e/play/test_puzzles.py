"""Puzzle mode: slips, clean solves, hints in steps, the obvious, and what a level's file says."""

from playwright.sync_api import expect

from puzzles.engine.campaign import campaign
from puzzles.engine.notation.sketch import sketch
from tests.e2e.browsing import PHONE, become_guest, serious_violations
from tests.e2e.play.shaped import cells_with, open_shaped
from tests.e2e.table import Table

# A cup with a number, what the cup holds, and a mine beside it.
CUP = b"""<PUZZLE><TITLE>Cups &lt;b&gt;</TITLE><TEXT>A cup counts outwards.</TEXT>
<META><AUTHOR>A potter</AUTHOR></META><GRAPH>
<NODE><ID>0</ID><EDGES>1,2</EDGES><POS>0,0</POS><REVEALED>True</REVEALED>
<POLY><POINTS>-15,-15,-9,-15,-9,9,9,9,9,-15,15,-15,15,15,-15,15</POINTS></POLY></NODE>
<NODE><ID>1</ID><EDGES>0</EDGES><POS>0,-3</POS>
<POLY><POINTS>-9,-12,9,-12,9,12,-9,12</POINTS></POLY></NODE>
<NODE><ID>2</ID><EDGES>0</EDGES><POS>30,0</POS><HAS_MINE>True</HAS_MINE>
<POLY><POINTS>-15,-15,15,-15,15,15,-15,15</POINTS></POLY></NODE>
</GRAPH></PUZZLE>"""

IS_IN_ITS_CELL = """drawing => {
    const {left, right, top, bottom} = drawing.getBoundingClientRect();
    const corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
    const cell = drawing.closest(".cell");
    return corners.every(corner => cell.contains(document.elementFromPoint(...corner)));
}"""


def open_campaign(table, title):
    """Gives the board's mines."""
    index, entry = next(each for each in enumerate(campaign()) if each[1].title == title)
    become_guest(table.page)
    boards = table.page.request.get("/api/v1/collections/campaign/").json()["boards"]
    table.open(f"/play/shared/{boards[index]['puzzle']}")
    board = entry.verified.board
    return list(board.geometry.cells(board.mines))


def test_a_slip_shows_one_mine_and_the_missed_step_and_costs_the_star(table):
    page, (mine, other, *_) = table.page, open_campaign(table, "All found")
    page.keyboard.press("c")
    table.cell(*other).click()
    page.keyboard.press("Escape")
    table.cell(*mine).click()
    expect(table.result).to_contain_text("A slip. The step to take:")
    assert cells_with(table, ".lit-clue")
    assert cells_with(table, ":is([data-face=hit], [data-face=mine])") == {mine}
    assert serious_violations(page) == []

    table.button("Carry on").click()
    expect(table.result).to_have_count(0)
    assert cells_with(table, ".pencil-blue") == {other}
    table.button("Finish the obvious").click()
    expect(table.result).to_contain_text("No star this time. You made 1 slip.")

    table.button("Try again").click()
    expect(table.result).to_have_count(0)
    table.ready().button("Finish the obvious").click()
    expect(table.result).to_contain_text("Solved clean Star earned")
    page.reload()
    expect(table.result).to_contain_text("Star earned")
    page.get_by_role("link", name="Next board").click()
    expect(page.get_by_role("link", name="3. ")).to_be_visible()


def test_the_obvious_stops_where_two_clues_are_needed_and_a_hint_goes_link_by_link(table):
    page = table.page
    open_campaign(table, "The difference")
    while not page.get_by_text("No single clue decides").count():
        page.keyboard.press("o")
        table.settle()
    expect(table.result).to_have_count(0)

    page.route("**/hint/", lambda route: route.fulfill(status=500, body="<h1>Oops"), times=1)
    table.button("Hint").click()
    expect(page.get_by_text("Something went wrong on the server.")).to_be_visible()
    with page.expect_response("**/hint/") as answer:
        table.button("Hint").click()
    *links, last = [step["text"] for step in answer.value.json()["steps"]]
    assert links
    table.button("Answer").click()
    panel = page.locator(".panel.hint")
    for link in links:
        expect(panel).to_contain_text(link)
        expect(panel).not_to_contain_text(last)
        table.button("Next").click()
    expect(panel).to_contain_text(last)
    assert cells_with(table, ":is(.lit-safe, .lit-mine)")
    table.button("Previous step").click()
    expect(panel).to_contain_text(links[-1])

    page.keyboard.press("o")
    expect(page.get_by_text("No single clue decides")).to_be_visible()
    page.locator(".cell[data-face=hidden]").first.click(button="right")
    table.settle()
    assert page.get_by_text("No single clue decides").count() == 0


def test_a_first_touch_on_a_total_only_shows_its_line_and_flag_mode_never_opens_it(visit):
    table = Table(visit(PHONE))
    open_shaped(table, sketch("squares", "*.*. .... *..*", "", ["row 2"]))
    total = table.page.locator(".label")
    table.page.get_by_role("switch", name="Flag mode").tap()
    for _ in range(2):
        total.tap()
    table.page.get_by_role("switch", name="Flag mode").tap()
    total.tap()
    assert cells_with(table, ".counted") == {(1, col) for col in range(4)}
    assert table.game()["seq"] == 0
    total.tap()
    assert "." not in table.game()["board"][1]


def test_totals_can_be_read_and_follow_their_lines_when_the_board_is_zoomed(visit):
    table = Table(visit(PHONE))
    page = table.page
    open_campaign(table, campaign()[-1].title)
    figures = page.locator(".total :is(.all, .left):visible")
    sizes = "all => all.map(each => parseFloat(getComputedStyle(each).fontSize))"
    assert min(figures.evaluate_all(sizes)) >= 11
    expect(page.locator(".pinned")).to_have_count(0)
    table.button("Zoom").tap()
    expect(page.locator(".pinned")).not_to_have_count(0)
    for label in page.locator(".pinned").all():
        expect(label).to_be_in_viewport(ratio=0.5)


def test_a_level_shows_its_title_author_and_text_and_a_cup_holds_its_own_number(table):
    page = table.page
    page.goto("/puzzles")
    file = {"name": "cups.puz", "mimeType": "application/octet-stream", "buffer": CUP}
    page.get_by_label("Open a board file").set_input_files(file)
    table.button("Play it anyway").click()
    expect(page.locator(".board-title")).to_contain_text("Cups <b>")
    for words in ("A cup counts outwards.", "By A potter"):
        expect(page.get_by_text(words)).to_be_in_viewport()
    assert page.locator(".digits path").evaluate(IS_IN_ITS_CELL)
    expect(page.locator(".doors [aria-current]")).to_have_text("Puzzles")
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("link", name="Cups <b>")).to_be_visible()
