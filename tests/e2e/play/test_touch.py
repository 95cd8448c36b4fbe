from playwright.sync_api import expect

from tests.e2e.browsing import scrolls_sideways
from tests.e2e.play.fingers import Fingers

VIBRATIONS = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"
SCROLLED = "board => board.scrollTop > 60 && board.scrollLeft > 60"


def is_on_screen(locator, page):
    box, screen = locator.bounding_box(), page.viewport_size
    return (
        0 <= box["x"] <= screen["width"] - box["width"]
        and 0 <= box["y"] <= screen["height"] - box["height"]
    )


def test_a_tap_reveals_or_chords_and_a_long_press_flags_once(any_screen):
    table = any_screen
    table.page.add_init_script(VIBRATIONS)
    fingers = Fingers(table.open_layout())
    fingers.tap(1, 1)
    table.shows(1, 1, "1")

    fingers.down(table.centre(0, 0))
    table.shows(0, 0, "flag")
    # Android sends this during a long press, and iOS does not.
    menu = "new MouseEvent('contextmenu', {bubbles: true, cancelable: true})"
    assert not table.cell(0, 0).evaluate(f"cell => cell.dispatchEvent({menu})")
    fingers.up()
    assert table.page.evaluate("[buzzes, String(getSelection())]") == [1, ""]

    fingers.tap(0, 0)
    fingers.tap(1, 1)
    assert table.recorded_moves() == [("reveal", 1, 1), ("flag", 0, 0), ("chord", 1, 1)]


def test_flag_mode_swaps_the_tap_and_the_long_press(any_screen):
    table = any_screen.open_layout()
    fingers = Fingers(table)
    switch = table.page.get_by_role("switch", name="Flag mode")
    switch.tap()
    expect(switch).to_be_checked()
    fingers.tap(0, 0)
    fingers.hold_until(1, 1, "1")
    assert table.recorded_moves() == [("flag", 0, 0), ("reveal", 1, 1)]


def test_a_hold_shows_its_progress_and_one_cut_short_opens_nothing(any_screen):
    table = any_screen.choose_settings(holdMs=1000, cellSize=40).open_layout()
    # The page's timers stand still, so the hold never completes however busy the machine is.
    table.page.evaluate("window.timers = setTimeout; window.setTimeout = () => 0")
    fingers = Fingers(table)
    fingers.down(table.centre(0, 0))
    ring = table.page.locator(".hold-ring")
    assert ring.bounding_box()["width"] > 2 * table.cell(0, 0).bounding_box()["width"]
    table.page.wait_for_timeout(750)
    fingers.up()
    expect(ring).to_have_count(0)
    assert table.game()["seq"] == 0


def test_panning_and_pinching_play_no_move_and_keep_the_totals_in_view(any_screen):
    table = any_screen.choose_settings(holdMs=60_000).open("/play/tametsi/expert")
    page, fingers = table.page, Fingers(table)
    fingers.tap(0, 0)
    table.shows(0, 0, "0")
    before = table.cell(8, 8).bounding_box()["width"]

    x, y = table.centre(8, 8)
    pinch = [(x - 30, y), (x + 30, y)]
    fingers.down(pinch[0])
    fingers.down(*pinch)
    fingers.slide(pinch, [(x - 90, y), (x + 90, y)])
    fingers.up()
    assert table.cell(8, 8).bounding_box()["width"] > 1.5 * before

    board = page.locator(".board")
    board.evaluate("board => board.scrollTo(0, 0)")
    fingers.down((x, y))
    fingers.slide([(x, y)], [(x - 130, y - 130)])
    fingers.up()
    page.wait_for_function(SCROLLED, arg=board.element_handle())
    frame = board.bounding_box()
    assert page.get_by_role("columnheader").last.bounding_box()["y"] >= frame["y"]
    assert page.get_by_role("rowheader").last.bounding_box()["x"] >= frame["x"]
    assert table.recorded_moves() == [("reveal", 0, 0)]


def test_a_slide_or_a_second_finger_cancels_a_tap(any_screen):
    table = any_screen.choose_settings(holdMs=60_000).open_layout()
    fingers = Fingers(table)
    x, y = table.centre(0, 0)
    fingers.down((x, y))
    fingers.slide([(x, y)], [(x + 12, y)])
    fingers.up()
    fingers.down((x, y))
    fingers.down((x, y), table.centre(3, 3))
    fingers.up()
    expect(table.sunk).to_have_count(0)
    assert table.game()["seq"] == 0


def test_expert_stands_upright_on_a_phone_and_survives_being_turned(phone):
    table = phone.open("/play/tametsi/expert")
    page, screen = table.page, table.page.viewport_size
    expect(page.get_by_role("columnheader")).to_have_count(16)
    expect(page.locator(".cell").first).to_have_attribute("data-face", "start")
    for part in (page.get_by_role("rowheader").first, table.cell(15, 0), table.cell(15, 29)):
        assert is_on_screen(part, page)
    assert not scrolls_sideways(page)
    switch = page.get_by_role("switch", name="Flag mode").bounding_box()
    assert switch["y"] > 0.85 * screen["height"]

    Fingers(table).tap(0, 0)
    table.shows(0, 0, "0")
    rows = table.rows()
    page.set_viewport_size({"width": screen["height"], "height": screen["width"]})
    expect(page.get_by_role("columnheader")).to_have_count(30)
    assert table.rows() == rows
    row = next(row for row, text in enumerate(rows) if "." in text)
    col = rows[row].index(".")
    Fingers(table).hold_until(row, col, "flag")
    assert table.recorded_moves() == [("reveal", 0, 0), ("flag", row, col)]
