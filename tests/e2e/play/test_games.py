"""Whole games, and what surrounds the board."""

import re

from playwright.sync_api import expect

from tests.e2e.player import provable_mines, win
from tests.e2e.table import LAYOUT, Table


def hidden_cell(table):
    cell = table.page.locator('.cell[aria-label$=": hidden"]').first
    return int(cell.get_attribute("data-row")), int(cell.get_attribute("data-col"))


def test_expert_tametsi_is_won_by_clicks_from_what_is_on_screen(table):
    table.open("/").choose("Expert")
    expect(table.page.locator(".cell")).to_have_count(480)
    win(table.ready())
    result = table.game()["result"]
    figures = rf"Time.+3BV{result['bbbv']}3BV/s\d+\.\d\dEfficiency\d+%"
    expect(table.result).to_contain_text(re.compile(r"Time.+3BV/s\d+\.\d\d"))
    table.button("Details").click()
    expect(table.page.get_by_role("dialog")).to_contain_text(re.compile(figures))
    table.button("Close").click()
    table.button("Next game").click()
    table.shows(0, 0, "start")


def test_a_ranked_win_shows_the_personal_best_and_the_rank(table):
    table.open("/play/noguess/beginner")

    win(table)
    expect(table.result).to_contain_text("Personal best")
    expect(table.result).to_contain_text(re.compile(r"Rank today\d+ of \d+"))


def test_tametsi_starts_only_at_the_cross_and_its_totals_follow_the_flags(table):
    page = table.open("/play/tametsi/expert").page
    table.cell(5, 5).click()
    table.cell(0, 0).click()
    game = table.game()
    assert game["seq"] == 1
    row, col = hidden_cell(table)
    total, header = game["row_totals"][row], page.get_by_role("rowheader").nth(row)
    for face, flags in [("flag", 1), ("unsure", 0), ("hidden", 0)]:
        table.cell(row, col).click(button="right")
        table.shows(row, col, face)
        expect(header.locator(".all")).to_have_text(str(total))
        expect(header.locator(".left")).to_have_text(str(total - flags).replace("-", "−"))
        expect(page.locator(".counter.mines")).to_contain_text(str(99 - flags))


def test_a_reload_resumes_the_game_and_its_clock(table):
    table.open("/play/classic/expert").cell(8, 8).click()
    table.cell(*hidden_cell(table)).click(button="right")
    table.settle()
    rows, timer = table.rows(), table.page.get_by_role("timer")
    expect(timer).not_to_have_text("0:00")
    table.page.reload()
    assert table.ready().rows() == rows
    assert timer.text_content() != "0:00"


def test_a_loss_shows_the_mine_that_was_hit_the_others_and_the_wrong_flags(table):
    table.open_layout()
    table.cell(1, 1).click()
    table.cell(2, 2).click(button="right")
    table.cell(3, 0).click(button="right")
    table.cell(1, 1).click()
    expect(table.result).to_contain_text("You hit a mine")
    for cell, face in {(0, 0): "hit", (2, 3): "mine", (2, 2): "wrong", (3, 0): "flag"}.items():
        table.shows(*cell, face)


def test_tentaizu_is_won_by_flags_and_a_mark_can_be_undone(table):
    table.open("/play/tentaizu/standard").button("Start").click()
    expect(table.page.locator(".digits path").first).to_be_attached()
    mines = provable_mines(table)
    for face in ("flag", "safe"):
        table.cell(*mines[0]).click(button="right")
        table.shows(*mines[0], face)
    table.button("Undo").click()
    table.shows(*mines[0], "flag")
    for mine in mines[1:]:
        table.cell(*mine).click()
    expect(table.result).to_contain_text("Solved")


def test_a_hint_warns_once_then_shows_where_to_look_and_then_the_answer(table):
    page = table.open("/play/tametsi/expert").page
    table.cell(0, 0).click()
    answer = page.locator(".lit-safe, .lit-mine")
    table.button("Hint").click()
    expect(page.get_by_role("dialog")).to_contain_text("unranked")
    assert table.game()["ranked"]
    table.button("Show the hint").click()
    expect(page.locator(".lit-clue").first).to_be_visible()
    expect(answer).to_have_count(0)
    table.button("Answer").click()
    expect(answer.first).to_be_visible()
    assert table.game()["unranked_reason"] == "hint"

    table.button("New game").click()
    table.shows(0, 0, "start")
    table.ready().button("Hint").click()
    expect(page.locator(".panel.hint")).to_be_visible()


def test_the_custom_form_states_its_limits_and_starts_that_size(table):
    page = table.page
    page.goto("/play/classic/custom")
    for name, value in {"Rows": "5", "Columns": "7", "Mines": "27"}.items():
        page.get_by_label(name).fill(value)
    expect(page.get_by_label("Mines")).to_have_accessible_description("Use 1 to 26")
    page.get_by_label("Mines").fill("26")
    table.button("Play").click()
    table.ready().cell(2, 2).click()
    assert [table.game()[name] for name in ("rows", "cols", "mines")] == [5, 7, 26]


def test_an_uploaded_board_is_played_and_a_bad_file_is_explained(table):
    def upload(rows):
        file = {"name": "board.txt", "mimeType": "text/plain", "buffer": "\r\n".join(rows).encode()}
        table.page.get_by_label("Open a board file").set_input_files(file)

    table.page.goto("/puzzles")
    upload([*LAYOUT[:3], "*..", *LAYOUT[4:]])
    expect(table.page.locator(".field-error")).to_contain_text(re.compile("line 4", re.IGNORECASE))
    upload(LAYOUT)
    table.ready().cell(0, 0).click()
    assert table.game()["result"]["layout"] == LAYOUT


def test_a_shared_link_lets_a_friend_play_the_same_board_unranked(table, visit):
    table.open_layout().cell(0, 0).click()
    friend = Table(visit()).open(f"/play/shared/{table.game()['result']['puzzle']}")
    # The friend is given a safe start, although the first player began on a mine.
    friend.page.locator("[data-face=start]").click()
    friend.cell(0, 0).click()
    game = friend.game()
    assert (game["result"]["layout"], game["unranked_reason"]) == (LAYOUT, "shared")


def test_aids_are_settings_that_last(table):
    page = table.open_layout().page
    table.cell(1, 1).click()
    table.cell(0, 0).click(button="right")
    table.cell(0, 1).click(button="right")

    def background():
        return table.cell(1, 1).evaluate("cell => getComputedStyle(cell).backgroundColor")

    expect(table.cell(1, 1)).to_contain_class("impossible")
    alarmed = background()
    table.button("Menu").click()
    table.button("Settings").click()
    page.get_by_label("Show impossible counts").uncheck()
    page.get_by_label("Highlight the row and column").check()
    page.get_by_role("dialog").get_by_text("On", exact=True).click()
    table.settle()
    page.reload()
    table.ready().cell(0, 1).click(button="right")
    table.shows(0, 1, "unsure")
    expect(page.locator(".crossed")).to_have_count(7 + 6 - 1)
    table.cell(1, 0).click(button="right")
    assert background() != alarmed
