"""A slow, lossy or absent connection, and a server that asks for patience."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.play.network import MOVES
from tests.e2e.table import Table

# In the page, so that moves keep coming while a request is held up. Dropped answers were applied.
POOR_CONNECTION = """
const realFetch = window.fetch;
window.answers = 0;
window.fetch = async (request) => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const answer = await realFetch(request);
    if (answer.url.endsWith("/moves/") && window.answers++ % 10 === 1) throw new TypeError("lost");
    return answer;
};
"""


def refuse_once(page, pattern, status, code):
    def refuse(route):
        problem = json.dumps({"status": status, "code": code, "detail": "Later."})
        headers = {"Retry-After": "1", "Content-Type": "application/problem+json"}
        route.fulfill(status=status, headers=headers, body=problem)

    page.route(pattern, refuse, times=1)


@pytest.mark.over_http
def test_200_rapid_moves_arrive_once_each_and_in_order_over_a_poor_connection(table):
    table.page.add_init_script(POOR_CONNECTION)
    # Between lines of mines no cell is a zero, so each reveal opens just one.
    table.open_layout(["*" * 21, "." * 21] * 5 + ["*" * 21])
    (left, top), (right, _) = table.centre(0, 0), table.centre(0, 1)
    made = []
    for row in range(10):
        for col in range(20):
            action, button = ("reveal", "left") if row % 2 else ("flag", "right")
            step = right - left
            table.page.mouse.click(left + col * step, top + row * step, button=button)
            made.append((action, row, col))
    assert table.recorded_moves() == made
    assert 2 < table.page.evaluate("answers") < len(made)


def test_marks_show_offline_and_are_sent_when_the_connection_returns(table):
    page = table.open_layout().page
    page.context.set_offline(True)
    table.cell(0, 0).click(button="right")
    table.cell(1, 1).click()
    table.shows(0, 0, "flag")
    expect(table.sunk).to_have_count(1)
    expect(page.locator(".notice")).to_contain_text("Reconnecting")
    page.context.set_offline(False)
    table.shows(1, 1, "1")
    expect(page.locator(".notice")).to_be_empty()
    assert table.recorded_moves() == [("flag", 0, 0), ("reveal", 1, 1)]


@pytest.mark.over_http
def test_unsent_moves_survive_a_reload(table):
    page = table.open_layout().page
    page.route(MOVES, lambda route: route.abort())
    table.cell(1, 1).click()
    page.reload()
    expect(table.sunk).to_have_count(1)
    page.unroute(MOVES)
    assert table.recorded_moves() == [("reveal", 1, 1)]


def test_a_second_tab_catches_up(table):
    table.open_layout()
    other = Table(table.page.context.new_page()).open(table.page.url)
    table.cell(1, 1).click()
    other.shows(1, 1, "1")
    other.cell(0, 0).click(button="right")
    table.shows(0, 0, "flag")


def test_a_move_made_on_another_device_is_caught_up_with(table):
    table.open_layout()
    token = table.page.request.get("/api/v1/auth/session/").json()["csrf_token"]
    batch = {"seq": 0, "moves": [{"action": "flag", "row": 0, "col": 0}]}
    path = f"/api/v1/games/{table.game_id}/moves/"
    assert table.page.request.post(path, data=batch, headers={"X-CSRFToken": token}).ok
    table.cell(1, 1).click()
    table.shows(0, 0, "flag")
    assert table.recorded_moves() == [("flag", 0, 0), ("reveal", 1, 1)]


@pytest.mark.parametrize(("status", "code"), [(503, "pool_empty"), (429, "throttled")])
@pytest.mark.over_http
def test_a_refusal_with_retry_after_is_waited_out(table, status, code):
    refuse_once(table.page, "**/api/v1/games/", status, code)
    refuse_once(table.page, MOVES, 429, "throttled")
    table.open("/play/tametsi/beginner").cell(0, 0).click()
    assert table.recorded_moves() == [("reveal", 0, 0)]


@pytest.mark.over_http
def test_moves_that_were_refused_for_a_lost_cookie_are_sent_by_try_again(table):
    table.open_layout().cell(1, 1).click()
    table.settle()

    # Only now, since any look at the session would bring the cookie back before the move.
    def lose_cookie(route):
        table.page.context.clear_cookies(name="csrftoken")
        route.continue_(headers={**route.request.headers, "x-csrftoken": ""})

    table.page.route(MOVES, lose_cookie, times=1)
    with table.page.expect_response("**/auth/session/"):
        table.cell(0, 0).click(button="right")
    table.button("Try again").click()
    table.shows(0, 0, "flag")
    assert table.recorded_moves() == [("reveal", 1, 1), ("flag", 0, 0)]
