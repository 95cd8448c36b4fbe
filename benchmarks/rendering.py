"""How soon the play page shows a press, a flag and an opening, also on a slowed CPU.

A time runs from the input event, or from the arrival of the server's answer, to the end of the
main thread's work on the first frame that shows the change. The first release's site is
measured turn about with today's.
"""

import subprocess
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.support.release import released_tree
from harness.environment import ROOT, find_chromium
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


def compare(pages: Sequence[Page], timer: Callable[[Page, int], float], rounds: int) -> str:
    times = [[timer(page, number) for page in pages] for number in range(rounds)]
    today, release = map(median, zip(*times, strict=True))
    return f"{today:6.1f} ms   release {release:6.1f} ms   ratio {today / release:.2f}"


def measure(pages: Sequence[Page]) -> None:
    for name, layouts in (("Expert", [ONE_CELL, MOST_CELLS, MANY_NUMBERS]), ("100×100", [LARGEST])):
        for page in pages:
            deal(page, layouts[0])
        for gesture, timer in (("press", time_press), ("flag", time_flag)):
            print(f"{f'{name} {gesture}':<42}{compare(pages, timer, PRESSES)}", flush=True)
        for layout in layouts:
            figures = compare(pages, partial(time_opening, layout), OPENINGS)
            cells, numbers = (pages[0].locator(f".cell{only}").count() for only in (OPEN, NUMBERED))
            print(f"{f'{name} opening of {cells:,}, {numbers} numbered':<42}{figures}", flush=True)


def build_site(tree: Path) -> Path:
    (tree / "frontend" / "node_modules").symlink_to(ROOT / "frontend" / "node_modules")
    subprocess.run(["npm", "run", "build"], cwd=tree / "frontend", check=True, capture_output=True)
    return tree / "config" / "site"


def main() -> None:
    with ExitStack() as stack:
        sites = [ROOT / "config" / "site", build_site(stack.enter_context(released_tree()))]
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])
        pages = []
        for site in sites:
            server = stack.enter_context(Server({"SUREFOOT_SITE_DIR": str(site)}))
            server.manage("fill_pool")
            page = browser.new_page(
                base_url=server.url,
                viewport={"width": 1280, "height": 800},
                service_workers="block",
            )
            page.add_init_script(STOPWATCH)
            post(page, "auth/guest/", {"cookie": True})
            pages.append(page)
        devtools = [page.context.new_cdp_session(page) for page in pages]
        for slowdown in SLOWDOWNS:
            print(f"CPU slowed {slowdown}×, medians")
            for each in devtools:
                each.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            measure(pages)


if __name__ == "__main__":
    main()
