"""What the play page says is in view, however small the screen."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import DESKTOP, PHONE, SIDEWAYS, scrolls_sideways
from tests.e2e.player import win
from tests.e2e.table import Table

TINY = {**PHONE, "viewport": {"width": 320, "height": 568}}

# Whether each element is itself what lies on top at its middle, and all of it is on the screen.
UNCOVERED = """(elements) => elements.map((element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return fits && element.contains(found) || element.outerHTML.slice(0, 150);
})"""


def assert_in_view(locator):
    locator.page.evaluate("document.getAnimations().forEach(each => each.finish())")
    assert set(locator.evaluate_all(UNCOVERED)) == {True}


@pytest.mark.parametrize("screen", [TINY, SIDEWAYS], ids=["320x568", "844x390"])
def test_a_loss_shows_the_hit_mine_the_wrong_flag_and_the_whole_card(visit, screen):
    layout = ["*" * 30] * 13 + ["*" * 27 + "...", "*" * 27 + "...", "*" * 27 + "..*"]
    table = Table(visit(screen)).open_layout(layout)
    table.cell(14, 28).click()
    table.cell(14, 29).click(button="right")
    table.cell(14, 28).click()
    expect(table.result).to_contain_text("You hit a mine")
    assert_in_view(table.page.locator("[data-face=hit], [data-face=wrong]"))
    assert_in_view(table.result.locator("h2, dt, dd, .button"))
    assert not scrolls_sideways(table.page)


def test_the_card_of_a_ranked_win_fits(visit):
    table = Table(visit(TINY)).open("/play/noguess/beginner?grade=medium")
    win(table)
    expect(table.result).to_contain_text("Rank today")
    for screen in (TINY, SIDEWAYS):
        table.page.set_viewport_size(screen["viewport"])
        table.settle()
        assert_in_view(table.result.locator("h2, p, dt, dd, .button"))
    assert_in_view(table.page.locator(".tools .button:visible"))


@pytest.mark.parametrize(
    "screen", [TINY, SIDEWAYS, DESKTOP], ids=["320x568", "844x390", "1280x800"]
)
def test_a_hint_covers_nothing_of_the_board_and_the_game_says_it_is_unranked(visit, screen):
    table = Table(visit(screen)).choose_settings(hintWarningSeen=True)
    page = table.open("/play/tametsi/expert").page
    table.cell(0, 0).click()
    expect(page.locator(".unranked")).to_have_count(0)
    table.button("Hint").click()
    table.button("Answer").click()
    expect(page.locator(".unranked")).to_have_text("Unranked")
    assert_in_view(page.locator(".unranked, .panel.hint"))
    board, panel = (page.locator(part).bounding_box() for part in (".board", ".panel.hint"))
    assert panel["y"] >= board["y"] + board["height"] or panel["x"] >= board["x"] + board["width"]
