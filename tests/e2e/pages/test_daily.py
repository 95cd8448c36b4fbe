import re
from datetime import UTC, datetime, time, timedelta

from playwright.sync_api import expect

from tests.e2e.browsing import post
from tests.e2e.pages.visitors import (
    PASSWORD,
    button,
    copied,
    figure,
    heading,
    link,
    new_name,
    reveal,
    rows,
    start_game,
    submit,
)
from tests.e2e.player import win
from tests.e2e.table import Table


def up_next(page):
    return page.get_by_role("region", name="Up next").get_by_role("heading")


def test_a_guest_wins_the_daily_registers_and_watches_it_from_the_leaderboard(page, table):
    page.goto("/daily")
    expect(up_next(page)).to_have_text("Tametsi Beginner")
    link(page, "Play now").click()
    win(table.ready())
    game = table.game()

    link(page, "Daily").click()
    expect(figure(page, "Won")).to_have_text("1 of 8")
    expect(up_next(page)).to_have_text("No-guess Beginner")
    expect(figure(page, "Streak")).to_have_text("1 day")
    button(page, "Share my results").click()
    expect(page.get_by_text("Copied to the clipboard.")).to_be_visible()
    assert re.fullmatch(
        rf"Surefoot daily, {game['daily']}\n"
        r"✓ Tametsi Beginner: [\d:.]+( s)?, would rank \d+ of \d+\n"
        rf"http://[\d.:]+/daily\?date={game['daily']}",
        copied(page),
    )

    page.get_by_role("link", name="Tametsi Beginner ranking").click()
    mine = rows(page, "Ranking").filter(has_text="You")
    expect(mine).to_contain_text("Guest")
    expect(page.get_by_text("Nobody is listed here yet.")).to_be_visible()
    expect(page.get_by_text("0 players")).to_have_count(0)
    link(page, "register").click()
    name = new_name()
    submit(page, "Create account", {"Name": name, "Password": PASSWORD})
    expect(mine).to_contain_text(name)
    expect(link(page, "register")).to_have_count(0)

    mine.get_by_title("Watch the replay").click()
    expect(page.get_by_role("region", name="Review")).to_contain_text("Every reveal was proved")
    assert page.url.endswith(f"/games/{game['id']}")
    page.get_by_role("slider").press("Home")
    table.shows(0, 0, "start")
    page.get_by_label("Speed").select_option("8")
    button(page, "Play").click()
    expect(page.get_by_text(f"Move {game['seq']} of {game['seq']}:")).to_be_visible()
    assert [row.replace("m", ".") for row in table.rows()] == game["board"]


def test_a_daily_that_was_not_won_keeps_its_replay_shut(page, table):
    game = start_game(page, variant="tametsi", level="expert", daily="today")
    reveal(page, game, 0, 0)
    page.goto("/daily")
    expect(link(page, "Resume Tametsi Expert")).to_be_visible()
    expect(up_next(page)).to_have_text("Tametsi Expert")

    post(page, f"games/{game['id']}/resign/")
    page.goto(f"/games/{game['id']}")
    expect(heading(page, "This daily is still open")).to_be_visible()
    link(page, "Today’s boards").click()
    link(page, "Retry Tametsi Expert").click()
    expect(page.get_by_role("dialog")).to_contain_text("Only the first try at a daily is ranked.")
    button(page, "Play unranked").click()
    table.ready().cell(0, 0).click()
    retry = table.game()
    assert (retry["status"], retry["unranked_reason"]) == ("playing", "second_try")

    link(page, "Daily").click()
    link(page, "Resume Tametsi Expert").click()
    table.ready().shows(0, 0, "0")
    assert table.game()["id"] == retry["id"]


def test_in_the_hour_after_a_missed_day_only_that_days_boards_keep_the_streak(visit, past):
    def miss_a_day(route):
        day = route.fetch().json()
        streak = {"current": 3, "longest": 3, "won_today": False}
        route.fulfill(json=day | {"streak": streak, "streak_needs": past["day"]})

    page = visit(timezone_id="UTC", locale="en-GB")
    page.route("**/api/v1/dailies/*", miss_a_day)
    page.goto("/daily")
    overview = page.get_by_role("region", name="Your day")
    expect(overview).to_contain_text("Only a win at yesterday’s boards before 01:00 keeps")
    expect(overview).not_to_contain_text("Win any one")
    link(page, "yesterday’s boards").click()
    expect(overview).to_contain_text("Win any one of these before 01:00 to keep your streak.")


def test_yesterdays_unfinished_try_is_offered_until_its_daily_closes(visit):
    page = visit(timezone_id="UTC", locale="en-GB")
    game = start_game(page, variant="tametsi", level="expert", daily="today")
    reveal(page, game, 0, 0)
    tomorrow = str(datetime.fromisoformat(game["daily"]).date() + timedelta(days=1))
    begun = page.request.get(f"/api/v1/dailies/?date={game['daily']}").json()
    new_day = visit().request.get("/api/v1/dailies/").json() | {"date": tomorrow, "today": tomorrow}
    page.route(
        re.compile(r"/dailies/(\?|$)"),
        lambda route: route.fulfill(json=begun if "date=" in route.request.url else new_day),
    )
    now = {"time": f"{tomorrow}T01:00:05Z"}
    page.route("**/ping/", lambda route: route.fulfill(json=now))
    offer = page.get_by_role("region", name="Unfinished from yesterday")

    page.goto("/daily", wait_until="networkidle")
    expect(up_next(page)).to_be_visible()
    expect(offer).to_have_count(0)

    now["time"] = f"{tomorrow}T00:20:00Z"
    page.reload()
    expect(offer).to_contain_text("A win before 01:00 your time still counts")
    link(page, "Finish it").click()
    Table(page).ready().shows(0, 0, "0")


def test_the_countdown_is_in_local_time_whatever_the_devices_clock_says(visit):
    page = visit(timezone_id="Asia/Kolkata", locale="en-GB")
    page.clock.install(time=datetime.now(UTC) - timedelta(hours=30))
    page.goto("/daily")
    expect(page.get_by_text("The boards change at 05:30 your time.")).to_be_visible()
    midnight = datetime.combine(datetime.now(UTC).date() + timedelta(days=1), time(), UTC)
    page.wait_for_function(
        """left => {
            const parts = document.querySelector("[role=timer]").textContent.split(":");
            return Math.abs(parts.reduce((sum, part) => sum * 60 + +part, 0) - left) < 60;
        }""",
        arg=(midnight - datetime.now(UTC)).total_seconds(),
    )


def test_the_archive_leads_to_a_past_board_which_is_unranked(page, table, past):
    page.goto("/daily")
    expect(heading(page, "Archive")).to_be_visible()
    if past["day"][:7] != datetime.now(UTC).strftime("%Y-%m"):
        button(page, "Previous month").click()
    page.locator(f"a[href='/daily?date={past['day']}']").click()
    expect(page.get_by_text("A game begun now is unranked.")).to_be_visible()
    link(page, "Play No-guess Beginner").click()
    table.ready()
    expect(page.get_by_text("Past dailies are not ranked.")).to_be_visible()


def test_a_day_without_boards_says_so(page):
    for date in ("2999-01-01", "soon"):
        page.goto(f"/daily?date={date}")
        expect(heading(page, "There are no boards for that day")).to_be_visible()
