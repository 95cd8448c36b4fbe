"""Whole games clicked through Chromium at their own pace, with and without lag.

    python -m benchmarks.clicks [FOLDER]

FOLDER holds recorded games as JSON: `layout`, and `moves` as [action, row, col, milliseconds since
the first reveal]. Without it, the games are scripted. A click's delay runs from its release to the
first frame after every cell that it opens has been drawn.
"""

import argparse
import asyncio
import json
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median
from time import monotonic
from typing import Any, NamedTuple

from playwright.async_api import Browser, CDPSession, Page, async_playwright
from playwright.async_api import TimeoutError as PlaywrightTimeout

from harness.environment import find_chromium
from harness.hint_player import follow_hints, moves_for
from harness.server import Server
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import CUSTOM_VARIANT, VARIANTS, Kind

LAGS_MS = (0, 100, 200)
SIDE_BY_SIDE = 3
NEXT_BOARDS = 7

STOPWATCH = """() => {
    window.releases = [];
    window.shownAt = {};
    addEventListener("mouseup", (event) => releases.push(event.timeStamp), true);
    const note = (changes) => {
        const opened = changes.filter(({target}) => /: \\d$/.test(target.ariaLabel));
        requestAnimationFrame(() => {
            for (const {target: {dataset: {row, col}}} of opened)
                shownAt[[row, col]] ??= performance.now();
        });
    };
    const grid = document.querySelector("[role=grid]");
    new MutationObserver(note).observe(grid, {subtree: true, attributeFilter: ["aria-label"]});
}"""

CENTRES = """() => Object.fromEntries([...document.querySelectorAll(".cell")].map((cell) => {
    const {x, y, width, height} = cell.getBoundingClientRect();
    return [[cell.dataset.row, cell.dataset.col], {x: x + width / 2, y: y + height / 2}];
}))"""

TIME_NEXT_BOARD = """() => {
    window.nextBoard = new Promise((resolve) => addEventListener("keydown", async (event) => {
        const isPlayable = () => document.querySelector("[aria-busy=false].playable .cell")
            && !document.querySelector(".cell:not([aria-label$=hidden])");
        do await new Promise(requestAnimationFrame);
        while (!isPlayable());
        resolve(performance.now() - event.timeStamp);
    }, {once: true, capture: true}));
}"""


class Click(NamedTuple):
    at_ms: int
    cell: Cell
    button: str
    opens: list[Cell]


@dataclass(frozen=True)
class Recording:
    name: str
    layout: list[str]
    moves: list[tuple[Move, int]]

    def clicks(self) -> list[Click]:
        """The moves as a player makes them here, where a left click on a number is a chord."""
        grid = Grid.of(len(self.layout), len(self.layout[0]))
        mines = grid.set_of(
            cell for cell in grid.cells(grid.all) if self.layout[cell.row][cell.col] == "*"
        )
        play, clicks = Play(CUSTOM_VARIANT, Board(grid, mines)), []
        for move, at_ms in self.moves:
            opened = play.opened
            if not play.apply(move):
                button = "middle" if move.action is Action.CHORD else None
            else:
                button = "left" if move.action in (Action.REVEAL, Action.CHORD) else "right"
            if button:
                opens = list(grid.cells(play.opened & ~opened))
                clicks.append(Click(at_ms, move.cell, button, opens))
        return clicks


class Run(NamedTuple):
    status: str
    time_ms: int
    delays_ms: list[float]


def recorded(path: Path) -> Recording:
    game = json.loads(path.read_text(encoding="utf-8"))
    moves = [(Move(Action(action), Cell(row, col)), at) for action, row, col, at in game["moves"]]
    return Recording(path.stem, game["layout"], moves)


def scripted(seed: int) -> Recording:
    """An Intermediate board solved by its hints, at about five clicks a second."""
    random, variant = Random(seed), VARIANTS["noguess"]
    level = variant.levels[1]
    board = generate(Kind(variant, level, level.default_grade), random).board
    play, moves, at_ms = Play(variant, board), [], 0
    for taken in follow_hints(play):
        for move in moves_for(play, taken.hint):
            moves.append((move, at_ms))
            at_ms += random.randint(70, 330)
    return Recording(f"scripted-{seed}", board.text.split("\n"), moves)


async def post(page: Page, route: str, body: dict[str, object]) -> Any:
    session = await (await page.request.get("/api/v1/auth/session/")).json()
    headers = {"X-CSRFToken": session["csrf_token"]}
    return await (await page.request.post(f"/api/v1/{route}", data=body, headers=headers)).json()


async def new_guest(browser: Browser, url: str) -> Page:
    page = await browser.new_page(
        base_url=url, viewport={"width": 1280, "height": 1000}, service_workers="block"
    )
    await post(page, "auth/guest/", {"cookie": True})
    return page


async def open_board(page: Page, address: str, lag_ms: int) -> CDPSession:
    await page.goto(address)
    await page.wait_for_selector("[aria-busy=false] .cell")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": lag_ms, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    return devtools


