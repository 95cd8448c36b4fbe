import re

from playwright.sync_api import expect

from tests.e2e.pages.visitors import RIVALS, VETERAN, button, heading, link, rows

PAGE_SIZE = 25


def test_my_row_stays_in_view_until_the_list_reaches_it(veteran, past):
    page = veteran()
    page.goto(f"/leaderboards?variant=classic&period=day&date={past['day']}")
    button(page, "Filters").click()
    page.get_by_label("By time").check()
    ranking = rows(page, "Ranking")
    expect(page.locator("td.strong").first).to_have_text("11.00 s")
    expect(ranking).to_have_count(PAGE_SIZE + 1)
    expect(ranking.last.get_by_role("cell").first).to_have_text(str(RIVALS + 1))
    expect(ranking.last).to_be_in_viewport()

    button(page, "Show more").click()
    names = [f"rival{place}" for place in range(1, RIVALS + 1)]
    expect(ranking.locator(".ranks-name")).to_have_text([*names, VETERAN])
    expect(button(page, "Show more")).to_have_count(0)


def test_filters_are_kept_in_the_address(page, past):
    page.goto(f"/leaderboards?variant=classic&period=day&date={past['day']}")
    expect(rows(page, "Ranking")).to_have_count(PAGE_SIZE)
    expect(page.locator(".stepper")).to_contain_text("UTC")
    button(page, "Filters").click()
    page.get_by_label("Bots").check()
    page.reload()
    expect(heading(page, "Nobody was ranked here")).to_be_visible()
    button(page, "Filters").click()
    page.get_by_label("Humans").check()
    expect(rows(page, "Ranking")).to_have_count(PAGE_SIZE)
    button(page, "Previous day").click()
    expect(heading(page, "Nobody was ranked here")).to_be_visible()


def test_an_empty_ranking_offers_its_board(page):
    page.goto("/leaderboards?variant=noguess&level=expert&grade=hard&period=nonsense")
    expect(link(page, "Play this board")).to_have_attribute(
        "href", "/play/noguess/expert?grade=hard"
    )


def test_tessera_is_ranked_by_time_and_fiendish_only_where_it_exists(page):
    page.goto("/leaderboards?variant=tametsi&level=expert&grade=fiendish")
    board = link(page, "Play this board")
    expect(board).to_have_attribute("href", "/play/tametsi/expert?grade=fiendish")
    page.get_by_label("Board", exact=True).select_option("Tametsi Beginner")
    button(page, "Filters").click()
    expect(page.get_by_label("Easy")).to_be_checked()
    expect(page.get_by_label("Fiendish")).to_have_count(0)

    page.goto("/leaderboards?variant=tessera&daily=today")
    expect(heading(page, "Tessera Intermediate")).to_be_visible()
    expect(board).to_be_visible()
    button(page, "Filters").click()
    expect(page.get_by_label("Humans")).to_be_checked()
    expect(page.get_by_label("By 3BV/s")).to_have_count(0)


def test_it_opens_on_the_board_that_i_play_with_its_switches_put_away(table):
    page = table.page
    table.open("/play/noguess/intermediate")
    link(page, "Leaderboards").click()
    expect(heading(page, "No-guess Intermediate")).to_be_visible()
    expect(page.get_by_role("radio")).to_have_count(0)
    page.get_by_label("Board", exact=True).select_option("Daily: Tametsi Expert")
    expect(page).to_have_url(re.compile("daily=today"))
    button(page, "Filters").click()
    expect(page.get_by_label("A day")).to_have_count(0)
