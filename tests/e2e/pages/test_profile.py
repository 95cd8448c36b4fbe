from playwright.sync_api import expect

from tests.e2e.browsing import PHONE
from tests.e2e.pages.visitors import (
    VETERAN_SECONDS,
    button,
    figure,
    heading,
    link,
    reveal,
    rows,
    start_game,
)
from tests.e2e.table import LAYOUT

WINS = len(VETERAN_SECONDS)
PAGE_SIZE = 15


def test_bests_streaks_and_the_chart_follow_from_the_games(veteran, past):
    page = veteran()
    page.goto("/profile")
    expect(figure(page, "Games")).to_have_text(str(WINS + 1))
    expect(figure(page, "Win rate")).to_have_text("94%")
    expect(figure(page, "Win streak")).to_have_text(str(WINS))
    best = link(rows(page, "Personal bests").filter(has_text="Classic Beginner"), "1:00.00")
    expect(best).to_have_attribute("href", f"/games/{past['won']}")

    progress = page.get_by_role("region", name="Progress")
    chart = progress.get_by_role("img")
    expect(chart).to_have_accessible_name(
        f"Time over {WINS} ranked wins: from 1:15.00 to 1:00.00, with a best of 1:00.00."
    )
    chart.hover(position={"x": 5, "y": 50})
    expect(progress).to_contain_text("Best by then: 1:15.00")
    progress.get_by_label("3BV/s", exact=True).check()
    expect(progress.get_by_role("img", name=f"3BV/s over {WINS} ranked wins")).to_be_visible()


def test_the_history_is_paged_and_filtered(veteran, past):
    page = veteran()
    page.goto("/profile")
    games = rows(page, "Games")
    expect(games).to_have_count(PAGE_SIZE)
    button(page, "Show more").click()
    expect(games).to_have_count(WINS + 1)

    page.get_by_label("Ranking").select_option("Unranked")
    expect(games).to_have_count(1)
    page.get_by_label("Variant").select_option("Tentaizu")
    button(page, "Clear the filters").click()
    expect(games).to_have_count(PAGE_SIZE)
    page.get_by_role("combobox", name="Result").select_option("Lost")
    expect(games).to_have_count(1)
    games.click()
    expect(page).to_have_url(f"/games/{past['lost']}")
    expect(heading(page, "Why it was lost")).to_be_visible()
    page.go_back()
    expect(games).to_have_count(1)


def test_a_guest_has_a_profile_and_resumes_a_game_from_it(page, table):
    reveal(page, start_game(page, variant="classic", layout=LAYOUT), 0, 0)
    reveal(page, start_game(page, variant="classic", layout=LAYOUT), 1, 1)
    start_game(page, variant="classic", level="expert")
    page.goto("/profile")
    expect(link(page, "Register")).to_be_visible()
    expect(rows(page, "Games").locator(".badge")).to_have_text(["In play", "Lost"])
    rows(page, "Games").first.click()
    table.ready().shows(1, 1, "1")


def test_the_history_keeps_its_length_and_its_place_on_back(veteran):
    page = veteran(PHONE)
    page.goto("/profile")
    button(page, "Show more").click()
    games = rows(page, "Games")
    expect(games).to_have_count(WINS + 1)
    games.last.get_by_role("link").click()
    expect(page.get_by_role("slider")).to_be_visible()

    page.go_back()

    expect(games).to_have_count(WINS + 1)
    expect(games.last).to_be_in_viewport()


def test_the_history_shows_a_first_game_in_play_and_no_pace_for_one_click(page):
    reveal(page, start_game(page, variant="classic", layout=LAYOUT), 1, 1)
    page.goto("/profile")
    expect(rows(page, "Games").locator(".badge")).to_have_text(["In play"])

    reveal(page, start_game(page, variant="classic", layout=["*...", "....", "....", "...."]), 3, 3)
    page.reload()
    cells = rows(page, "Games").first.get_by_role("cell")
    expect(cells.nth(1)).to_have_text("Won")
    expect(cells.nth(3)).to_have_text("–")
