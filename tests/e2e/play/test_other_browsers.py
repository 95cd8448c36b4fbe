"""Whole games in Firefox and WebKit. Every other browser test runs in Chromium."""

import pytest
from selenium.webdriver import ActionChains, Keys, WebKitGTK
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.conftest import PATIENCE_MS
from tests.e2e.play.other_browsers import BROWSERS, launch
from tests.e2e.play.shaped import HEXAGONS, as_puz
from tests.e2e.table import FACE_OF, LAYOUT

UPLOAD = """
const post = async (path, body, type) => {
    const {csrf_token} = await (await fetch("/api/v1/auth/session/")).json();
    const headers = {"X-CSRFToken": csrf_token, "Content-Type": type};
    return (await fetch(`/api/v1/${path}`, {method: "POST", headers, body})).json();
};
return post("auth/guest/", '{"cookie": true}', "application/json")
    .then(() => post("games/upload/", arguments[0], "application/octet-stream"));
"""


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, file):
        self.driver.get(f"{self.url}/account")
        game = self.driver.execute_script(UPLOAD, file)
        self.driver.get(f"{self.url}/play/game/{game['id']}")
        self.find("[aria-busy=false] .cell")

    def find(self, selector):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.05)
        return wait.until(lambda driver: driver.find_element("css selector", selector), selector)

    def cell(self, row, col, state=""):
        return self.find(f'.cell[data-row="{row}"][data-col="{col}"]{state}')

    def is_hidden(self, row, col):
        return self.cell(row, col).get_attribute("aria-label").endswith("hidden")

    def opened(self, row, col):
        return self.cell(row, col, ':not([aria-label$="hidden"])')

    def act(self):
        return ActionChains(self.driver, duration=0)

    def point_at(self, row, col):
        """By its coordinates, since WebKit's driver cannot aim at a part of a drawing."""
        box = self.driver.execute_script(
            "return arguments[0].getBoundingClientRect().toJSON()", self.cell(row, col)
        )
        actions = self.act()
        actions.w3c_actions.pointer_action.move_to_location(
            box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        )
        actions.w3c_actions.key_action.pause()
        return actions

    def click(self, row, col):
        self.point_at(row, col).click().perform()

    def flag(self, row, col):
        """WebKit's driver never lets go of a right button, so there it is done as on a Mac."""
        actions = self.point_at(row, col)
        if isinstance(self.driver, WebKitGTK):
            actions.key_down(Keys.CONTROL).click().key_up(Keys.CONTROL).perform()
        else:
            actions.context_click().perform()
        self.cell(row, col, "[data-face=flag]")

    def face(self, row, col):
        return self.driver.execute_script(f"return ({FACE_OF})(arguments[0])", self.cell(row, col))

    def has_won(self):
        return "won" in self.find(".result").get_attribute("class").split()


@pytest.fixture(scope="module", params=BROWSERS)
def window(request, server, tmp_path_factory):
    with launch(request.param, tmp_path_factory.mktemp("home")) as driver:
        yield Window(driver, server.url)


def safe_cells():
    return [
        (row, col)
        for row, text in enumerate(LAYOUT)
        for col, symbol in enumerate(text)
        if symbol == "."
    ]


def test_a_game_is_won_by_mouse(window):
    window.open("\n".join(LAYOUT))
    window.click(1, 1)
    window.flag(0, 0)
    window.opened(1, 1)
    assert [window.face(1, 1), window.face(0, 0), window.face(2, 2)] == ["1", "flag", "hidden"]
    window.click(1, 1)
    window.opened(2, 2)
    for cell in safe_cells():
        if window.is_hidden(*cell):
            window.click(*cell)
            window.opened(*cell)
    assert window.has_won()


def test_a_game_is_won_by_keyboard(window):
    window.open("\n".join(LAYOUT))
    window.act().send_keys(Keys.ARROW_UP, "f").perform()
    window.cell(0, 0, "[data-face=flag]:focus-visible")
    for row, col in safe_cells():
        if window.is_hidden(row, col):
            way = [Keys.HOME, Keys.PAGE_UP, Keys.ARROW_DOWN * row, Keys.ARROW_RIGHT * col]
            window.act().send_keys(*way, Keys.ENTER if col % 2 else Keys.SPACE).perform()
            window.opened(row, col)
    assert window.has_won()


def test_hexagons_are_won_by_mouse_and_keyboard(window):
    window.open(as_puz(HEXAGONS).decode())
    first, second, *others = HEXAGONS.geometry.cells(HEXAGONS.mines)
    window.click(0, 3)
    window.opened(0, 3)
    window.act().send_keys(Keys.ARROW_LEFT * 2, "f").perform()
    window.cell(*first, "[data-face=flag]:focus-visible")
    for mine in (second, *others):
        window.flag(*mine)
    assert window.has_won()
