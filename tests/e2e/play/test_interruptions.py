"""Reloads, closed tabs, stray keys, pauses and slips."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import PHONE, SET_HIDDEN, post, serious_violations
from tests.e2e.play.network import MOVES, Held, my_games, status_of
from tests.e2e.player import provable_mines, win
from tests.e2e.table import Table


def start(table):
    table.open("/play/tametsi/intermediate").cell(0, 0).click()
    return table.game()


def test_flag_mode_and_undo_survive_a_reload(visit):
    table = Table(visit(PHONE)).open_layout()
    switch = table.page.get_by_role("switch", name="Flag mode")
    switch.click()
    table.page.reload()
    expect(switch).to_be_checked()

    table.open("/play/tentaizu/standard").button("Start").click()
    expect(table.button("Undo")).to_be_disabled()
    mine = provable_mines(table)[0]
    table.cell(*mine).click()
    table.settle()
    table.page.reload()
    table.shows(*mine, "flag")
    table.button("Undo").click()
    table.shows(*mine, "hidden")


def test_unsent_moves_and_giving_up_survive_a_closed_tab(table):
    context = table.page.context
    given_up = start(table)["id"]
    other = Table(context.new_page()).open_layout()
    other.cell(6, 0).click()
    other.settle()
    context.set_offline(True)
    table.button("New game").click()
    other.cell(1, 1).click()
    expect(other.page.locator(".notice")).to_contain_text("Your moves are kept")
    table.page.close()
    other.page.close()
    context.set_offline(False)

    page = context.new_page()
    with page.expect_response("**/resign/"), page.expect_response(MOVES):
        page.goto("/learn")
    games = {game["id"]: game["status"] for game in my_games(page)}
    assert games == {given_up: "abandoned", other.game_id: "playing"}
    assert page.request.get(f"/api/v1/games/{other.game_id}/").json()["board"][1][1] == "1"


@pytest.mark.over_http
def test_a_request_that_hangs_is_shown_within_three_seconds(table):
    page = table.page
    page.clock.install(time=0)
    Held(table.open_layout().page, MOVES)
    page.clock.pause_at(3600)
    table.page.mouse.click(*table.centre(1, 1))
    page.clock.run_for(2900)
    expect(page.locator(".notice")).to_contain_text("Reconnecting")


def test_n_asks_before_giving_up_a_long_game(table):
    table.page.clock.install()
    start(table)
    table.page.clock.fast_forward(21_000)
    table.page.keyboard.press("n")
    expect(table.page.get_by_role("dialog")).to_contain_text("Give up this game?")
    assert table.game()["status"] == "playing"
    table.button("Give up").click()
    table.shows(0, 0, "start")


@pytest.mark.parametrize("button", ["Hint", "Pause"])
def test_a_button_whose_request_hangs_says_so_within_three_seconds(table, button):
    page = table.choose_settings(hintWarningSeen=True).page
    page.clock.install(time=0)
    table.open_layout().cell(1, 1).click()
    table.settle()
    answer = Held(page, f"**/{button.lower()}/")
    page.clock.pause_at(3600)
    table.button(button).click()
    page.clock.run_for(2900)
    expect(page.locator(".toast")).to_have_text("Waiting for the server…")
    answer.release()
    expect(page.get_by_text("Waiting for the server…")).to_have_count(0)


def test_a_request_that_is_never_answered_fails_in_the_end(table):
    page = table.page
    page.clock.install()
    table.open_layout().cell(0, 0).click()
    Held(page, "**/api/v1/{races,games/*/carry-on}/")
    table.button("Carry on").click()
    page.clock.fast_forward(15_000)
    expect(page.locator(".toast")).to_contain_text("could not be reached")
    page.goto("/races")
    table.button("Make a race").click()
    page.clock.fast_forward(15_000)
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(table.button("Make a race")).to_be_enabled()


def test_n_asks_and_gives_up_at_a_games_own_address_too(table):
    page = table.page
    page.clock.install()
    game = start(table)
    table.open(f"/play/game/{game['id']}")
    page.clock.fast_forward(21_000)
    page.keyboard.press("n")
    resigning = Held(page, "**/resign/")
    table.button("Give up").click()
    table.shows(0, 0, "start")
    with page.expect_response("**/resign/"):
        resigning.release()
    assert status_of(page, game["id"]) == "abandoned"


def test_a_game_that_is_carried_on_does_not_ask_for_its_start(table):
    start(table)
    win(table, until=lambda view: provable_mines(table))
    table.cell(*provable_mines(table)[0]).click()
    table.button("Carry on").click()
    caption = table.page.locator(".caption")
    expect(caption).to_contain_text("carried on")
    expect(caption).not_to_contain_text("green cross")


def test_a_pause_warns_once_hides_the_board_and_lasts_through_a_reload(table):
    page, cell = table.page, table.cell(0, 0)
    start(table)
    page.evaluate(SET_HIDDEN, True)
    page.evaluate(SET_HIDDEN, False)
    table.button("Pause").click()
    expect(page.get_by_role("dialog")).to_contain_text("unranked")
    assert table.game()["ranked"]
    table.button("Pause the game").click()
    expect(cell).to_be_hidden()
    assert [table.game()[name] for name in ("paused", "unranked_reason")] == [True, "paused"]
    assert serious_violations(page) == []
    page.reload()
    table.button("Resume").click()
    table.shows(0, 0, "0")

    # Now that it is unranked, it pauses by itself.
    page.evaluate(SET_HIDDEN, True)
    expect(cell).to_be_hidden()
    page.evaluate(SET_HIDDEN, False)
    page.keyboard.press("p")
    expect(cell).to_be_visible()

    table.button("New game").click()
    table.shows(0, 0, "start")
    cell.click()
    table.settle()
    page.keyboard.press("p")
    expect(table.button("Resume")).to_be_visible()


def test_a_loss_can_be_carried_on_or_an_own_board_tried_again(table):
    table.open_layout().cell(6, 0).click()
    table.settle()
    before = table.rows()
    table.cell(0, 0).click()
    table.button("Carry on").click()
    expect(table.result).to_have_count(0)
    assert table.ready().rows() == before
    table.page.reload()
    assert table.ready().rows() == before
    table.cell(0, 4).click()
    assert table.game()["unranked_reason"] == "carried_on"
    table.button("Details").click()
    figures = table.page.get_by_role("dialog").locator(".figures")
    expect(figures).to_have_text(re.compile(r"^Time since the loss[\d.]+ sMoves since1$"))
    table.button("Close").click()
    table.button("Try again").click()
    expect(table.page).to_have_url(re.compile("/play/shared/"))
    table.ready().cell(6, 0).click()
    assert table.game()["board"] == before


def test_a_game_opens_from_the_device_while_the_server_is_slow_and_then_catches_up(table):
    table.open_layout().cell(1, 1).click()
    post(table.page, f"games/{table.game()['id']}/resign/")
    reading = Held(table.page, re.compile("ahead=true"))
    table.page.reload()
    table.shows(1, 1, "1")
    reading.release()
    expect(table.result).to_contain_text("given up")
