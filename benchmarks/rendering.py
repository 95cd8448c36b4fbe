"""How soon the play page shows a press, a flag and an opening, also on a slowed CPU.

A time runs from the input event, or from the arrival of the server's answer, to the end of the
main thread's work on the first frame that shows the change.
"""

from collections.abc import Callable
from functools import partial
from statistics import median

from playwright.sync_api import Page, sync_playwright

from harness.environment import find_chromium
from harness.server import Server

SLOWDOWNS = (1, 4)
PRESSES = 9
OPENINGS = 3
OPEN = ':not([aria-label$="hidden"])'
NUMBERED = OPEN + ':not([aria-label$=": 0"])'

# Each keeps a safe cell out of its opening, which would otherwise end the game.
MOST_CELLS = ["." * 30] * 12 + ["*" * 10 + "." * 20, "*" * 30, "*." + "*" * 28, "*" * 30]
MANY_NUMBERS = ["." * 30] * 2 + ["...*" * 7 + ".."] * 13 + ["...*" * 7 + ".*"]
ONE_CELL = [".*" + "." * 28, *MOST_CELLS[1:]]
LARGEST = ["." * 100] * 80 + ["*" * 100] * 19 + ["." + "*" * 99]

STOPWATCH = """
let began;
addEventListener("mousedown", (event) => { began = event.timeStamp; }, true);
const realFetch = fetch;
window.fetch = async (...request) => {
    const answer = await realFetch(...request);
    // As over a network, so that the server is not still busy on the cores that draw.
    await new Promise((resolve) => setTimeout(resolve, 100));
    began = performance.now();
    return answer;
};
window.watch = (cell, change) => {
    const element = document.querySelector(cell);
    window.shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!element.matches(change)) return;
            observer.disconnect();
            const from = began, painted = new MessageChannel();
            painted.port1.onmessage = () => resolve(performance.now() - from);
            requestAnimationFrame(() => painted.port2.postMessage(0));
        });
        // A board is drawn in one go, and watching every cell would slow the drawing down.
        observer.observe(element, {attributes: true});
    });
};
"""


def post(page: Page, route: str, body: dict[str, object]) -> dict[str, str]:
    token = page.request.get("/api/v1/auth/session/").json()["csrf_token"]
    answer = page.request.post(f"/api/v1/{route}", data=body, headers={"X-CSRFToken": token})
    return dict(answer.json())


def deal(page: Page, layout: list[str]) -> None:
    page.goto(f"/play/game/{post(page, 'games/', {'layout': layout})['id']}")
    page.wait_for_selector("[aria-busy=false] .cell")
    page.wait_for_timeout(300)


def point_at(page: Page, row: int, col: int) -> str:
    selector = f'.cell[data-row="{row}"][data-col="{col}"]'
    # Not `hover`, whose own checks would run inside the events that are being timed.
    box = page.evaluate("cell => document.querySelector(cell).getBoundingClientRect()", selector)
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.wait_for_timeout(50)
    return selector


def time_until(page: Page, cell: str, change: str, act: Callable[[], None]) -> float:
    page.evaluate("selectors => watch(...selectors)", [cell, change])
    act()
    page.wait_for_timeout(250)  # asking at once would get in the frame's way
    return float(page.evaluate("shown"))


def time_press(page: Page, number: int) -> float:
    cell = point_at(page, *divmod(number, 10))
    elapsed = time_until(page, cell, ".sunk", page.mouse.down)
    page.mouse.move(0, 0)
    page.mouse.up()
    return elapsed


def time_flag(page: Page, number: int) -> float:
    cell = point_at(page, *divmod(number, 10))
    elapsed = time_until(page, cell, "[data-face=flag]", lambda: page.mouse.down(button="right"))
    page.mouse.up(button="right")
    return elapsed


def time_opening(layout: list[str], page: Page, _number: int) -> float:
    deal(page, layout)
    cell = point_at(page, 0, 0)
    page.mouse.down()
    return time_until(page, cell, OPEN, page.mouse.up)


def median_of(page: Page, timer: Callable[[Page, int], float], rounds: int) -> str:
    return f"{median(timer(page, number) for number in range(rounds)):6.1f} ms"


def measure(page: Page) -> None:
    for name, layouts in (("Expert", [ONE_CELL, MOST_CELLS, MANY_NUMBERS]), ("100×100", [LARGEST])):
        deal(page, layouts[0])
        for gesture, timer in (("press", time_press), ("flag", time_flag)):
            print(f"{f'{name} {gesture}':<42}{median_of(page, timer, PRESSES)}", flush=True)
        for layout in layouts:
            figure = median_of(page, partial(time_opening, layout), OPENINGS)
            cells, numbers = (page.locator(f".cell{only}").count() for only in (OPEN, NUMBERED))
            print(f"{f'{name} opening of {cells:,}, {numbers} numbered':<42}{figure}", flush=True)


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        server.manage("fill_pool")
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu"]
        )
        page = browser.new_page(
            base_url=server.url, viewport={"width": 1280, "height": 800}, service_workers="block"
        )
        page.add_init_script(STOPWATCH)
        page.add_init_script("delete window.WebSocket")  # the stopwatch follows `fetch`
        post(page, "auth/guest/", {"cookie": True})
        devtools = page.context.new_cdp_session(page)
        for slowdown in SLOWDOWNS:
            print(f"CPU slowed {slowdown}×, medians")
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            measure(page)


if __name__ == "__main__":
    main()
