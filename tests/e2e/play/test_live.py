"""The live connection: in use, cut, restarted and refused."""

import json
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.waiting import wait_until
from tests.e2e.browsing import become_guest, post
from tests.e2e.table import Table

# Every third answer is lost after its batch was applied, as if the connection had closed on it.
LOSE_ANSWERS = """
window.lost = 0;
let answers = 0;
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener("message", (event) => {
            if (JSON.parse(event.data).type !== "game" || ++answers % 3) return;
            window.lost++;
            event.stopImmediatePropagation();
            this.close();
        });
    }
};
"""


class Traffic:
    """What a page has sent and heard, by either way."""

    def __init__(self, page):
        self._page = page
        self.heard, self.requests = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, frame):
        self.heard.append(json.loads(frame)["type"])

    def wait_for(self, kind, count=1):
        for _ in range(1500):
            if self.heard.count(kind) >= count:
                return
            self._page.wait_for_timeout(20)
        pytest.fail(f"Heard only {self.heard}")

    def over_http(self, ending):
        return sum(url.endswith(ending) for url in self.requests)


@pytest.fixture
def refusing_proxy(server):
    """Passes plain requests on to the server, and refuses the tunnel that a socket needs."""
    refusals = []

    class Proxy(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            refusals.append(self.path)
            self.send_response_only(403)
            self.end_headers()

        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            path = urlsplit(self.path)._replace(scheme="", netloc="").geturl()
            onward = HTTPConnection("127.0.0.1", server.port)
            onward.request(self.command, path, body, dict(self.headers))
            answer = onward.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                if name.lower() != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.read())
            onward.close()

        do_POST = do_GET  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield {"server": f"http://127.0.0.1:{proxy.server_port}"}, refusals
        proxy.shutdown()


def flag(table, *cells):
    for cell in cells:
        table.cell(*cell).click(button="right")
        table.settle()


def test_a_game_goes_on_through_a_restart_of_the_server(table, stop_server):
    traffic = Traffic(table.page)
    table.open_layout()
    traffic.wait_for("ready")
    table.cell(1, 1).click()
    traffic.wait_for("game")

    start_server = stop_server()
    table.cell(0, 0).click(button="right")
    expect(table.page.get_by_text("Reconnecting")).to_be_visible()
    start_server()
    table.settle()
    traffic.wait_for("ready", 2)
    answers = traffic.heard.count("game")
    flag(table, (0, 4))
    traffic.wait_for("game", answers + 1)
    assert table.recorded_moves() == [("reveal", 1, 1), ("flag", 0, 0), ("flag", 0, 4)]


def test_a_batch_whose_answer_the_socket_lost_is_applied_once(table):
    table.page.add_init_script(LOSE_ANSWERS)
    traffic = Traffic(table.page)
    table.open_layout()
    traffic.wait_for("ready")
    cells = [(0, col) for col in range(5)]
    flag(table, *cells)
    assert table.page.evaluate("lost") == 1
    assert traffic.over_http("/moves/") >= 1
    assert table.recorded_moves() == [("flag", *cell) for cell in cells]


def test_behind_a_proxy_that_refuses_sockets_nobody_notices(visit, refusing_proxy):
    proxy, refusals = refusing_proxy
    table = Table(visit(proxy=proxy))
    traffic = Traffic(table.page)
    with table.page.expect_websocket():
        table.open("/play/classic/expert")
    wait_until(lambda: refusals, "the proxy's refusal")
    table.cell(5, 5).click()
    table.shows(5, 5, "0")
    expect(table.page.get_by_text("Reconnecting")).to_have_count(0)
    assert (traffic.heard, traffic.over_http("/moves/")) == ([], 1)


def test_a_race_is_pushed_and_not_polled(visit, page):
    friend = visit()
    for each in (page, friend):
        become_guest(each)
    race = post(page, "races/", {"variant": "tametsi", "level": "intermediate"})["id"]
    traffic = Traffic(page)
    page.clock.install(time=0)
    page.goto(f"/races/{race}")
    traffic.wait_for("race")
    expect(page.get_by_role("heading", name="1 of 8")).to_be_visible()
    page.clock.pause_at(3600)
    polls = traffic.over_http(f"/races/{race}/")
    post(friend, f"races/{race}/join/")
    expect(page.get_by_role("heading", name="2 of 8")).to_be_visible()
    page.clock.run_for(4000)
    assert traffic.over_http(f"/races/{race}/") == polls
