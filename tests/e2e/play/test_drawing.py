"""Stones and digits are drawn apart from the cells, and must stay in step with them."""

from playwright.sync_api import expect

# The second row holds every number from 1 to 8.
EVERY_NUMBER = [
    "*..**.***.***.***.***.***.***",
    "............*.*.*.*.*.*.*.*.*",
    "..................*...**..***",
    ".............................",
]


def test_every_number_is_drawn_in_its_cell_at_any_zoom(any_screen):
    table = any_screen.open_layout(EVERY_NUMBER)
    for col, symbol in enumerate(EVERY_NUMBER[1]):
        if symbol == "." and table.face(1, col) == "hidden":
            table.cell(1, col).click()
            table.settle()
    board = table.game()["board"]
    assert set("12345678") <= set(board[1])
    assert table.rows() == board

    width = table.cell(0, 0).bounding_box()["width"]
    table.page.keyboard.press("+")
    expect(table.cell(0, 0)).not_to_have_css("width", f"{width:g}px")
    assert table.rows() == board


def test_a_number_is_redrawn_as_its_flags_come_and_go(table):
    table.open_layout().cell(1, 1).click()
    table.shows(1, 1, "1")
    digit = table.page.locator(".digits path[d]")
    plain = digit.evaluate("path => getComputedStyle(path).stroke")

    for cell in ((0, 0), (0, 1)):
        table.cell(*cell).click(button="right")
    expect(digit).not_to_have_css("stroke", plain)
    table.cell(0, 1).click(button="right")
    expect(digit).to_have_css("stroke", plain)
    table.shows(1, 1, "1")


def test_zeros_are_blank_where_they_flood_and_drawn_where_they_are_clues(table):
    zeros = table.page.locator(".digits .n0[d]")
    table.open_layout().cell(6, 0).click()
    table.shows(6, 0, "0")
    expect(zeros).to_have_count(0)

    def make_first_cell_zero(route):
        answer = route.fetch()
        game = answer.json()
        game["board"][0] = "0" + game["board"][0][1:]
        route.fulfill(response=answer, json=game)

    # Not every Tentaizu has a zero.
    table.page.route("**/api/v1/games/", make_first_cell_zero)
    table.open("/play/tentaizu/standard").button("Start").click()
    expect(zeros.first).to_be_attached()


def test_a_lit_clue_is_not_dimmed_though_it_is_finished(page, table):
    lessons = page.request.get("/api/v1/lessons/").json()
    lesson = next(each for each in lessons if each["technique"] == "full_number")
    page.goto("/learn/techniques/full_number")
    for cell in lesson["answer"]["mines"]:
        table.cell(**cell).click(button="right")
    expect(page.locator(".digits .lit[d]")).to_have_css("stroke-width", "2.2px")
