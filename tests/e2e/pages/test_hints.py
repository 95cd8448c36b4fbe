"""The coach on the play page."""

from playwright.sync_api import expect

from tests.e2e.browsing import PHONE
from tests.e2e.pages.visitors import reveal, start_game
from tests.e2e.table import Table

# The start opens all up to a wall of 1s, of which the two at either edge make a 1-1.
WALL = [f"{'.' * 27}{'*' if row % 3 == 0 else '.'}.." for row in range(16)]


def test_a_hint_lights_two_sides_and_names_places_as_the_board_is_drawn(visit):
    table = Table(visit(PHONE)).choose_settings(hintWarningSeen=True)
    page = table.page
    game = reveal(page, start_game(page, variant="classic", layout=WALL), 0, 0)
    table.open(f"/play/game/{game['id']}").button("Hint").click()
    panel = page.locator(".panel.hint")
    expect(panel).to_contain_text("near row 27, column 1.")
    expect(panel).to_contain_text(
        "First side: the 1 at row 27, column 1. Second side: the 1 at row 27, column 2."
    )
    expect(panel).not_to_contain_text("Safe:")
    expect(page.locator(".cell.lit-second")).to_have_accessible_name("Row 27, column 2: 1")
    expect(page.locator(".ruler.down .named")).to_have_text("27")
    expect(table.cell(0, 26)).to_be_in_viewport(ratio=0.95)

    page.keyboard.press("h")
    table.button("Next").click()
    expect(panel).to_contain_text("Safe: row 28, column 3.")
    page.set_viewport_size({"width": 844, "height": 390})
    expect(panel).to_contain_text("First side: the 1 at row 1, column 27.")


def test_a_hint_pressed_offline_is_not_taken_once_the_signal_is_back(table):
    page = table.choose_settings(hintWarningSeen=True).open("/play/tametsi/intermediate").page
    page.context.set_offline(True)
    table.cell(0, 0).click()
    table.button("Hint").click()
    expect(page.get_by_text("Hints need a connection.")).to_be_visible()
    page.context.set_offline(False)
    table.shows(0, 0, "0")
    assert table.game()["ranked"]
    expect(page.locator(".panel.hint")).to_have_count(0)
