"""Slow clients and heavy work beside a player, on one web server that may open few files."""

import json
import re
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from harness.server import MANAGE, Server
from harness.services import held_still
from harness.traffic import Player
from harness.waiting import wait_until

FILES = 256
LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
SETTINGS = {
    "SUREFOOT_CLIENT_SECONDS": "3",
    "SUREFOOT_METRICS_TOKEN": "for-the-scraper",
    "SUREFOOT_THROTTLE": "on",
    "SUREFOOT_LIMIT_GAMES": "3/hour",
}


@pytest.fixture(scope="module")
def server():
    few_files = ["sh", "-c", f'ulimit -n {FILES} && exec "$@"', "sh", *MANAGE]
    with Server(SETTINGS, program=few_files) as server:
        yield server


@pytest.fixture
def connect(server):
    with ExitStack() as stack:

        def send(text=""):
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.settimeout(60)
            client.connect(("127.0.0.1", server.port))
            client.sendall(text.replace("\n", "\r\n").encode())
            return client

        yield send


def read_to_the_end(client):
    received = b""
    with suppress(ConnectionError):
        while more := client.recv(65536):
            received += more
    return received


def api(server, player):
    headers = {"Authorization": f"Bearer {player.token}"}
    return httpx.Client(base_url=f"{server.url}/api/v1/", headers=headers, timeout=60)


def connections_of(process):
    return [each for each in process.net_connections() if each.status == psutil.CONN_ESTABLISHED]


def test_slow_clients_hold_no_process_and_are_cut_off(server, connect):
    upload = "POST /api/v1/auth/guest/ HTTP/1.1\nHost: localhost\n"
    stalled = [
        connect(),
        connect(upload),
        connect(upload + "Content-Length: 100\n\n{"),
        connect(upload + "Transfer-Encoding: chunked\n\n9\n{"),
    ]
    download = connect(f"GET {LARGE_FILE} HTTP/1.1\nHost: localhost\n\n")
    assert download.recv(12) == b"HTTP/1.1 200"
    # The lane that is sending the file has one process, and it is free already.
    assert httpx.get(f"{server.url}/api/v1/variants/", timeout=60).status_code == 200
    assert [read_to_the_end(client) for client in stalled] == [b""] * len(stalled)
    [front] = server.processes("web:quick")
    wait_until(lambda: not connections_of(front), "the download's deadline")
    whole = httpx.get(server.url + LARGE_FILE, timeout=60).content
    assert len(read_to_the_end(download)) < len(whole) / 2


def test_a_trickle_does_not_put_off_the_deadline(connect):
    client = connect("POST /api/v1/auth/guest/ HTTP/1.1\nHost: localhost\nContent-Length: 900\n\n")

    def trickle():
        for _ in range(600):
            client.sendall(b" ")
            time.sleep(0.1)

    with pytest.raises(ConnectionError):
        trickle()


def test_more_connections_than_files_shut_nobody_out(server, connect):
    for _ in range(FILES + 50):
        connect("GET /healthz HTTP/1.1\nHost: localhost\n\n").recv(1000)
    assert httpx.get(server.url + LARGE_FILE, timeout=60).status_code == 200
    assert "Too many open files" not in server.log


def test_an_oversized_request_is_refused_without_being_read(connect):
    head = "POST {} HTTP/1.1\nHost: localhost\nContent-Length: 50000000\n\n"
    for path in ("/api/v1/games/", "/api/v1/games/upload/", "/admin/login/"):
        assert connect(head.format(path)).recv(12) == b"HTTP/1.1 413"
    assert connect("GET / HTTP/1.1\nCookie: " + "a" * 70_000).recv(12) == b"HTTP/1.1 400"


def test_a_client_that_offers_http2_keeps_its_body(connect):
    head = "POST /api/v1/auth/guest/ HTTP/1.1\nHost: localhost\nContent-Type: application/json\n"
    offer = "Connection: Upgrade, close\nUpgrade: h2c\n"
    answer = read_to_the_end(connect(f"{head}{offer}Content-Length: 4\n\nnull"))
    assert b"The body must be a JSON object" in answer


