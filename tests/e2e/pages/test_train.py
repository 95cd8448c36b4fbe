import pytest
from playwright.sync_api import expect

from tests.e2e.browsing import PHONE, post
from tests.e2e.pages.visitors import button, figure, flaws, heading, link, rows
from tests.e2e.table import Table
from tests.games.training.support import LAYOUT, RAWVF, right, wrong

# A drill takes no press in its first moment.
SETTLING_MS, GIVING_UP_MS = 300, 750
STOCK = "from tests.games.training.support import stock; stock('noguess', 'tametsi', 'tessera')"


@pytest.fixture(scope="module", autouse=True)
def drills(server):
    server.shell(STOCK)


def answer(table, drill, choose):
    page, given = table.page, choose(drill)
    expect(page.locator(f"[data-drill='{drill['id']}'] .cell").first).to_be_visible()
    page.wait_for_timeout(SETTLING_MS)
    if given["action"] == "flag":
        page.get_by_label("Mine", exact=True).tap()
    table.cell(given["row"], given["col"]).tap()


def drill_on_show(page):
    expect(page.get_by_text("Find one cell")).to_be_visible()
    return post(page, "drills/", {"resume": True})


def test_a_new_guest_drills_loses_a_game_and_meets_it_again(visit):
    table = Table(visit(PHONE))
    page = table.page
    page.goto("/train")
    link(page, "Start drills").tap()
    for turn in range(10):
        drill = drill_on_show(page)
        if turn == 3:
            page.reload()
            answer(table, drill, wrong)
            expect(page.locator(".lit-fault")).to_be_visible()
            assert flaws(page) == []
        else:
            answer(table, drill, right)
            expect(page.locator("[data-outcome=right]")).to_be_visible()
        expect(button(page, "Next drill")).to_be_in_viewport(ratio=1)
        if turn < 9:
            button(page, "Next drill").tap()

    table.open_layout(LAYOUT)
    table.cell(3, 0).tap()
    table.shows(2, 1, "2")
    table.cell(1, 0).tap()
    expect(page.locator("[data-face=hit]")).to_be_visible()
    page.goto(f"/games/{table.game_id}")
    link(page, "Drill your mistakes").tap()
    drill = drill_on_show(page)
    assert drill["board"] == ["....", "....", "1211", "0000"]
    answer(table, drill, right)
    expect(page.get_by_text("It will not come back.")).to_be_visible()
    button(page, "Next drill").tap()
    link(page, "Insights").tap()
    expect(figure(page, "Opening a provable mine")).to_have_text("1")
    expect(rows(page, "Techniques")).to_contain_text(["Too few"])
    assert flaws(page) == []


def test_the_second_half_of_a_double_press_gives_up_no_drill(visit):
    table = Table(visit(PHONE))
    page = table.page
    page.goto("/train/drills")
    answer(table, drill_on_show(page), right)
    expect(button(page, "Next drill")).to_be_visible()
    # The page's clock stands still, so the second press is early however busy the machine is.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    button(page, "Next drill").tap()
    button(page, "Give up").tap()
    drill = drill_on_show(page)
    page.evaluate("delete performance.now")
    answer(table, drill, right)
    expect(page.locator("[data-outcome=right]")).to_be_visible()
    button(page, "Next drill").tap()
    drill_on_show(page)
    page.wait_for_timeout(GIVING_UP_MS)
    button(page, "Give up").tap()
    expect(page.locator("[data-outcome=wrong]")).to_be_visible()


def test_a_rush_survives_a_reload_and_ends_in_a_review(visit):
    table = Table(visit(PHONE))
    page = table.page
    page.goto("/train/rush")
    button(page, "Start").tap()
    expect(page.get_by_role("timer")).to_be_visible()
    page.reload()
    for choose in right, wrong, wrong, wrong:
        drill = post(page, "rushes/")["drill"]
        with page.expect_response("**/answer/"):
            answer(table, drill, choose)
    expect(heading(page, "A personal best")).to_be_visible()
    expect(figure(page, "Score")).to_have_text("1")
    page.get_by_role("button", name="Wrong:").first.tap()
    expect(page.locator(".lit-fault")).to_be_visible()


def test_a_position_is_pasted_edited_and_shared(page, table, visit):
    page.goto("/train/analysis")
    button(page, "New or paste").click()
    page.get_by_label("Paste a position").fill("4x4x3\nHHHH\nHHHH\n1211\n0000")
    button(page, "Set it up").click()
    expect(table.cell(0, 0)).to_have_attribute("data-odds", "25")
    expect(page.locator(".lit-safe")).to_have_count(2)
    assert flaws(page) == []
    friend = Table(visit(PHONE))
    friend.page.goto(page.url)
    expect(friend.cell(0, 0)).to_have_attribute("data-odds", "25")

    page.get_by_label("Edit").click()
    page.get_by_label("4", exact=True).click()
    table.cell(2, 1).click()
    expect(page.get_by_text("the lit clues cannot all be met")).to_be_visible()
    expect(table.cell(2, 1)).to_contain_class("lit-clue")
    button(page, "Undo").click()
    expect(table.cell(0, 0)).to_have_attribute("data-odds", "25")


def test_replays_are_imported_together_and_lead_to_analysis(page):
    page.goto("/train/replays")
    files = {"one.rawvf": RAWVF, "again.rawvf": RAWVF, "notes.avf": "Not a replay"}
    page.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "", "buffer": text.encode()} for name, text in files.items()]
    )
    expect(page.get_by_text("Read: 2. Refused: 1.")).to_be_visible()
    expect(page.get_by_text("Already here")).to_have_count(1)
    expect(page.get_by_text("The file is damaged")).to_be_visible()
    link(page, "one.rawvf").click()
    link(page, "Analyse this position").click()
    expect(page.get_by_text("Provable mines: 2.")).to_be_visible()
