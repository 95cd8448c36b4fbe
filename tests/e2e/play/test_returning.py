"""Coming back to a board: by a reload, by Back, or as somebody else."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.browsing import post
from tests.e2e.pages.visitors import PASSWORD, register
from tests.e2e.table import Table

DAILY = "/play/tametsi/expert?daily=today"


def start_and_give_up_the_daily(table):
    table.open(DAILY).cell(0, 0).click()
    post(table.page, f"games/{table.game()['id']}/resign/")


def test_the_home_page_keeps_its_game_through_back_and_another_tab(table):
    page = table.open("/").page
    table.cell(0, 0).click()
    table.shows(0, 0, "0")
    table.choose("Expert")
    expect(page.locator(".cell")).to_have_count(480)
    page.go_back()
    table.shows(0, 0, "0")
    Table(page.context.new_page()).open("/play/classic/expert")
    page.reload()
    table.shows(0, 0, "0")


def test_a_second_try_at_a_daily_begins_only_when_asked_for(table):
    start_and_give_up_the_daily(table)
    table.page.reload()
    expect(table.result).to_contain_text("given up")
    assert len(table.page.request.get("/api/v1/games/").json()["results"]) == 1
    table.button("Try again").click()
    table.shows(0, 0, "start")
    expect(table.page.locator(".caption")).to_contain_text("Only the first try")


def test_try_again_after_midnight_asks_for_the_same_days_board(table):
    table.open(DAILY).cell(0, 0).click()
    game = table.game()
    post(table.page, f"games/{game['id']}/resign/")
    table.open(DAILY).page.clock.set_system_time(datetime.now(UTC) + timedelta(days=1))
    with table.page.expect_request("**/api/v1/games/") as asked:
        table.button("Try again").click()
    assert asked.value.post_data_json["daily"] == game["daily"]


def test_the_next_player_in_a_browser_gets_their_own_try_at_the_daily(table):
    start_and_give_up_the_daily(table)
    post(table.page, "auth/logout/")
    table.open(DAILY).cell(0, 0).click()
    assert table.game()["ranked"]


def test_a_game_goes_on_with_its_unsent_moves_after_signing_in_again(table):
    page = table.page
    name = register(page)
    table.open_layout().cell(1, 1).click()
    table.settle()
    post(page, "auth/logout/")
    table.cell(0, 0).click(button="right")
    page.get_by_role("link", name="Sign in to continue").click()
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    table.shows(0, 0, "flag")
    assert table.recorded_moves() == [("reveal", 1, 1), ("flag", 0, 0)]
