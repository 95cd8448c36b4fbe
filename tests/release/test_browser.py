"""What a release's site left in a browser is taken up by today's."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.server import Server
from tests.e2e.browsing import CHROMIUM_FLAGS, DESKTOP
from tests.e2e.conftest import PATIENCE_MS
from tests.e2e.table import Table
from tests.release import install_database, released
from tests.support.requirements import require_chromium, require_site

pytestmark = pytest.mark.sqlite

FILL = """kept => {
    Object.assign(localStorage, kept.localStorage);
    Object.assign(sessionStorage, kept.sessionStorage);
}"""


@contextmanager
def returning_from(release, **changes):
    """The play page of a visitor who was last here under that release, and what they had kept."""
    kept = json.loads(released("browser.json", release)) | changes
    chromium = require_chromium()
    server = Server({"SUREFOOT_SITE_DIR": str(require_site()), "SUREFOOT_POOL_DEPTH": "1"}, ["web"])
    install_database(server, release)
    with server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        page = browser.new_page(base_url=server.url, service_workers="block", **DESKTOP)
        page.set_default_timeout(PATIENCE_MS)
        page.context.add_cookies(
            [{"name": name, "value": v, "url": server.url} for name, v in kept["cookies"].items()]
        )
        page.goto("/healthz")
        page.evaluate(FILL, kept)
        yield Table(page), kept


def wait_for_row(page, game_id, start):
    """Until the server's own first row of that game begins so."""
    page.evaluate(
        """async ([id, start]) => {
            for (let tries = 0; tries < 300; tries++) {
                const game = await (await fetch(`/api/v1/games/${id}/`)).json();
                if (game.board[0].startsWith(start)) return;
                await new Promise(done => setTimeout(done, 100));
            }
            throw Error("The unsent moves never came.");
        }""",
        [game_id, start],
    )


def test_the_first_releases_settings_game_and_unsent_move_are_taken_up():
    with returning_from("21f621a") as (table, kept):
        table.open("/").shows(0, 0, "flag")
        wait_for_row(table.page, kept["game"], "F")
        expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_second_releases_settings_practice_and_unsent_moves_are_taken_up():
    # Its tab has been closed, so the moves are only in the device's storage.
    with returning_from("b0af0d5", sessionStorage={}) as (table, kept):
        page = table.page
        assert table.open("/practice/tametsi/beginner").rows() == kept["practice"]
        wait_for_row(page, kept["game"], "F1")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")

        table.open(f"/play/game/{kept['game']}").shows(0, 0, "flag")
        expect(page.locator("[data-look=classic]").first).to_be_attached()

        # With no new board to be had, the next one is from the stock, and a slow win is no best.
        page.route("**/api/v1/practice/", lambda route: route.abort())
        shelves = json.loads(kept["localStorage"]["surefoot.practice.stock"])
        layout = next(s for s in shelves if s["kind"]["variant"] == "noguess")["boards"][0][
            "layout"
        ]
        table.open("/practice/noguess/beginner").page.locator("[data-face=start]").click()
        page.wait_for_timeout(700)
        for row, line in enumerate(layout):
            for col, symbol in enumerate(line):
                if symbol == "." and table.cell(row, col).get_attribute("aria-label").endswith(
                    "hidden"
                ):
                    page.mouse.click(*table.centre(row, col))
        expect(table.result).to_contain_text("You won")
        expect(table.result).to_contain_text("0.60")
