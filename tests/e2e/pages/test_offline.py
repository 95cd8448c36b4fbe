"""The service worker, on a server of its own that the test can stop and upgrade."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from harness.environment import ROOT
from harness.server import Server
from harness.waiting import wait_until
from tests.e2e.pages.visitors import button, choose_language, heading, link, register, stored
from tests.support.requirements import require_site

CACHED = """async () => {
    const caches_ = await Promise.all((await caches.keys()).map(name => caches.open(name)));
    const requests = await Promise.all(caches_.map(cache => cache.keys()));
    return requests.flat().map(request => new URL(request.url).pathname);
}"""
IS_WAITING = "navigator.serviceWorker.ready.then(({waiting}) => Boolean(waiting))"
BUILD = "document.querySelector('script[type=module]').src"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return shutil.copytree(require_site(), tmp_path_factory.mktemp("offline") / "site")


@pytest.fixture(scope="module")
def server(browser, site):
    with Server({"SUREFOOT_SITE_DIR": str(site), "SUREFOOT_POOL_DEPTH": "1"}) as running:
        yield running


@pytest.fixture
def page(visit):
    return visit(service_workers="allow")


def wait_until_stocked(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def test_after_one_visit_the_site_opens_without_the_server(page, table, server):
    name = register(page)
    table.open_layout().cell(1, 1).click()
    table.settle()
    wait_until_stocked(page)
    server.stop()

    answer = page.reload()
    table.ready().shows(1, 1, "1")
    expect(link(page, name)).to_be_visible()
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    page.goto("/learn/techniques/full_line")
    expect(page.locator(".cell").first).to_be_visible()
    link(page, "Daily").click()
    expect(page.get_by_role("alert")).to_contain_text("The server could not be reached.")

    server.start()
    button(page, "Try again").click()
    expect(heading(page, "Archive")).to_be_visible()
    page.goto("/api/v1/ping/")
    expect(page.locator("body")).to_contain_text('"time"')

    page.goto("/account")
    button(page, "Sign out").click()
    expect(heading(page, "Sign in")).to_be_visible()
    assert name not in stored(page)
    assert table.game_id not in stored(page)
    assert [path for path in page.evaluate(CACHED) if "/api/" in path] == ["/api/v1/lessons/"]


def test_the_chosen_language_alone_is_kept_with_the_servers_words(page, stop_server):
    page.goto("/learn")
    wait_until_stocked(page)
    choose_language(page, "ru")
    expect(heading(page, "Как играть")).to_be_visible()
    wait_until_stocked(page)
    russian = {"Accept-Language": "ru"}
    lesson = page.request.get("/api/v1/lessons/", headers=russian).json()[0]
    assert re.search("[а-я]", lesson["text"])
    assert {path.split("/")[2] for path in page.evaluate(CACHED) if "/messages/" in path} == {"ru"}
    stop_server()

    page.goto("/learn/techniques")
    expect(page.get_by_text(lesson["text"])).to_be_visible()
    assert "Без угадывания" in stored(page)
    choose_language(page, "es")
    expect(page.get_by_role("alert")).to_contain_text("Сервер недоступен")
    expect(page.get_by_role("combobox")).to_have_value("ru")


def test_a_new_build_waits_for_the_game_and_then_reaches_every_tab(page, table, server, site):
    table.open_layout().cell(1, 1).click()
    wait_until_stocked(page)
    other = page.context.new_page()
    other.goto("/learn")
    old_build = page.evaluate(BUILD)

    server.stop()
    build = ["npx", "vite", "build", "--minify=false", f"--outDir={site}"]
    subprocess.run(build, cwd=ROOT / "frontend", check=True, capture_output=True)
    server.start()
    other.evaluate("dispatchEvent(new Event('online'))")
    wait_until(lambda: other.evaluate(IS_WAITING), "the new worker")

    table.cell(0, 0).click(button="right")
    table.shows(0, 0, "flag")
    assert page.evaluate(IS_WAITING)
    assert page.evaluate(BUILD) == other.evaluate(BUILD) == old_build

    table.cell(0, 4).click()
    expect(page.get_by_text("A new version of Surefoot is ready.")).to_be_visible()
    expect(table.result).to_be_visible()
    with page.expect_event("load"):
        link(page, "Leaderboards").click()
    expect(heading(page, "Leaderboards")).to_be_visible()
    with other.expect_event("load"):
        button(other, "Update").click()
    assert page.evaluate(BUILD) == other.evaluate(BUILD) != old_build
