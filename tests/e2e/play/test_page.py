"""The play page as a whole: accessible, light, and installable."""

import gzip

from playwright.sync_api import expect

from tests.e2e.browsing import serious_violations
from tests.e2e.player import win


def test_axe_finds_nothing_serious_in_any_state_of_a_game(any_screen):
    table = any_screen.choose_settings(hintWarningSeen=True).open("/play/tametsi/beginner")
    assert serious_violations(table.page) == []
    table.cell(0, 0).click()
    table.button("Hint").click()
    table.button("Answer").click()
    assert serious_violations(table.page) == []
    table.button("Close the hint").click()
    win(table)
    assert serious_violations(table.page) == []


def test_axe_finds_nothing_serious_around_the_board(table):
    page = table.open("/play/tentaizu/standard").page
    assert serious_violations(page) == []
    for names in (["Menu", "Settings"], ["More"], ["Tentaizu Medium"]):
        for name in names:
            table.button(name).click()
            assert serious_violations(page) == []
        table.button("Close").click()
    page.goto("/play/classic/custom")
    expect(page.get_by_label("Rows")).to_be_visible()
    assert serious_violations(page) == []
    table.open_layout().cell(0, 0).click()
    expect(table.result).to_be_visible()
    assert serious_violations(page) == []


def test_the_play_page_loads_at_most_60_kb_of_gzipped_script(table):
    scripts = []
    table.page.on("response", lambda r: r.request.resource_type == "script" and scripts.append(r))
    with table.page.expect_websocket():
        table.open("/").cell(0, 0).click()
    table.settle()
    assert 0 < sum(len(gzip.compress(script.body())) for script in scripts) <= 60_000


def test_the_site_can_be_installed(table):
    page = table.open("/").page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    icons = {icon["sizes"]: icon["url"] for icon in manifest["manifest"]["icons"]}
    for size in ("192x192", "512x512"):
        assert page.request.get(icons[size]).headers["content-type"] == "image/png"
