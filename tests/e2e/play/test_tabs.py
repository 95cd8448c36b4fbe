"""One game in two tabs, and a tab that is hidden."""

from playwright.sync_api import expect

from tests.e2e.browsing import SET_HIDDEN
from tests.e2e.play.network import NEW_GAMES, my_games
from tests.e2e.play.shelves import shelve
from tests.e2e.table import Table


def second_tab(table):
    return Table(table.page.context.new_page()).open(table.page.url)


def test_moves_made_offline_in_three_tabs_all_arrive_once(table):
    context = table.page.context
    table.open_layout().cell(1, 1).click()
    table.settle()
    first, second, staying = table, second_tab(table), second_tab(table)
    context.set_offline(True)
    for tab, cell in [(first, (0, 0)), (second, (0, 4)), (first, (2, 3)), (staying, (3, 0))]:
        tab.cell(*cell).click(button="right")
        tab.shows(*cell, "flag")
    first.page.close()
    second.page.close()
    context.set_offline(False)

    flags = [("flag", 0, 0), ("flag", 0, 4), ("flag", 2, 3), ("flag", 3, 0)]
    assert sorted(staying.recorded_moves()) == [*flags, ("reveal", 1, 1)]


def test_a_game_pauses_by_itself_only_when_no_tab_shows_it(table):
    table.page.clock.install()
    table.open_layout().cell(1, 1).click()
    table.settle()
    other = second_tab(table)
    other.cell(0, 0).click(button="right")
    table.shows(0, 0, "flag")
    table.page.evaluate(SET_HIDDEN, True)
    table.page.clock.run_for(2000)
    other.cell(0, 4).click(button="right")
    table.shows(0, 4, "flag")
    assert not other.game()["paused"]

    other.page.evaluate(SET_HIDDEN, True)
    for each in (table, other):
        expect(each.button("Resume")).to_be_visible()


def test_a_board_that_comes_while_the_page_is_hidden_waits_with_its_clock(table, server):
    def have_none_and_hide(route):
        page.evaluate(SET_HIDDEN, True)
        route.fulfill(status=503, json={"code": "pool_empty"}, headers={"Retry-After": "1"})

    page = table.page
    shelve(server, "tessera beginner medium", 1)
    page.clock.install()
    page.goto("/play/tessera/beginner")
    page.route(NEW_GAMES, have_none_and_hide, times=1)
    with page.expect_response(NEW_GAMES):
        table.button("Start").click()
    expect(page.get_by_text("Proving a fresh board")).to_be_visible()
    page.clock.run_for(5000)
    page.wait_for_load_state("networkidle")
    assert my_games(page) == []

    page.evaluate(SET_HIDDEN, False)
    table.ready()
    assert [game["ranked"] for game in my_games(page)] == [True]
