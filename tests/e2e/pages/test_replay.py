from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from puzzles.engine.notation.puz.level import PuzLevel
from puzzles.engine.notation.puz.reading import read_puz
from puzzles.engine.notation.puz.writing import write_puz
from puzzles.engine.notation.sketch import sketch
from tests.e2e.browsing import PHONE, become_guest, post
from tests.e2e.pages.visitors import (
    VETERAN,
    button,
    copied,
    figure,
    heading,
    link,
    reveal,
    start_game,
)
from tests.e2e.table import LAYOUT, Table


@pytest.fixture
def review(page):
    return page.get_by_role("region", name="Review")


def lit(page, kind):
    cells = page.locator(f".cell.lit-{kind}")
    places = cells.evaluate_all("all => all.map(({dataset}) => [+dataset.row, +dataset.col])")
    return {tuple(place) for place in places}


def test_playback_follows_the_games_clock_at_the_chosen_speed(page, table, past, review):
    page.clock.install()
    page.goto(f"/games/{past['lost']}")
    expect(review).to_contain_text("needless guess")
    page.clock.pause_at(datetime.now(UTC) + timedelta(hours=1))
    timeline = page.get_by_role("slider", name="Timeline")
    timeline.press("Home")
    button(page, "Play").click()
    page.clock.run_for(1500)
    table.shows(6, 0, "0")
    table.shows(3, 5, "hidden")
    page.clock.run_for(1000)
    table.shows(3, 5, "flag")

    button(page, "Pause").click()
    page.clock.run_for(6000)
    table.shows(0, 5, "hidden")
    page.get_by_label("Speed").select_option("8")
    button(page, "Play").click()
    page.clock.run_for(1000)
    table.shows(3, 0, "hit")
    table.shows(0, 0, "mine")
    expect(page.get_by_role("timer")).to_have_text("8.00 s")
    expect(button(page, "Play")).to_be_visible()


def test_seeking_by_pointer_button_and_key(page, table, past):
    page.goto(f"/games/{past['lost']}")
    timeline = page.get_by_role("slider", name="Timeline")
    timeline.click()
    expect(timeline).to_have_attribute("aria-valuetext", "Move 2 of 4, 2.00 s")
    table.shows(0, 5, "hidden")
    button(page, "Next move").click()
    table.shows(0, 5, "1")
    timeline.press("ArrowLeft")
    button(page, "Previous move").click()
    table.shows(3, 5, "hidden")
    table.shows(6, 0, "0")


def test_a_loss_opens_on_the_position_before_it_with_the_reason(page, table, past):
    page.goto(f"/games/{past['lost']}")
    expect(page.get_by_text("at row 4, column 1, was provably a mine")).to_be_visible()
    table.shows(3, 0, "hidden")
    assert lit(page, "fault") == lit(page, "mine") == {(3, 0)}
    assert lit(page, "clue") & {(4, 0), (4, 1)}

    page.get_by_label("Show all that was provable").check()
    expect(page.locator(".lit-safe")).not_to_have_count(0)
    assert lit(page, "safe") >= {(2, 0), (2, 1), (2, 2)}
    link(page, "Learn this").click()
    expect(heading(page, "Full number")).to_be_visible()


def test_the_review_marks_guesses_on_the_timeline_and_accounts_for_time(page, past, review):
    page.goto(f"/games/{past['lost']}")
    expect(figure(review, "Guesses")).to_have_text("6.00 s")
    expect(figure(review, "Flags and marks")).to_have_text("2.00 s")
    playback = page.get_by_role("region", name="Playback")
    playback.get_by_role("button", name="Needless guess").click()
    expect(playback).to_contain_text("Next: open row 1, column 6. Needless guess")
    assert lit(page, "fault") == {(0, 5)}

    review.get_by_role("button", name="2.00 s pause").click()
    expect(playback).to_contain_text("Move 1 of 4: open row 7, column 1.")
    button(page, "Show the position").click()
    expect(playback).to_contain_text("Next: open row 4, column 1.")


def test_the_review_of_a_single_reveal_is_worded_in_the_singular(page, review):
    game = reveal(page, start_game(page, variant="classic", layout=LAYOUT), 0, 0)
    page.goto(f"/games/{game['id']}")
    expect(review).to_contain_text("The only reveal was not proved.")


def test_a_large_board_follows_the_move_and_waits_for_its_review(page, table, review):
    game = start_game(page, variant="classic", level="custom", rows=40, cols=40, mines=400)
    post(page, f"games/{reveal(page, game, 38, 38)['id']}/resign/")
    with page.expect_response(lambda answer: answer.url.endswith("/review/")) as first:
        page.goto(f"/games/{game['id']}")
    assert first.value.status == 202
    expect(review).to_contain_text("Every reveal was proved")
    expect(table.cell(38, 38)).to_be_in_viewport()


def test_the_board_can_be_sent_to_a_friend_and_downloaded(visit, page, past):
    page.goto(f"/games/{past['lost']}")
    with page.expect_download() as download:
        button(page, "MBF").click()
    mbf = Path(download.value.path()).read_bytes()
    assert list(mbf[:4]) == [6, 7, 0, 5]
    assert {LAYOUT[row][col] for col, row in zip(mbf[4::2], mbf[5::2], strict=True)} == {"*"}

    button(page, "Send to a friend").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    friend = Table(visit()).open(copied(page))
    expect(friend.page.get_by_text("Shared boards are not ranked.")).to_be_visible()
    friend.cell(6, 0).click()
    friend.cell(3, 4).click()
    friend.shows(3, 4, "2")


