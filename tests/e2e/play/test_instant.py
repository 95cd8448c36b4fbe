"""No click waits for the server where it need not, and none is dropped where it must."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import PHONE, post
from tests.e2e.play.network import MOVES, NEW_GAMES, Held, add_lag, is_standby, my_games
from tests.e2e.player import win
from tests.e2e.table import Table

# From the bottom left, easy steps prove that (2, 0) is a mine, and (2, 1) and (1, 0) are safe.
PROVABLE = [
    "*..*.*",
    "......",
    "*..*..",
    "......",
    "......",
]


@pytest.mark.over_http
def test_a_proved_reveal_and_chord_show_before_any_answer_and_a_guess_waits(table):
    table.open_layout(PROVABLE).cell(4, 0).click()
    table.settle()
    answers = Held(table.page, MOVES)
    table.cell(2, 1).click()
    table.shows(2, 1, "1")
    table.cell(2, 0).click(button="right")
    table.cell(2, 1).click()
    table.shows(1, 2, "2")
    expect(table.sunk).to_have_count(0)
    table.cell(0, 5).click()
    expect(table.sunk).to_have_count(1)
    foreseen = table.rows()
    answers.release()
    assert table.game()["board"] == [foreseen[0][:5] + "X", *foreseen[1:]]


@pytest.mark.over_http
def test_the_look_ahead_changes_nothing_in_the_page_or_in_a_press(visit):
    def without_look_ahead(route):
        route.fulfill(json={**route.fetch().json(), "ahead": None})

    def pressed_page(table):
        table.open_layout(PROVABLE).cell(4, 0).click()
        table.settle()
        table.page.mouse.move(*table.centre(2, 1))
        table.page.mouse.down()
        expect(table.sunk).to_have_count(1)
        return table.page.locator(".field-of-play").inner_html(), table.grid.aria_snapshot()

    knowing, unknowing = Table(visit()), Table(visit())
    unknowing.page.route(MOVES, without_look_ahead)
    assert pressed_page(knowing) == pressed_page(unknowing)
    game = knowing.page.request.get(f"/api/v1/games/{knowing.game_id}/?ahead=true").json()
    assert game["ahead"][2][1] == "1"


@pytest.mark.over_http
def test_a_chord_on_a_number_that_is_still_on_its_way_is_made(table):
    answers = Held(table.open_layout().page, MOVES)
    table.cell(1, 1).click()
    table.cell(0, 0).click(button="right")
    table.cell(1, 1).click()
    table.cell(1, 0).click(button="middle")
    answers.release()
    table.shows(2, 2, "1")
    made = [("reveal", 1, 1), ("flag", 0, 0), ("chord", 1, 1), ("chord", 1, 0)]
    assert table.recorded_moves() == made


@pytest.mark.over_http
def test_so_is_a_chord_on_a_number_that_a_late_flood_brings(table):
    answers = Held(table.open_layout().page, MOVES)
    table.cell(6, 0).click()
    table.cell(3, 0).click(button="right")
    table.cell(3, 2).click()
    table.cell(3, 1).click()
    answers.release()
    made = [("reveal", 6, 0), ("flag", 3, 0), ("reveal", 3, 2), ("chord", 3, 1)]
    assert table.recorded_moves() == made


def test_a_click_just_after_new_game_is_made_in_the_new_game(table):
    table.open("/play/tametsi/intermediate")
    dealing = Held(table.page, NEW_GAMES)
    table.button("New game").click()
    table.cell(0, 0).click()
    expect(table.sunk).to_have_count(1)
    dealing.release()
    table.shows(0, 0, "0")
    assert table.recorded_moves() == [("reveal", 0, 0)]


def test_the_next_game_is_ready_and_counts_for_nothing_until_it_is_played(table, server):
    # A shelf that earlier tests have run down has no board to spare.
    server.manage("fill_pool", "--quick")
    page = table.open("/play/tametsi/intermediate").page
    with page.expect_response(is_standby) as standby:
        table.cell(0, 0).click()
    standby.value.finished()
    assert standby.value.ok
    first = table.game()["id"]
    assert [game["id"] for game in my_games(page)] == [first]
    Held(page, NEW_GAMES)
    page.keyboard.press("n")
    table.shows(0, 0, "start")
    table.cell(0, 0).click()
    table.shows(0, 0, "0")
    assert table.game()["id"] == standby.value.json()["id"]


def test_a_next_game_that_another_device_has_played_is_not_dealt(table):
    # Classic needs no shelf, so there is always a next game.
    page = table.open("/play/classic/expert").page
    with page.expect_response(is_standby) as standby:
        table.cell(0, 0).click()
    played = standby.value.json()["id"]
    post(page, f"games/{played}/resign/")
    refusal = {"status": 409, "code": "no_standby"}
    page.route(NEW_GAMES, lambda route: route.fulfill(status=409, json=refusal), times=1)
    with page.expect_response(is_standby) as refused:
        page.evaluate("dispatchEvent(new Event('online'))")
    refused.value.finished()
    table.settle()
    page.keyboard.press("n")
    table.shows(0, 0, "hidden")
    table.ready().cell(0, 0).click()
    assert table.game()["id"] != played


def test_a_lost_answer_to_start_leaves_one_game_even_through_a_reload(table):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = table.open("/play/tentaizu/standard").page
    page.route(NEW_GAMES, lose_the_answer)
    table.button("Start").click()
    expect(page.locator(".gate")).to_contain_text("Reconnecting")
    page.reload()
    page.unroute_all(behavior="ignoreErrors")
    table.button("Start").click()
    expect(table.button("Undo")).to_be_visible()
    assert len(my_games(page)) == 1


def test_an_expert_tametsi_is_won_on_a_phone_with_100_ms_of_lag(visit):
    def tap(table, row, col):
        table.cell(row, col).scroll_into_view_if_needed()
        table.page.touchscreen.tap(*table.centre(row, col))

    table = Table(visit(PHONE)).open("/play/tametsi/expert")
    add_lag(table.page, 100)
    win(table, tap)
    assert table.game()["status"] == "won"