async def click_through(browser: Browser, url: str, recording: Recording, lag_ms: int) -> Run:
    page = await new_guest(browser, url)
    game = await post(page, "games/", {"layout": recording.layout})
    devtools = await open_board(page, f"/play/game/{game['id']}", lag_ms)
    await page.wait_for_timeout(500)
    await page.evaluate(STOPWATCH)
    centres, clicks = await page.evaluate(CENTRES), recording.clicks()
    began = monotonic() - clicks[0].at_ms / 1000
    # A hand does not wait for the page, so neither do the clicks.
    async with asyncio.TaskGroup() as hand:
        for at_ms, (row, col), button, _ in clicks:
            await asyncio.sleep(began + at_ms / 1000 - monotonic())
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": button, "clickCount": 1, **centres[f"{row},{col}"]}
                hand.create_task(devtools.send("Input.dispatchMouseEvent", event))
    with suppress(PlaywrightTimeout):
        await page.wait_for_selector(".result", timeout=5000)
    await page.wait_for_timeout(100)
    game = await (await page.request.get(f"/api/v1/games/{game['id']}/")).json()
    releases, shown_at = await page.evaluate("[releases, shownAt]")
    await page.context.close()
    delays = [
        max(shown_at.get(f"{row},{col}", float("inf")) for row, col in click.opens) - released
        for click, released in zip(clicks, releases, strict=True)
        if click.opens
    ]
    return Run(game["status"], game["elapsed_ms"], delays)


async def time_next_boards(browser: Browser, url: str, lag_ms: int) -> list[float]:
    """From pressing N after a loss, to the first frame in which a new board takes clicks."""
    page, random, times = await new_guest(browser, url), Random(0), []
    await open_board(page, "/play/classic/expert", lag_ms)
    for _ in range(NEXT_BOARDS):
        while not await page.locator(".result").count():
            hidden = page.locator(".cell[aria-label$=hidden]")
            await hidden.nth(random.randrange(await hidden.count())).click()
            await page.wait_for_timeout(2 * lag_ms)
        await page.evaluate(TIME_NEXT_BOARD)
        await page.keyboard.press("n")
        times.append(float(await page.evaluate("nextBoard")))
    await page.context.close()
    return times


def report(recordings: list[Recording], runs: dict[tuple[str, int], Run]) -> bool:
    """Print the figures, and say whether every game was won."""
    print(f"{'game':<20}" + "".join(f"{f'{lag} ms of lag':>24}" for lag in LAGS_MS))
    for recording in recordings:
        row = [runs[recording.name, lag] for lag in LAGS_MS]
        cells = [f"{run.status} {run.time_ms} ({run.time_ms - row[0].time_ms:+}) ms" for run in row]
        print(f"{recording.name:<20}" + "".join(f"{cell:>24}" for cell in cells))
    for lag in LAGS_MS:
        delays = [delay for each in recordings for delay in runs[each.name, lag].delays_ms]
        line = (
            f"At {lag} ms: {len(delays)} opening clicks, shown in {median(delays):.0f} ms (median)"
        )
        if lag:
            early = sum(delay < lag for delay in delays) / len(delays)
            drift = max(
                abs(runs[each.name, lag].time_ms - runs[each.name, 0].time_ms)
                for each in recordings
            )
            line += f", {early:.1%} before an answer; times within {drift / lag:.1f} round trips"
        print(line)
    return all(run.status == "won" for run in runs.values())


async def measure(url: str, recordings: list[Recording]) -> bool:
    runs: dict[tuple[str, int], Run] = {}
    seats = asyncio.Semaphore(SIDE_BY_SIDE)

    async def run(recording: Recording, lag_ms: int) -> None:
        async with seats:
            runs[recording.name, lag_ms] = await click_through(browser, url, recording, lag_ms)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu"]
        )
        # First, since it also warms the server up.
        times = await time_next_boards(browser, url, 100)
        await asyncio.gather(*(run(each, lag) for each in recordings for lag in LAGS_MS))
    all_won = report(recordings, runs)
    print(
        f"From a loss to the next board at 100 ms: {median(times):.0f} ms, worst {max(times):.0f}"
    )
    return all_won


def main() -> None:
    parser = argparse.ArgumentParser(description="Click whole games through Chromium, with lag.")
    parser.add_argument("folder", nargs="?", type=Path, help="recorded games; default: scripted")
    folder = parser.parse_args().folder
    if folder is None:
        recordings = [scripted(seed) for seed in range(2)]
    elif not (recordings := [recorded(path) for path in sorted(folder.glob("*.json"))]):
        parser.error(f"{folder} holds no .json file")
    with Server() as server:
        server.manage("fill_pool", "--quick")
        if not asyncio.run(measure(server.url, recordings)):
            sys.exit("A game was not won.")


if __name__ == "__main__":
    main()
