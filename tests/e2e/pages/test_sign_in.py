"""A sign-in that changes elsewhere, and what signing in does to a guest's dailies."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import PHONE, become_guest, post
from tests.e2e.pages.visitors import (
    PASSWORD,
    button,
    flaws,
    heading,
    link,
    register,
    reveal,
    start_game,
    stored,
    submit,
)
from tests.e2e.play.network import MOVES, Held
from tests.e2e.table import Table

ENDED = "Your sign-in has ended"


def test_a_password_changed_elsewhere_is_noticed_on_a_public_page_and_starts_no_guest(visit, page):
    name = register(page)
    page.goto("/learn")
    expect(link(page, name)).to_be_visible()
    other = visit()
    post(other, "auth/login/", {"username": name, "password": PASSWORD, "cookie": True})
    post(other, "auth/password/", {"old_password": PASSWORD, "new_password": "slate over heather"})

    link(page, "Daily").click()
    expect(page.get_by_text(ENDED)).to_be_visible()
    expect(link(page, name)).to_have_count(0)
    link(page, "Play").click()
    expect(button(page, "Play as a guest")).to_be_visible()
    page.reload()
    expect(button(page, "Play as a guest")).to_be_visible()
    assert page.request.get("/api/v1/auth/session/").json()["player"] is None

    link(page, "Sign in again").click()
    submit(page, "Sign in", {"Name": name, "Password": "slate over heather"})
    expect(link(page, name)).to_be_visible()
    expect(page.get_by_text(ENDED)).to_have_count(0)


def test_every_tab_follows_signing_out_and_in(page):
    name = register(page)
    other = page.context.new_page()
    other.goto("/profile")
    expect(heading(other, name)).to_be_visible()

    page.goto("/account")
    button(page, "Sign out").click()
    expect(other.get_by_text(ENDED)).to_be_visible()
    expect(heading(other, "Profile")).to_be_visible()
    expect(page.get_by_text(ENDED)).to_have_count(0)

    submit(page, "Sign in", {"Name": name, "Password": PASSWORD})
    expect(other.get_by_text(f"You are now signed in as {name}.")).to_be_visible()
    expect(heading(other, name)).to_be_visible()


@pytest.mark.over_http
def test_signing_out_asks_about_unsent_moves_and_leaves_nothing_in_any_tab(page, table):
    name = register(page)
    other = Table(page.context.new_page())
    for each in (table, other):
        each.open_layout().cell(1, 1).click()
        each.settle()
    for each in (table, other):
        each.page.route(MOVES, lambda route: route.abort())
        each.cell(0, 0).click(button="right")
    page.goto("/account")
    button(page, "Sign out").click()
    expect(page.get_by_role("dialog")).to_contain_text("loses 2 moves")
    assert page.request.get("/api/v1/auth/session/").json()["player"]
    button(page, "Sign out anyway").click()
    expect(heading(other.page, "You have been signed out")).to_be_visible()
    expect(other.grid).to_have_count(0)
    for each in (page, other.page):
        assert table.game_id not in stored(each)
        assert other.game_id not in stored(each)

    submit(page, "Sign in", {"Name": name, "Password": PASSWORD})
    other.shows(1, 1, "1")


@pytest.mark.over_http
def test_signing_in_returns_to_the_game_and_signing_out_first_sends_its_moves(visit, page, table):
    name = register(visit())
    table.open("/play/tametsi/intermediate").cell(0, 0).click()
    game = table.game()
    link(page, "Sign in").click()
    submit(page, "Sign in", {"Name": name, "Password": PASSWORD})
    expect(page).to_have_url("/play/tametsi/intermediate")
    assert table.ready().rows() == game["board"]

    moves = Held(page, MOVES)
    page.locator(".cell[aria-label$=hidden]").first.click(button="right")
    link(page, name).click()
    button(page, "Sign out").click()
    expect(button(page, "Sign out")).to_be_disabled()
    moves.release()
    submit(page, "Sign in", {"Name": name, "Password": PASSWORD})
    expect(link(page, name)).to_be_visible()
    assert table.game()["seq"] == 2


def test_on_a_link_that_hangs_the_last_visit_stands_in(page):
    name = register(page)
    page.goto("/leaderboards")
    expect(page.get_by_label("Board", exact=True)).to_contain_text("Tessera")
    expect(link(page, name)).to_be_visible()
    page.route("**/api/**", lambda request: None)

    page.reload()

    expect(page.get_by_label("Board", exact=True)).to_contain_text("Tessera")
    expect(link(page, name)).to_be_visible()


def test_a_guest_whose_cookie_is_gone_is_not_told_to_sign_in(visit):
    page = visit(PHONE)
    become_guest(page)
    page.goto("/profile")
    expect(page.get_by_text("Guest", exact=True)).to_be_visible()
    page.context.clear_cookies()

    page.goto("/learn")

    notice = page.locator(".shell-notice")
    expect(notice).to_contain_text("cookie is gone")
    expect(notice).not_to_contain_text("sign", ignore_case=True)
    assert flaws(page) == []
    button(page, "OK").click()
    expect(notice).to_have_count(0)


def test_a_player_is_told_of_a_game_that_lost_its_rank_on_signing_in(visit, page):
    owner = visit()
    name = register(owner)
    for each in (owner, page):
        reveal(each, start_game(each, variant="tametsi", level="expert", daily="today"), 0, 0)

    page.goto("/account?next=/daily")
    submit(page, "Sign in", {"Name": name, "Password": PASSWORD})

    dialog = page.get_by_role("dialog", name="A game is no longer ranked")
    expect(dialog.get_by_role("listitem")).to_contain_text("A try at Tametsi Expert")
    button(dialog, "Continue").click()
    expect(page).to_have_url("/daily")
