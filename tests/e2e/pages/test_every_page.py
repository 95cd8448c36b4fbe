"""What holds on every page: no axe-core violation, no sideways scroll, and a way out of errors."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import DEVICES, SMALL_PHONE, scrolls_sideways
from tests.e2e.pages.visitors import VETERAN, button, flaws, heading, link

# Each with the last thing on it to load.
SIGNED_IN = {
    "/account": "text=You have no tokens.",
    "/daily": "table[aria-busy=false]",
    "/leaderboards?variant=classic": ".ranks-me",
    "/profile": "table[aria-label=Games]",
    f"/players/{VETERAN}": "table[aria-label=Games]",
    "/games/{lost}": ".lit-fault",
    "/learn/techniques/full_line": ".cell",
    "/train": "text=Drill one technique",
}
SIGNED_OUT = {
    "/account": "form",
    "/reset": "form",
    "/profile": "text=No finished games yet",
    "/nowhere": "text=There is no page",
}
CHAPTERS = 11


def flaws_of(page, pages, **names):
    found = []
    for address, last in pages.items():
        page.goto(address.format(**names))
        expect(page.locator(last).first).to_be_visible()
        found += [f"{address}: {flaw}" for flaw in flaws(page)]
    return found


@pytest.mark.parametrize("size", ["360x740", "1280x800"])
def test_a_players_pages_have_no_flaw(veteran, past, size):
    assert flaws_of(veteran(DEVICES[size]), SIGNED_IN, **past) == []


@pytest.mark.parametrize(("width", "text_px"), [(320, 16), (360, 32), (768, 16)])
def test_a_long_name_and_large_text_fit(veteran, past, width, text_px):
    page = veteran({"viewport": {"width": width, "height": 740}})
    page.context.new_cdp_session(page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": text_px}}
    )
    for address, last in {**SIGNED_IN, "/players?search=patient": ".players-list"}.items():
        page.goto(address.format(**past))
        expect(page.locator(last).first).to_be_visible()
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_px}px"
        assert not scrolls_sideways(page), address


def test_a_visitors_pages_have_no_flaw(visit):
    assert flaws_of(visit(SMALL_PHONE), SIGNED_OUT) == []


def test_the_guide_reads_from_end_to_end_without_a_flaw(visit):
    page = visit(SMALL_PHONE)
    page.goto("/learn")
    chapters = page.get_by_role("navigation", name="Chapters").get_by_role("link")
    expect(chapters).to_have_count(CHAPTERS)
    for number, title in enumerate(chapters.all_text_contents()):
        if number:
            link(page, f"Next chapter: {title}").click()
        expect(heading(page, title)).to_be_in_viewport()
        expect(page.locator(".loading, .board-frame:empty")).to_have_count(0)
        assert flaws(page) == [], title


@pytest.mark.parametrize(
    ("address", "route"),
    [
        ("/daily", "dailies/*"),
        ("/leaderboards?variant=classic", "leaderboards/*/*/*"),
        ("/profile", "me/stats/"),
        ("/games/{lost}", "games/*/review/"),
        ("/learn/techniques/full_line", "lessons/*"),
    ],
)
def test_a_page_waits_reports_a_lost_answer_and_tries_again(veteran, past, address, route):
    page, held = veteran(), []
    page.route(f"**/api/v1/{route}", lambda request: held.append(request), times=1)
    with page.expect_request(f"**/api/v1/{route}"):
        page.goto(address.format(**past))
    expect(page.locator(".loading")).to_be_visible()
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("The server could not be reached.")
    button(page, "Try again").click()
    expect(page.locator(SIGNED_IN[address]).first).to_be_visible()
