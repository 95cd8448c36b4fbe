"""What the end of a game says and offers, and where its links lead."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.e2e.browsing import become_guest, post
from tests.e2e.play.network import my_games
from tests.e2e.play.shaped import HEXAGONS, open_shaped
from tests.e2e.player import win
from tests.e2e.table import Table

DAILY = "/play/noguess/beginner?daily=today"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def start(table):
    table.page.locator("[data-face=start]").click()
    return table.game()


def test_a_won_daily_is_shared_as_the_daily_and_a_refused_link_leads_there(visit):
    table = Table(visit(permissions=CLIPBOARD)).open(DAILY)
    table.page.route("**/standing/", lambda route: route.abort(), times=1)
    win(table)
    game = table.game()
    daily = f"/play/noguess/beginner?daily={game['daily']}"

    table.button("Load them").click()
    expect(table.result).to_contain_text(re.compile(r"Par is about \d+:\d\d\..*Daily rank"))
    expect(table.result).not_to_contain_text("Personal best")
    register = table.page.get_by_role("link", name="Register to be listed")
    ranking = f"%2Fleaderboards%3Fvariant%3Dnoguess%26level%3Dbeginner%26daily%3D{game['daily']}"
    expect(register).to_have_attribute("href", f"/account?mode=register&next={ranking}")

    table.button("Share this board").click()
    expect(table.page.locator(".toast")).to_contain_text("this daily")
    assert table.page.evaluate("navigator.clipboard.readText()").endswith(daily)

    friend = Table(visit())
    friend.page.goto(f"/play/shared/{game['result']['puzzle']}")
    expect(friend.button("Try again")).to_have_count(0)
    friend.page.get_by_role("link", name="Play the No-guess Beginner daily").click()
    assert start(friend.ready())["ranked"]


def test_an_open_daily_says_when_hints_come_back_and_a_barred_winner_is_told(table, server):
    name = start(table.open(DAILY))["player"]["username"]
    server.shell(f"Player.objects.filter(username={name!r}).update(is_barred=True)")
    table.open(DAILY).button("Hint").click()
    expect(table.page.get_by_text("Hints come back when this daily closes, at")).to_be_in_viewport()
    assert table.game()["ranked"]
    win(table)
    expect(table.result).to_contain_text("You are barred from the rankings")
    expect(table.result).not_to_contain_text("Daily rank")


def test_resume_finds_the_try_in_play_and_retry_starts_another(table):
    page = table.open(DAILY).page
    lost = start(table)
    post(page, f"games/{lost['id']}/resign/")
    page.reload()
    expect(table.result).to_contain_text("Another try is unranked")

    # As if on another device.
    second = post(page, "games/", {"variant": "noguess", "level": "beginner", "daily": "today"})
    assert start(table.open(DAILY))["id"] == second["id"]
    post(page, f"games/{second['id']}/resign/")

    table.open(f"{DAILY}&retry=true")
    expect(page).not_to_have_url(re.compile("retry"))
    win(table)
    assert len(my_games(page)) == 3
    expect(table.result.get_by_role("link", name="Replay")).to_be_visible()
    table.open(f"/play/game/{lost['id']}")
    expect(table.result.get_by_role("link", name="Replay")).to_be_visible()
    expect(table.result).not_to_contain_text("once you win it")


def test_a_win_by_one_click_has_no_pace(table):
    table.open_layout(["....", "....", "....", "...*"]).cell(0, 0).click()
    expect(table.result).to_contain_text("You won")
    expect(table.result).not_to_contain_text(re.compile("3BV/s|Efficiency"))


def test_a_board_that_is_ranked_by_time_has_no_pace(table):
    open_shaped(table, HEXAGONS)
    for mine in HEXAGONS.geometry.cells(HEXAGONS.mines):
        table.cell(*mine).click(button="right")
    expect(table.result).to_contain_text("Solved")
    expect(table.result).not_to_contain_text(re.compile("3BV|Efficiency"))


def test_a_bad_address_is_explained_without_a_retry(table):
    become_guest(table.page)
    next_year = datetime.now(UTC).year + 1
    for address, words in {
        "/play/shared/cut-short": "The link may be cut short",
        "/play/game/cut-short": "The link may be cut short",
        "/play/classic/custom?rows=5&cols=5&mines=99": "no board of that size",
        f"/play/tametsi/beginner?daily={next_year}-01-01": "nothing at this address",
    }.items():
        table.page.goto(address)
        expect(table.page.get_by_role("alert")).to_contain_text(words)
        expect(table.page.get_by_role("link", name="Play another board")).to_be_visible()
        expect(table.button("Try again")).to_have_count(0)
