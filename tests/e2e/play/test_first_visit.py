"""The few words that teach a newcomer."""

from playwright.sync_api import expect

from tests.e2e.browsing import serious_violations


def test_a_first_visit_teaches_on_the_board_and_only_once(table):
    page = table.open("/").page
    tutor = page.locator(".tutor")
    expect(tutor).to_contain_text("Start on the green cross")
    table.cell(0, 0).click()
    table.settle()
    assert serious_violations(page) == []
    taught = set()
    while tutor.count() and "Beside each line" not in (words := tutor.text_content()):
        button = "right" if "Right-click" in words else "left"
        taught.add(button)
        page.locator(".cell.lit-area").first.click(button=button)
        table.settle()
    # A lucky flood may have won the game before the last words.
    if table.game()["status"] != "won":
        assert taught == {"left", "right"}
        expect(page.locator(".total.lit-clue")).to_have_count(1)
        table.button("Got it").click()
    page.reload()
    table.ready()
    expect(tutor).to_have_count(0)


def test_the_teaching_can_be_skipped(table):
    table.open("/").button("Skip").click()
    expect(table.page.locator(".caption")).to_contain_text("Start on the green cross")
    table.page.reload()
    expect(table.ready().page.locator(".tutor")).to_have_count(0)


def test_the_teaching_knows_that_a_click_flags_in_flag_mode(table):
    page = table.page
    page.add_init_script("localStorage['surefoot.flagMode'] = true")
    page.goto("/campaign")
    page.get_by_role("link", name="Begin").click()
    expect(page.locator(".caption")).to_contain_text("Turn Flag mode off and click a cell to open")
