"""Choosing a language, and room for a wordy one."""

import pytest
from playwright.sync_api import expect

from harness.environment import ROOT
from tests.e2e.browsing import SMALL_PHONE
from tests.e2e.pages.overflow import overflows, speak_at_length
from tests.e2e.pages.visitors import button, choose_language, heading
from tests.e2e.table import Table

LANGUAGES = sorted(path.name for path in (ROOT / "frontend" / "messages").iterdir())

# Each with the last thing on it to load.
PAGES = {
    "/daily": "table[aria-busy=false]",
    "/puzzles": ".puzzle-upload",
    "/designs": ".puzzle-tile",
    "/train": "main h2",
    "/races": "main h2",
    "/leaderboards?variant=classic": ".ranks-me",
    "/profile": ".profile-history table",
    "/account": ".account-section .switch",
    "/learn/techniques/full_line": ".cell",
    "/games/{lost}": ".lit-fault",
}


def test_the_language_follows_the_browser_until_one_is_chosen(visit):
    page, fetched = visit(locale="es-MX"), set()
    page.on("request", lambda request: fetched.add(request.url))
    page.goto("/learn/levels")
    expect(heading(page, "Niveles y dificultad")).to_be_visible()
    assert {url.split("/")[-2] for url in fetched if "/messages/" in url} == {"es"}

    choose_language(page, "ru")
    expect(heading(page, "Уровни и сложность")).to_be_visible()
    assert page.url.endswith("/learn/levels")

    other = page.context.new_page()
    other.goto("/daily")
    expect(other.locator("html")).to_have_attribute("lang", "ru")
    # The server's words, a plural and a date.
    expect(heading(other, "Без угадывания")).to_be_visible()
    expect(other.get_by_text("0 дней")).to_be_visible()
    expect(other.get_by_role("columnheader").first).to_have_text("пн")
    button(other, "Меню").click()
    button(other, "Настройки").click()
    expect(other.get_by_role("dialog")).to_contain_text("docs/languages.md")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_door_is_in_view_on_a_small_phone(visit, language):
    page = visit(SMALL_PHONE, locale=language)
    page.goto("/nowhere")
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".doors a").last).to_be_in_viewport(ratio=0.99)


def test_long_words_overflow_nothing_on_a_small_phone(veteran, past):
    page, found = veteran(SMALL_PHONE), {}
    speak_at_length(page)
    for address, last in PAGES.items():
        page.goto(address.format(**past))
        expect(page.locator(last).first).to_be_visible()
        found[address] = overflows(page)
    button(page, "Meenuu").click()
    found["menu"] = overflows(page)
    button(page, "Seettiings").click()
    expect(page.get_by_role("dialog").get_by_role("slider")).to_be_attached()
    found["settings"] = overflows(page)
    assert {place: words for place, words in found.items() if words} == {}


def test_long_words_overflow_nothing_in_a_game(visit):
    table = Table(visit(SMALL_PHONE))
    page = table.page
    speak_at_length(page)
    table.open("/play/tametsi/beginner")
    found = overflows(page)
    table.open_layout().cell(1, 1).tap()
    table.cell(0, 0).tap()
    expect(table.result).to_be_visible()
    found += overflows(page)
    button(page, "Deetaaiils").tap()
    expect(page.locator(".measures")).to_be_visible()
    assert found + overflows(page) == []

    page.locator(".measures").evaluate("list => list.append('Unbroken'.repeat(20))")
    assert overflows(page)
