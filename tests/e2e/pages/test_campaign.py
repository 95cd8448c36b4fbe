"""The campaign's page, and a result's details."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.campaign import campaign
from tests.e2e.browsing import SMALL_PHONE, post
from tests.e2e.pages.visitors import button, flaws, heading, link, start_game
from tests.e2e.play.network import Held, my_games
from tests.e2e.play.shaped import cells_with
from tests.e2e.play.shelves import collect
from tests.e2e.table import Table
from tests.support.play import move


def test_a_new_player_begins_wins_a_star_and_continues(visit):
    first, second = campaign()[:2]
    table = Table(visit(SMALL_PHONE))
    page = table.page
    page.goto("/campaign")
    expect(page.locator(".puzzle-tile")).to_have_count(len(campaign()))
    link(page, f"Begin: {first.title}").click()
    expect(page.get_by_text(first.sentence)).to_be_in_viewport()
    table.ready().button("Finish the obvious").click()
    expect(link(page, "Next board")).to_be_visible()
    expect(table.result.get_by_text("Star earned")).to_be_in_viewport()

    page.goto("/campaign")
    expect(link(page, f"Continue: {second.title}")).to_be_in_viewport()
    expect(page.get_by_text(f"1 of {len(campaign())} solved, 1 with a star")).to_be_visible()
    expect(page.locator(".puzzle-tile").first).to_contain_text("Clean")
    assert flaws(page) == []
    page.goto("/campaign/nowhere")
    expect(heading(page, "There is no such collection")).to_be_visible()


@pytest.fixture
def no_campaign(server):
    publish = "Collection.objects.filter(slug='campaign').update(is_published={})"
    server.shell("from puzzles.collections.campaign import install; install()")
    server.shell(publish.format(False))
    yield
    server.shell(publish.format(True))


def test_a_staff_collection_is_in_view_although_the_campaign_is_unpublished(
    visit, server, no_campaign
):
    collect(server, "ours")
    page = visit(SMALL_PHONE)
    page.goto("/daily")
    link(page, "Puzzles").click()
    tile = page.locator("a[href='/campaign/ours']")
    expect(tile).to_be_in_viewport()
    expect(tile).to_contain_text("0 of 3 solved")
    expect(heading(page, "Campaign")).to_have_count(0)
    assert flaws(page) == []
    tile.click()
    link(page, "Begin: Hexagons").click()
    expect(page.get_by_text("These are hexagons.")).to_be_visible()


def begin(table):
    """Opens the first board, and gives one of its mines."""
    table.page.goto("/campaign")
    table.page.get_by_role("link", name="Begin").click()
    table.ready()
    board = campaign()[0].verified.board
    return next(iter(board.geometry.cells(board.mines)))


def test_restart_costs_no_star_without_asking(page, table):
    mine = begin(table)
    table.use("Restart")
    expect(page.locator(".toast")).to_contain_text("already at its start")
    table.cell(*mine).click(button="right")
    table.use("Restart")
    expect(page.get_by_role("dialog")).to_contain_text("star")
    assert [game["status"] for game in my_games(page)] == ["playing"]


def test_a_slip_is_not_left_without_asking_and_a_guess_costs_the_star(page, table):
    table.cell(*begin(table)).click()
    expect(table.result).to_contain_text("A slip")
    page.keyboard.press("n")
    button(page, "Restart the board").click()
    expect(table.result).to_have_count(0)
    board = campaign()[0].verified.board
    guess = max(cells_with(table.ready(), "") - set(board.geometry.cells(board.mines)))
    table.ready().cell(*guess).click()
    button(page, "Finish the obvious").click()
    expect(table.result).to_contain_text("No star this time. You guessed at 1 outlined cell.")
    assert cells_with(table, ".lit-fault") == {guess}


def test_restart_on_a_continued_board_never_brings_back_the_try_that_was_given_up(page, table):
    mine = begin(table)
    table.cell(*mine).click(button="right")
    table.open(f"/play/game/{table.game()['id']}")
    Held(page, "**/resign/")
    table.use("Restart")
    button(page, "Restart the board").click()
    expect(table.cell(*mine)).to_have_accessible_name(re.compile("hidden$"))


def test_a_results_details_explain_each_figure_and_offer_the_replay(visit):
    page = visit(SMALL_PHONE)
    game = start_game(page, layout=["*.*..", ".**..", ".....", "....."])
    moves = [move("reveal", 3, 4), move("reveal", 3, 4), move("reveal", 0, 0)]
    post(page, f"games/{game['id']}/moves/", {"seq": 0, "moves": moves})
    page.goto(f"/play/game/{game['id']}")
    button(page, "Details").click()
    rows = page.locator(".measures dl > div")
    expect(rows.filter(has_text="Islands")).to_contain_text("1Groups of numbers")
    expect(rows.filter(has_text="Correctness")).to_contain_text("33%")
    expect(rows.filter(has_text="STNB")).to_have_count(0)
    assert flaws(page) == []
    with page.expect_download() as download:
        button(page, "Replay for desktop tools (EVF)").click()
    assert b"Surefoot" in download.value.path().read_bytes()
