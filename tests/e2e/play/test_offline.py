"""With the server stopped."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.e2e.browsing import SET_HIDDEN, serious_violations
from tests.e2e.play.network import my_games
from tests.e2e.play.shelves import shelve
from tests.e2e.table import Table

PROVED = ["tametsi/beginner", "noguess/beginner", "tentaizu/standard", "tessera/beginner"]
STOCKED_VARIANTS = 'JSON.parse(localStorage["surefoot.practice.stock"] ?? "[]").length'
COUNT_ASKING_TO_KEEP = "window.asked = 0; navigator.storage.persist = async () => ++asked"


def practice_cells(table, kind, symbol):
    """The cells with this symbol in the layout that the browser holds."""
    stored = f"JSON.parse(localStorage['surefoot.practice.game./practice/{kind}'])"
    layout = table.page.evaluate(stored)["dealt"]["layout"]
    return [(y, x) for y, row in enumerate(layout) for x, each in enumerate(row) if each == symbol]


def click_each(table, cells, button="left"):
    for cell in cells:
        if table.cell(*cell).get_attribute("aria-label").endswith("hidden"):
            table.page.mouse.click(*table.centre(*cell), button=button)


def begin(table, kind):
    if kind.startswith(("tametsi", "noguess")):
        table.ready().page.locator("[data-face=start]").click()
    else:
        table.button("Start").click()
    expect(table.page.locator("[data-status=playing] .cell").first).to_be_visible()


def test_after_one_visit_every_variant_is_won_offline(visit, server, stop_server):
    shelve(server, "tessera beginner medium", 3)
    table = Table(visit(service_workers="allow"))
    page = table.page
    table.open("/play/classic/beginner")
    wait_until(lambda: page.evaluate(STOCKED_VARIANTS) == len(PROVED), "a stock of each variant")
    expect(page.locator("html[data-offline=ready]")).to_be_attached()
    table.open_layout(["*..*.*", "......", "*..*..", "......", "......"]).cell(4, 0).click()
    table.settle()
    in_play_id = table.game_id
    start_server = stop_server()

    # A game in play opens, and goes on as far as its look-ahead reaches.
    page.reload()
    table.ready().cell(2, 1).click()
    table.shows(2, 1, "1")

    page.goto("/play/classic/intermediate")
    offer = page.get_by_role("link", name="Practise offline")
    expect(offer).to_be_visible()
    assert serious_violations(page) == []
    offer.click()
    expect(page).to_have_url("/practice/classic/intermediate")
    page.goto("/practice/classic")
    expect(page.locator(".unranked")).to_have_text("Practice")
    table.cell(4, 4).click()
    expect(table.button("Hint")).to_have_count(0)
    rows = table.rows()
    page.reload()
    assert table.ready().rows() == rows
    click_each(table, practice_cells(table, "classic/beginner", "."))
    expect(table.result).to_contain_text("Practice best")
    assert serious_violations(page) == []

    page.goto("/practice/noguess/expert")
    expect(page.get_by_role("heading", name="No board of this kind")).to_be_visible()
    expect(page.get_by_role("link", name="Tessera Beginner")).to_be_visible()
    for kind in reversed(PROVED):
        page.goto(f"/practice/{kind}")
        begin(table, kind)
        if kind.startswith("noguess"):
            click_each(table, practice_cells(table, kind, "."))
        else:
            click_each(table, practice_cells(table, kind, "*"), "right")
        expect(table.result).to_contain_text(re.compile("You won.*Best on this device"))

    page.evaluate("window.isSamePage = true")
    start_server()
    table.result.get_by_role("link", name="Play ranked").click()
    expect(page).to_have_url(re.compile("/play/tametsi/beginner"))
    table.ready().choose("Intermediate")
    expect(page.locator("[aria-busy=false] .cell")).to_have_count(256)
    table.cell(0, 0).click()
    table.settle()
    (begun,) = (game for game in my_games(page) if game["level"] == "intermediate")
    assert (begun["status"], begun["ranked"]) == ("playing", True)
    assert page.evaluate("isSamePage")
    # The move that was made offline has been sent too, from a page that never showed its game.
    assert page.request.get(f"/api/v1/games/{in_play_id}/").json()["board"][2][1] == "1"


def test_without_a_service_worker_the_picker_and_the_controls_first_open_offline(page, table):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    table.open("/play/classic/beginner")
    page.wait_for_load_state("networkidle")
    page.context.set_offline(True)
    table.button("More").click()
    expect(page.get_by_role("dialog").locator("kbd").first).to_be_visible()
    page.keyboard.press("Escape")
    table.choose("Expert")
    expect(page).to_have_url("/play/classic/expert")


def test_practice_that_was_carried_on_sets_no_best_time(table):
    kind = "noguess/beginner"
    table.open(f"/practice/{kind}").page.locator("[data-face=start]").click()
    expect(table.button("Pause")).to_be_enabled()
    rows = table.rows()
    click_each(table, practice_cells(table, kind, "*")[:1])
    table.button("Carry on").click()
    expect(table.result).to_have_count(0)
    assert table.ready().rows() == rows
    click_each(table, practice_cells(table, kind, "."))
    expect(table.result).to_contain_text("You won")
    expect(table.result).not_to_contain_text(re.compile("Practice best|Best on this device"))


def test_an_automatic_pause_costs_no_best_time_and_a_best_is_asked_to_be_kept(table):
    page, kind = table.page, "tametsi/beginner"
    page.add_init_script(COUNT_ASKING_TO_KEEP + ";0")
    assert page.goto("/practice").status == 200
    begin(table, kind)
    page.evaluate(SET_HIDDEN, True)
    expect(table.button("Resume")).to_be_visible()
    page.evaluate(SET_HIDDEN, False)
    table.button("Resume").click()
    table.shows(0, 0, "0")
    assert page.evaluate("asked") == 0
    click_each(table, practice_cells(table, kind, "*"), "right")
    expect(table.result).to_contain_text("Practice best")
    assert page.evaluate("asked") == 1


def test_the_browser_is_asked_to_keep_our_storage_after_a_game_but_not_on_a_first_visit(table):
    page = table.page
    page.add_init_script(COUNT_ASKING_TO_KEEP + ";0")
    for days, times in [(0, 0), (1, 1), (2, 0)]:
        page.clock.set_system_time(datetime.now(UTC) + timedelta(days))
        table.open_layout().cell(0, 0).click()
        expect(table.result).to_be_visible()
        assert page.evaluate("asked") == times
