"""How soon the play page shows a press, a flag and an opening, with the CPU slowed four times.

A time runs from the input event, or from the arrival of the server's answer, to the end of the
main thread's work on the first frame that shows the change.
"""

from collections.abc import Callable
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.support.requirements import require_chromium
from tests.support.server import Server

SLOWDOWN = 4
FRAME_MS = 1000 / 60
PRESSES = 40
OPENINGS = 7

# Each leaves one safe cell walled in by mines, so that the opening does not end the game.
# The first opens the most cells that 99 mines allow, and the second nearly the most numbers.
EXPERT = ["." * 30] * 12 + ["*" * 10 + "." * 20, "*" * 30, "*." + "*" * 28, "*" * 30]
STRIPED = ["." * 30] * 2 + ["...*" * 7 + ".."] * 11 + ["...*" * 7 + "**"] * 2 + ["...*" * 7 + ".."]
LARGEST = ["." * 100] * 80 + ["*" * 100] * 19 + ["." + "*" * 99]

STOPWATCH = """
let began;
addEventListener("mousedown", (event) => { began = event.timeStamp; }, true);
const realFetch = fetch;
window.fetch = async (request) => {
    const answer = await realFetch(request);
    // As over a network, so that the server is not still busy on the cores that draw.
    await new Promise((resolve) => setTimeout(resolve, 100));
    began = performance.now();
    return answer;
};
window.watch = (selector) => {
    window.shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            const from = began, painted = new MessageChannel();
            painted.port1.onmessage = () => resolve(performance.now() - from);
            requestAnimationFrame(() => painted.port2.postMessage(0));
        });
        observer.observe(document.querySelector(".sheet"), {subtree: true, attributes: true});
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
    page.wait_for_timeout(500)


def point_at(page: Page, row: int, col: int) -> str:
    selector = f'.cell[data-row="{row}"][data-col="{col}"]'
    # Not `hover`, whose own checks would run inside the events that are being timed.
    box = page.evaluate("cell => document.querySelector(cell).getBoundingClientRect()", selector)
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.wait_for_timeout(100)
    return selector


def time_until(page: Page, selector: str, act: Callable[[], None]) -> float:
    page.evaluate("selector => watch(selector)", selector)
    act()
    page.wait_for_timeout(350)  # asking at once would get in the frame's way
    return float(page.evaluate("shown"))


def time_press(page: Page, number: int) -> float:
    cell = point_at(page, *divmod(number, 10))
    elapsed = time_until(page, f"{cell}.sunk", page.mouse.down)
    page.mouse.move(0, 0)
    page.mouse.up()
    return elapsed


def time_flag(page: Page, number: int) -> float:
    cell = point_at(page, *divmod(number, 10))
    elapsed = time_until(page, f"{cell}[data-face=flag]", lambda: page.mouse.down(button="right"))
    page.mouse.up(button="right")
    return elapsed


def time_opening(page: Page, layout: list[str]) -> float:
    deal(page, layout)
    cell = point_at(page, 0, 0)
    page.mouse.down()
    return time_until(page, f"{cell}[data-count]", page.mouse.up)


def report(name: str, times: list[float]) -> None:
    middle = median(times)
    print(
        f"{name:<28} median {middle:6.1f} ms ({middle / FRAME_MS:.1f} frames)"
        f"   worst {max(times):6.1f} ms"
    )


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        server.manage("fill_pool")
        browser = playwright.chromium.launch(executable_path=require_chromium())
        page = browser.new_page(base_url=server.url, viewport={"width": 1280, "height": 800})
        page.add_init_script(STOPWATCH)
        throttle = {"rate": SLOWDOWN}
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
        post(page, "auth/guest/", {"cookie": True})
        for name, layout in (("Expert", EXPERT), ("Striped", STRIPED), ("100×100", LARGEST)):
            deal(page, layout)
            report(f"{name} press", [time_press(page, number) for number in range(PRESSES)])
            report(f"{name} flag", [time_flag(page, number) for number in range(PRESSES)])
            opened = "".join(layout).count(".") - 1
            times = [time_opening(page, layout) for _ in range(OPENINGS)]
            report(f"{name} opening of {opened:,}", times)


if __name__ == "__main__":
    main()
