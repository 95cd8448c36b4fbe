"""The play page, as a test sees and handles it."""

import json
import re

from playwright.sync_api import expect

from tests.e2e.browsing import become_guest, post

# The 1 at (1, 1) sees the mine at (0, 0). A reveal in the last row opens the lower part.
LAYOUT = [
    "*...*.",
    "......",
    "...*..",
    "*....*",
    "......",
    "......",
    "......",
]

# Stones and digits are drawn apart from the cells, so a face is read from what lies at the cell.
FACE_OF = """cell => {
    const {left, right, top, height} = cell.getBoundingClientRect();
    const crosses = (path, test) => {
        const toPath = path.getScreenCTM().inverse();
        return [0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65].some(share => path[test](
            new DOMPoint(left + (right - left) * share, top + height / 2).matrixTransform(toPath)
        ));
    };
    const line = cell.parentElement;
    const faces = [...line.querySelectorAll(".digits path")]
        .filter(path => crosses(path, "isPointInStroke"))
        .map(path => path.classList[0].slice(1));
    if (crosses(line.querySelector(".stones"), "isPointInFill")) faces.push("hidden");
    const drawn = faces.join() || "0";
    const glyph = cell.dataset.face;
    const agrees = glyph ? drawn === "hidden" : cell.ariaLabel.endsWith(`: ${drawn}`);
    if (!agrees) throw Error(`${cell.ariaLabel} shows ${drawn}`);
    return glyph ?? drawn;
}"""

READ_ROWS = """() => {
    const faceOf = FACE_OF;
    const symbols = {hidden: ".", start: ".", flag: "F", unsure: "?", safe: "S", hit: "X"};
    const rows = [];
    for (const cell of document.querySelectorAll(".cell")) {
        const face = faceOf(cell);
        (rows[cell.dataset.row] ??= [])[cell.dataset.col] = symbols[face] ?? face[0];
    }
    return rows.map(row => row.join(""));
}""".replace("FACE_OF", FACE_OF)


class Table:
    def __init__(self, page):
        self.page = page
        self.grid = page.get_by_role("grid")
        self.sunk = page.locator(".cell.sunk")
        self.result = page.locator(".result")
        self.game_id = None
        page.on("request", lambda request: self._note_game(request.url))
        page.on("websocket", lambda socket: socket.on("framesent", self._note_game))

    def _note_game(self, sent):
        if found := re.search(r'(?:/api/v1/games/|"game":")([0-9a-f-]{36})', sent):
            self.game_id = found[1]

    def open(self, address):
        self.page.goto(address)
        return self.ready()

    def ready(self):
        expect(self.page.locator("[aria-busy=false] .cell").first).to_be_visible()
        return self

    def open_layout(self, layout=LAYOUT):
        """A classic game whose mines the test knows."""
        become_guest(self.page)
        game = post(self.page, "games/", {"variant": "classic", "layout": layout})
        return self.open(f"/play/game/{game['id']}")

    def choose_settings(self, **settings):
        """Takes effect from the next page load."""
        saved = json.dumps(json.dumps(settings))
        self.page.add_init_script(f"localStorage['surefoot.settings'] = {saved}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def use(self, tool):
        """Press a tool, which this board or this screen may keep behind More."""
        expect(self.button("More")).to_be_visible()
        if not self.button(tool).count():
            self.button("More").click()
        self.button(tool).click()

    def choose(self, *names):
        """Follow these links of the picker."""
        self.page.locator("button.board-title").click()
        for name in names:
            self.page.get_by_role("dialog").get_by_role("link", name=name, exact=True).click()
        self.page.keyboard.press("Escape")
        return self

    def cell(self, row, col):
        return self.page.locator(f'.cell[data-row="{row}"][data-col="{col}"]')

    def centre(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def shows(self, row, col, face):
        cell = self.cell(row, col)
        if face == "hidden" or face.isdigit():
            expect(cell).to_have_accessible_name(re.compile(f": {face}$"))
            assert self.face(row, col) == face
        else:
            expect(cell).to_have_attribute("data-face", face)

    def face(self, row, col):
        return self.cell(row, col).evaluate(FACE_OF)

    def rows(self):
        """The board on screen, in the API's symbols."""
        return self.page.evaluate(READ_ROWS)

    def settle(self):
        """Wait until every move made so far, in any tab, has its answer."""
        self.page.evaluate("""async () => {
            do await new Promise(requestAnimationFrame);
            while (Object.keys(localStorage).some(key => key.startsWith("surefoot.unsent.")));
        }""")

    def game(self):
        self.settle()
        return self.page.request.get(f"/api/v1/games/{self.game_id}/").json()

    def recorded_moves(self):
        """Ends the game, and returns every move that the server has of it."""
        if not self.game()["result"]:
            post(self.page, f"games/{self.game_id}/resign/")
        replay = self.page.request.get(f"/api/v1/games/{self.game_id}/replay/").json()
        return [(move["action"], move["row"], move["col"]) for move in replay["moves"]]
