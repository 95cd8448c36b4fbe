from playwright.sync_api import expect

OPENED = [("reveal", 1, 1)]


def point_at(table, row, col):
    table.page.mouse.move(*table.centre(row, col))
    return table.page.mouse


def open_the_one(table):
    table.open_layout().cell(1, 1).click()
    table.shows(1, 1, "1")


def test_a_press_previews_and_only_a_release_on_the_same_cell_reveals(any_screen):
    table = any_screen.open_layout()
    mouse = point_at(table, 0, 0)
    mouse.down()
    expect(table.sunk).to_have_count(1)
    point_at(table, 0, 1)
    expect(table.sunk).to_have_count(0)
    mouse.up()

    point_at(table, 0, 0).down()
    mouse.move(1, 1)
    point_at(table, 0, 0).up()

    mouse.down()
    table.page.evaluate("dispatchEvent(new Event('blur'))")
    expect(table.sunk).to_have_count(0)
    mouse.up()

    point_at(table, 1, 1).down()
    assert table.game()["seq"] == 0
    mouse.up()
    table.shows(1, 1, "1")
    assert table.recorded_moves() == OPENED


def test_a_flag_is_set_on_the_press_and_keeps_its_cell_shut(any_screen):
    table = any_screen.open_layout()
    mouse = point_at(table, 0, 0)
    mouse.down(button="right")
    table.shows(0, 0, "flag")
    mouse.up(button="right")
    table.cell(0, 0).click()
    table.cell(0, 0).click(button="middle")
    table.cell(0, 0).click(button="right")
    table.shows(0, 0, "hidden")
    table.cell(1, 1).click()
    assert table.recorded_moves() == [("flag", 0, 0), ("clear", 0, 0), *OPENED]


def test_every_way_to_chord_fires_once_and_leaves_nothing_pressed(any_screen):
    table = any_screen
    open_the_one(table)
    mouse = point_at(table, 1, 1)
    presses = [
        (["left"], ["left"]),
        (["middle"], ["middle"]),
        (["left", "right"], ["left", "right"]),
        (["left", "right"], ["right", "left"]),
        (["right", "left"], ["left", "right"]),
        (["right", "left"], ["right", "left"]),
    ]
    for count, (downs, ups) in enumerate(presses, 1):
        for button in downs:
            mouse.down(button=button)
        expect(table.sunk).to_have_count(8)
        for button in ups:
            mouse.up(button=button)
            expect(table.sunk).to_have_count(0)
            assert table.game()["seq"] == 1 + count
    assert table.recorded_moves() == OPENED + [("chord", 1, 1)] * len(presses)


def test_flag_and_then_chord_without_letting_go(any_screen):
    table = any_screen
    open_the_one(table)
    point_at(table, 0, 0).down(button="right")
    mouse = point_at(table, 1, 1)
    mouse.down()
    mouse.up()
    mouse.up(button="right")
    table.shows(2, 2, "1")
    assert table.recorded_moves() == [*OPENED, ("flag", 0, 0), ("chord", 1, 1)]


def test_a_press_can_be_set_to_follow_the_mouse(table):
    table.choose_settings(pressFollows=True).open_layout()
    point_at(table, 0, 0).down()
    point_at(table, 1, 1).up()
    assert table.recorded_moves() == OPENED


def test_only_a_shut_cell_glows_under_the_mouse(table):
    one, clear = table.open_layout().cell(1, 1), "rgba(0, 0, 0, 0)"
    one.hover()
    expect(one).not_to_have_css("background-color", clear)
    one.click()
    table.shows(1, 1, "1")
    expect(one).to_have_css("background-color", clear)
