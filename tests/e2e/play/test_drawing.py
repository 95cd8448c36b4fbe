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