def test_an_unfinished_game_is_resumed_by_its_player_and_unknown_to_others(visit, page, table):
    game = reveal(page, start_game(page, variant="classic", layout=LAYOUT), 1, 1)
    page.goto(f"/games/{game['id']}")
    expect(page).to_have_url(f"/play/game/{game['id']}")
    table.ready().shows(1, 1, "1")

    stranger = visit()
    for game_id in (game["id"], "nonsense"):
        stranger.goto(f"/games/{game_id}")
        expect(heading(stranger, "There is no such game")).to_be_visible()


def test_a_game_given_up_before_its_first_move_still_has_a_page(page, review):
    game = start_game(page, variant="classic", level="beginner")
    post(page, f"games/{game['id']}/resign/")
    page.goto(f"/games/{game['id']}")
    expect(review).to_contain_text("The game ended before its first reveal.")
    expect(page.get_by_role("gridcell")).to_have_count(81)
    expect(button(page, "MBF")).to_have_count(0)


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)], ids=str)
def test_on_a_phone_a_loss_opens_with_the_mine_the_wrong_flag_and_the_reason_in_view(visit, size):
    page = visit(PHONE, viewport={"width": size[0], "height": size[1]})
    wall = [f"{'.' * 27}{'.' if row % 2 else '*'}.." for row in range(16)]
    game = reveal(page, start_game(page, variant="classic", layout=wall), 0, 0)
    moves = [{"action": "flag", "row": 15, "col": 27}, {"action": "chord", "row": 14, "col": 26}]
    post(page, f"games/{game['id']}/moves/", {"seq": game["seq"], "moves": moves})
    page.goto(f"/games/{game['id']}")

    where = "row 28, column 15" if size[0] < size[1] else "row 15, column 28"
    expect(page.get_by_text(f"at {where}, was provably a mine")).to_be_in_viewport(ratio=1)
    assert lit(page, "fault") == {(14, 27), (15, 27)}
    Table(page).shows(15, 27, "wrong")
    for cell in page.locator(".cell.lit-fault").all():
        expect(cell).to_be_in_viewport(ratio=0.95)
    playback = page.get_by_role("region", name="Playback")
    expect(playback).to_be_in_viewport(ratio=0.99)
    expect(playback).to_contain_text("Next: chord on")
    expect(playback).not_to_contain_text("Provably a mine")


def test_anothers_ranked_win_leads_to_its_player_its_details_a_race_and_a_report(page, past):
    page.goto(f"/games/{past['won']}")
    expect(link(page, VETERAN)).to_have_attribute("href", f"/players/{quote(VETERAN)}")
    expect(link(page, "Race this replay")).to_have_attribute(
        "href", f"/races?against={past['won']}"
    )
    page.get_by_text("Details", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="EVF").click()
    assert download.value.suggested_filename.endswith(".evf")

    button(page, "Report this win").click()
    page.get_by_label("What looks wrong?").fill("All in one batch")
    with page.expect_response("**/report/") as sent:
        button(page, "Report").click()
    assert (sent.value.status, sent.value.request.post_data_json) == (
        204,
        {"reason": "All in one batch"},
    )
    expect(page.get_by_text("You have reported this win.")).to_be_visible()

    def reviewed(route):
        is_asked = route.request.method == "GET"
        route.fulfill(json={"state": "reviewed"}) if is_asked else route.continue_()

    page.route("**/report/", reviewed)
    page.reload()
    button(page, "Report this win").click()
    button(page, "Report").click()
    expect(page.get_by_text("Staff have looked at it, and left it ranked.")).to_be_visible()
    expect(page.get_by_text("Staff will look")).to_have_count(0)

    page.goto(f"/games/{past['lost']}")
    expect(link(page, "Race this replay")).to_be_visible()
    expect(button(page, "Report this win")).to_have_count(0)


def test_a_tessera_loss_is_replayed_on_its_polygons_and_named_by_a_letter(page, table):
    board = sketch("hexagons", "#*o*# .*..# .*.*o .*..# #o.*#", "#bbb# yyyy# yyyyy yyyy# #yyy#")
    become_guest(page)
    token = page.request.get("/api/v1/auth/session/").json()["csrf_token"]
    headers = {"X-CSRFToken": token, "Content-Type": "application/octet-stream"}
    file = write_puz(PuzLevel(board))
    game = page.request.post("/api/v1/games/upload/", data=file, headers=headers).json()
    col = game["board"][0].index(".")
    page.goto(f"/games/{reveal(page, game, 0, col)['id']}")

    expect(page.get_by_text("The cell opened, at A, was provably a mine.")).to_be_visible()
    expect(page.get_by_text(f"Letters: A is row 1, column {col + 1}.")).to_be_attached()
    expect(page.get_by_role("gridcell")).to_have_count(19)
    assert lit(page, "fault") == {(0, col)}
    with page.expect_download() as download:
        button(page, ".puz").click()
    assert read_puz(Path(download.value.path()).read_bytes()).board == read_puz(file).board
