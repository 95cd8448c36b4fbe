"""One real server and one browser for all the browser tests, and a new visitor for each."""

import json
import os
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.server import Server
from tests.e2e.browsing import CHROMIUM_FLAGS, DESKTOP, DEVICES, PHONES
from tests.e2e.table import Table
from tests.support.requirements import require_chromium, require_site

# Only a failure waits this long, and a busy machine must not look like one.
PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)
# The tests play faster than people do, and their wins must rank on any machine.
NO_HOLDS = {"SUREFOOT_HOLD_ABOVE_BBBV_PER_S": "100000", "SUREFOOT_HOLD_BELOW_MS": "0"}
# Playwright lets a blocked worker's registration succeed, and the site would then stock practice
# boards in the background, with requests that no test expects.
NO_WORK_OFFLINE = """
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {})
"""
DAY_SECONDS = 24 * 3600
LONGEST_TEST_SECONDS = 120


@pytest.fixture(scope="package")
def browser():
    """Not kept for the session: Playwright's event loop would upset later tests of the ORM."""
    path = require_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def server(browser):
    site = os.environ.get("TEST_SITE_DIR") or require_site()
    with Server(
        {"SUREFOOT_SITE_DIR": str(site), "SUREFOOT_POOL_DEPTH": "3", **NO_HOLDS}
    ) as running:
        yield running


@pytest.fixture
def stop_server(server):
    """Stops the server, and gives the way to start it again. It is back for the next test."""
    stopped = []

    def start():
        if stopped:
            stopped.clear()
            server.start()

    def stop():
        stopped.append(True)
        server.stop()
        return start

    yield stop
    start()


@pytest.fixture(scope="package")
def past(server):
    """The day of the seeded games, and the ids of the veteran's best win and only loss."""
    return json.loads(server.shell("from tests.e2e.pages.seeding import seed; seed()"))


@pytest.fixture
def within_one_day():
    """The server runs on the real clock, and its dailies and rankings change at midnight UTC."""
    left = DAY_SECONDS - time.time() % DAY_SECONDS
    if left < LONGEST_TEST_SECONDS:
        time.sleep(left)


@pytest.fixture
def visit(request, browser, server, within_one_day):
    """Opens a page as a new visitor. A script error or a request to another host fails the test."""
    contexts, faults = [], []

    def check_host(request):
        if not request.url.startswith((server.url, "blob:")):
            faults.append(f"Requested {request.url}")

    def check_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(device=DESKTOP, **options):
        context = browser.new_context(
            base_url=server.url, **{"service_workers": "block", **device, **options}
        )
        contexts.append(context)
        if "service_workers" not in options:
            context.add_init_script(NO_WORK_OFFLINE)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("request", check_host)
        context.on("console", check_policy)
        if request.node.get_closest_marker("over_http"):
            context.add_init_script("delete window.WebSocket")
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(visit):
    return visit()


@pytest.fixture
def table(page):
    return Table(page)


@pytest.fixture(params=PHONES)
def phone(request, visit):
    return Table(visit(DEVICES[request.param]))


@pytest.fixture(params=DEVICES)
def any_screen(request, visit):
    """The play page at each size, with mouse, touch and keyboard all at hand."""
    return Table(visit(DEVICES[request.param], has_touch=True))