def test_moves_go_on_while_every_other_lane_is_stuck(server):
    player = Player(server)
    lanes = ("web:ordinary", "web:heavy", "web:sign-in", "web:export")
    with held_still([process for lane in lanes for process in server.processes(lane)]):
        # A classic game needs nothing from the pool.
        game = player.request("POST", "games/", {"variant": "classic", "level": "expert"})
        batch = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
        assert player.request("POST", f"games/{game['id']}/moves/", batch)["seq"] == 1
        assert httpx.get(f"{server.url}/healthz", timeout=60).status_code == 200


def test_signing_up_does_not_wait_for_heavy_work(server):
    account = {"username": "ada", "password": "nine by nine, ten mines"}
    with held_still(server.processes("web:heavy")):
        answer = httpx.post(f"{server.url}/api/v1/auth/register/", json=account, timeout=60)
    assert answer.status_code == 201


def test_a_request_that_turns_out_slow_leaves_the_quick_lane_and_counts_once(server):
    size = {"variant": "classic", "level": "custom", "rows": 100, "cols": 100, "mines": 2000}
    with api(server, Player(server)) as client, ThreadPoolExecutor() as threads:
        game = client.post("games/", json=size).json()
        batch = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
        with held_still(server.processes("web:ordinary")):
            moving = threads.submit(client.post, f"games/{game['id']}/moves/", json=batch)
            with pytest.raises(TimeoutError):
                moving.result(0.5)
        assert moving.result().json()["seq"] == 1
        own = {"variant": "classic", "layout": ["*" + "." * 99] * 100}
        assert [client.post("games/", json=own).status_code for _ in range(3)] == [201, 201, 429]


def test_a_move_is_timed_and_measured_from_its_arrival_and_not_from_its_turn(server, connect):
    player = Player(server)
    layout = ["*...", "....", "....", "*..."]
    game = player.request("POST", "games/", {"variant": "classic", "layout": layout})
    moves = f"games/{game['id']}/moves/"
    reveals = [
        {"action": "reveal", "row": row, "col": col} for row, col in ((0, 3), (1, 0), (2, 0))
    ]
    began = time.time()
    player.request("POST", moves, {"seq": 0, "moves": reveals[:1]})
    body = json.dumps({"seq": 1, "moves": reveals[1:]})
    with held_still(server.processes("web:quick")):
        client = connect(
            f"POST /api/v1/{moves} HTTP/1.1\nHost: localhost\nConnection: close\n"
            f"Authorization: Bearer {player.token}\nContent-Type: application/json\n"
            f"Content-Length: {len(body)}\n\n{body}"
        )
        sent_by_ms = 1000 * (time.time() - began)
        time.sleep(2.6)
    won = json.loads(read_to_the_end(client).partition(b"\r\n\r\n")[2])
    assert won["result"]["time_ms"] < sent_by_ms + 1000
    assert re.search(r'"warning".*"POST /api/v1/games/<uuid:pk>/moves/ 200 in', server.log)
    page = httpx.get(f"{server.url}/metrics", headers={"Authorization": "Bearer for-the-scraper"})
    buckets = dict(re.findall(r'le="(.+?)",method="POST",route="\S+/moves/\S+ (\S+)', page.text))
    assert float(buckets["2.5"]) < float(buckets["+Inf"])


def test_a_process_that_dies_at_work_gives_503_and_is_replaced(server):
    [heavy] = server.processes("web:heavy")
    idle = heavy.num_fds()
    with ThreadPoolExecutor() as threads:
        asking = threads.submit(httpx.get, f"{server.url}/api/schema/", timeout=60)
        while heavy.num_fds() == idle and not asking.done():
            time.sleep(0.005)
        heavy.kill()
        assert (asking.result().status_code, asking.result().json()["code"]) == (503, "interrupted")
    assert httpx.get(f"{server.url}/admin/login/", timeout=60).status_code == 200
