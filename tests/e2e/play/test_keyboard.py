from playwright.sync_api import expect

from tests.e2e.player import win


def focused_cell(table):
    return tuple(table.page.evaluate("['row', 'col'].map(n => +document.activeElement.dataset[n])"))


def walk_to_and_open(table, row, col):
    at_row, at_col = focused_cell(table)
    keys = ["ArrowDown" if row > at_row else "ArrowUp"] * abs(row - at_row)
    keys += ["ArrowRight" if col > at_col else "ArrowLeft"] * abs(col - at_col)
    for key in [*keys, "Enter"]:
        table.page.keyboard.press(key)


def test_keys_move_open_flag_and_chord_and_edges_do_not_wrap(any_screen):
    table = any_screen.open_layout()
    press = table.page.keyboard.press
    for key in ("ArrowUp", "ArrowUp", "ArrowLeft"):
        press(key)
    assert focused_cell(table) == (0, 0)
    for key in ("f", "Enter", "ArrowDown", "ArrowRight", "Space"):
        press(key)
    table.shows(1, 1, "1")
    press("Enter")
    press("End")
    press("ArrowRight")
    assert focused_cell(table) == (1, 5)
    assert table.recorded_moves() == [("flag", 0, 0), ("reveal", 1, 1), ("chord", 1, 1)]


def test_one_key_lists_the_keys_and_one_starts_a_new_game(any_screen):
    table = any_screen.open("/play/tametsi/beginner")
    page = table.page
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Controls")).to_contain_text("New game")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    table.shows(0, 0, "0")
    page.keyboard.press("n")
    table.ready().shows(0, 0, "start")


def test_a_game_is_won_by_keyboard_alone(table):
    table.open("/play/tametsi/beginner")
    while not table.page.locator(".cell:focus").count():
        table.page.keyboard.press("Tab")
    win(table, walk_to_and_open)
    expect(table.page.locator("[aria-live=polite] .result")).to_contain_text("You won")


def test_cells_and_totals_name_their_place_and_state(table):
    page = table.open("/play/tametsi/beginner").page
    expect(page.get_by_role("gridcell", name="start")).to_have_accessible_name(
        "Row 1, column 1: start, hidden"
    )
    table.cell(0, 0).click()
    game = table.game()
    expect(table.cell(0, 0)).to_have_accessible_name("Row 1, column 1: 0")
    total = game["col_totals"][3]
    expect(page.get_by_role("columnheader").nth(3)).to_have_accessible_name(
        f"Column 4: {total} of {total} mines left"
    )


def test_shortcuts_work_on_a_russian_layout(table):
    page = table.open("/play/classic/beginner").page
    browser = page.context.new_cdp_session(page)

    def press(key, code):
        for kind in ("keyDown", "keyUp"):
            browser.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    page.keyboard.press("ArrowUp")
    press("\N{CYRILLIC SMALL LETTER A}", "KeyF")
    table.shows(0, 0, "flag")
    press("\N{CYRILLIC SMALL LETTER TE}", "KeyN")
    table.shows(0, 0, "hidden")


def test_a_key_never_acts_on_a_cell_that_the_player_is_not_looking_at(table):
    page = table.open_layout().page
    for _ in range(2):
        table.cell(0, 0).click(button="right")
    table.cell(1, 1).hover()
    for key in ("Space", "Space", "Enter", "f"):
        page.keyboard.press(key)
    expect(page.get_by_text("Press an arrow key for the cursor")).to_be_visible()

    # A cursor that the mouse has left behind is put away.
    page.keyboard.press("ArrowUp")
    assert focused_cell(table) == (0, 0)
    table.cell(2, 2).hover()
    page.keyboard.press("Space")

    # One that is scrolled out of view is first brought back.
    page.keyboard.press("ArrowUp")
    page.set_viewport_size({"width": 400, "height": 400})
    expect(table.button("Zoom")).to_be_visible()
    for _ in range(3):
        page.keyboard.press("+")
    expect(page.locator(".more[data-side=bottom]")).to_be_visible()
    page.locator(".board").evaluate("board => board.scrollTo(0, board.scrollHeight)")
    page.keyboard.press("Space")
    expect(table.cell(0, 0)).to_be_in_viewport(ratio=0.9)
    assert table.recorded_moves() == [("flag", 0, 0), ("clear", 0, 0)]


def test_keys_can_be_set_to_act_at_the_pointer_and_older_settings_are_kept(table):
    page = table.page
    page.goto("/learn")
    page.evaluate("""localStorage['surefoot.settings'] = '{"theme":"dark","holdMs":700}'""")
    table.open_layout().button("Menu").click()
    table.button("Settings").click()
    expect(page.get_by_label("Long press: 700 ms")).to_be_visible()
    expect(page.get_by_role("radio", name="Modern")).to_be_checked()
    page.get_by_role("checkbox", name="Keys act at the pointer").check()
    page.keyboard.press("Escape")

    for cell, key in (((1, 1), "Space"), ((0, 0), "f"), ((1, 1), "Enter")):
        table.cell(*cell).hover()
        page.keyboard.press(key)
        table.settle()
    assert table.recorded_moves() == [("reveal", 1, 1), ("flag", 0, 0), ("chord", 1, 1)]
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"

    # N shows the cursor, but the player is still looking at the pointer.
    table.open("/play/classic/beginner").cell(4, 4).hover()
    page.keyboard.press("f")
    table.shows(4, 4, "flag")
    page.keyboard.press("n")
    table.shows(4, 4, "hidden")
    page.keyboard.press("f")
    table.shows(4, 4, "flag")

    # A button that was reached by Tab keeps its Enter.
    while not table.button("More").evaluate("button => button.matches(':focus')"):
        page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Controls")).to_be_visible()
