"""A game whose clock has yet to start, when the server cannot be reached."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import serious_violations
from tests.e2e.play.network import MOVES, status_of

DAILY = "/play/tametsi/intermediate?daily=today"


def offer(page):
    return page.get_by_role("link", name="Practise offline")


def click_in_vain(table):
    table.open(DAILY).page.route(MOVES, lambda route: route.abort())
    table.cell(0, 0).click()
    expect(table.page.locator(".notice")).to_contain_text("Reconnecting")


def test_opened_offline_it_gives_way_to_practice(table):
    page = table.open("/").page
    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(offer(page)).to_have_attribute("href", "/practice/tametsi/beginner")


@pytest.mark.over_http
def test_a_first_click_that_cannot_be_sent_offers_practice_and_promises_nothing(any_screen):
    page = any_screen.page
    click_in_vain(any_screen)
    expect(offer(page)).to_be_in_viewport(ratio=1)
    expect(page.locator(".notice")).not_to_contain_text("kept")
    assert serious_violations(page) == []
    offer(page).click()
    expect(page).to_have_url("/practice/tametsi/intermediate")


@pytest.mark.over_http
def test_an_old_first_click_is_dropped_and_can_be_made_again(table):
    page = table.page
    page.clock.install()
    click_in_vain(table)
    page.clock.fast_forward(11_000)
    page.unroute(MOVES)
    assert table.game()["status"] == "ready"
    expect(page.get_by_role("timer")).to_have_text("0:00")
    table.cell(0, 0).click()
    assert [table.game()[name] for name in ("seq", "ranked")] == [1, True]


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.over_http
def test_another_page_never_starts_the_clock(table, is_reloaded):
    page = table.page
    click_in_vain(table)
    page.get_by_role("link", name="Train").click()
    expect(page.locator(".play")).to_have_count(0)
    if is_reloaded:
        page.reload()
    page.unroute(MOVES)
    table.settle()
    assert status_of(page, table.game_id) == "ready"
