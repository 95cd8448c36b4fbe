"""Slow clients and heavy work beside a player, on one web server that may open few files."""

import json
import re
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from harness.server import MANAGE, Server
from harness.services import held_still
from harness.traffic import Player, Socket, query
from harness.waiting import wait_until

FILES = 256
LARGE_FILE = "/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
SLOW_LANES = ("web:ordinary", "web:heavy", "web:sign-in", "web:export")
SETTINGS = {
    "SUREFOOT_CLIENT_SECONDS": "5",
    "SUREFOOT_METRICS_TOKEN": "for-the-scraper",
    "SUREFOOT_THROTTLE": "on",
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
    assert connect("GET / HTTP/1.1\nCookie: " + "a" * 70_000).recv(12).endswith(b" 400")


GUEST = "POST /api/v1/auth/guest/ HTTP/1.1\nHost: localhost\nContent-Type: application/json\n"


def test_a_client_that_offers_http2_keeps_its_body_wherever_its_head_is_split(connect):
    request = f"{GUEST}Connection: Upgrade, close\nUpgrade: h2c\nContent-Length: 4\n\nnull"
    for split in (len(request), request.index("Upgrade: h2c") + 4):
        client = connect(request[:split])
        httpx.get(f"http://127.0.0.1:{client.getpeername()[1]}/healthz")  # it has read that much
        client.sendall(request[split:].replace("\n", "\r\n").encode())
        assert b"The body must be a JSON object" in read_to_the_end(client)


def test_trailers_are_bounded_and_are_no_headers(server, connect):
    head = "GET /api/v1/me/ HTTP/1.1\nHost: localhost\nConnection: close\n"
    chunks = f"{head}Transfer-Encoding: chunked\n\n2\n{{}}\n0\n"
    signed = connect(f"{chunks}Authorization: Bearer {Player(server).token}\n\n")
    assert read_to_the_end(signed).startswith(b"HTTP/1.1 401")
    endless = connect(chunks + "Trailer-Field: x\n" * 200)
    assert b" 400 " in read_to_the_end(endless)[:20]


def test_an_http_1_0_client_is_sent_no_chunks(server, connect):
    fields = (
        f"Host: localhost\nConnection: keep-alive\nAuthorization: Bearer {Player(server).token}"
    )
    answer = read_to_the_end(connect(f"GET /api/v1/me/export/ HTTP/1.0\n{fields}\n\n"))
    head, _, body = answer.partition(b"\r\n\r\n")
    assert b"chunked" not in head
    assert json.loads(body)["games"] == []


def test_a_client_that_expects_100_is_told_to_go_on_or_refused_cleanly(connect):
    client = connect(f"{GUEST}Expect: 100-continue\nConnection: close\nContent-Length: 2\n\n")
    assert client.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    client.sendall(b"{}")
    assert read_to_the_end(client).startswith(b"HTTP/1.1 201")
    refusal = connect(f"{GUEST}Expect: 100-continue\nContent-Length: 50000000\n\n").recv(4000)
    assert refusal.startswith(b"HTTP/1.1 413")
    assert b"Connection: close" in refusal


def test_a_lane_answers_nobody_but_the_fronts(server):
    [lane] = server.processes("lane:heavy")
    for listener in lane.net_connections():
        assert httpx.get(f"http://127.0.0.1:{listener.laddr.port}/healthz").status_code == 403


def test_readiness_covers_every_lane(server):
    def readiness():
        return httpx.get(f"{server.url}/readyz").text

    with held_still(server.processes(*SLOW_LANES)):
        wait_until(lambda: "ordinary, heavy, sign-in, export" in readiness(), "the refusal")
    wait_until(lambda: readiness() == "ok\n", "readiness")


def test_games_begin_and_go_on_while_every_other_lane_is_stuck(server):
    player = Player(server)
    with held_still(server.processes(*SLOW_LANES)):
        assert player.request("POST", "games/", {"variant": "tametsi", "level": "expert"})["start"]
        game = player.request("POST", "games/", {"variant": "classic", "level": "expert"})
        batch = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
        assert player.request("POST", f"games/{game['id']}/moves/", batch)["seq"] == 1
        assert httpx.get(f"{server.url}/healthz", timeout=60).status_code == 200


def test_signing_up_does_not_wait_for_heavy_work(server):
    account = {"username": "ada", "password": "nine by nine, ten mines"}
    with held_still(server.processes("web:heavy")):
        answer = httpx.post(f"{server.url}/api/v1/auth/register/", json=account, timeout=60)
    assert answer.status_code == 201


@pytest.mark.parametrize(
    "asked",
    [
        {"variant": "noguess", "level": "beginner", "daily": "today"},
        {"variant": "noguess", "level": "custom", "rows": 9, "cols": 9, "mines": 10},
    ],
    ids=["a daily", "a custom size"],
)
def test_a_game_that_is_more_than_a_level_begins_in_a_slower_lane(server, asked):
    with api(server, Player(server)) as client, ThreadPoolExecutor() as threads:
        with held_still(server.processes("web:ordinary")):
            starting = threads.submit(client.post, "games/", json=asked)
            with pytest.raises(TimeoutError):
                starting.result(0.5)
        assert starting.result().status_code == 201


def test_a_front_leaves_an_empty_shelf_to_a_slower_lane_and_counts_the_request_once():
    asked = {"variant": "noguess", "level": "beginner"}
    settings = {"SUREFOOT_LIMIT_GAMES": "4/hour", "SUREFOOT_THROTTLE": "on"}
    server = Server(settings, roles=["web"])  # so that nothing fills the shelf again
    server.manage("migrate")
    server.manage("fill_pool")
    with server, api(server, Player(server)) as client:
        query(server, "UPDATE puzzles_puzzle SET state = 'dealt' WHERE state = 'pooled'")
        with ThreadPoolExecutor() as threads, held_still(server.processes("web:ordinary")):
            starting = threads.submit(client.post, "games/", json=asked)
            with pytest.raises(TimeoutError):
                starting.result(0.5)
        assert starting.result().status_code == 201
        statuses = [client.post("games/", json=asked).status_code for _ in range(4)]
        assert statuses == [201, 201, 201, 429]
        assert len(client.get("games/").json()["results"]) == 4


def test_a_move_on_a_large_board_is_made_in_a_slower_lane(server):
    size = {"variant": "classic", "level": "custom", "rows": 100, "cols": 100, "mines": 2000}
    with api(server, Player(server)) as client, ThreadPoolExecutor() as threads:
        game = client.post("games/", json=size).json()
        batch = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
        with held_still(server.processes("web:ordinary")):
            moving = threads.submit(client.post, f"games/{game['id']}/moves/", json=batch)
            with pytest.raises(TimeoutError):
                moving.result(0.5)
        assert moving.result().json()["seq"] == 1


def test_work_on_a_large_board_over_a_socket_is_charged_to_its_player_and_not_their_address():
    size = {"variant": "classic", "level": "custom", "rows": 100, "cols": 100, "mines": 2000}
    with Server({"SUREFOOT_LIMIT_WORK": "1500/hour", "SUREFOOT_THROTTLE": "on"}) as server:
        player = Player(server)
        game = player.request("POST", "games/", size)["id"]
        with closing(Socket(server.url, player.token)) as live:
            for seq in range(2000):
                flag = {"action": "flag", "row": 0, "col": 0}
                answer = live.ask(type="moves", game=game, seq=seq, moves=[flag])
                if answer["type"] == "error":
                    break
        assert answer["problem"]["code"] == "throttled"
        assert httpx.get(f"{server.url}/api/v1/variants/").status_code == 200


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


def sign_in_held_up(server, threads):
    """A sign-in that its lane has begun on, and cannot end before the block does."""
    [worker] = server.processes("web:sign-in")
    database = sqlite3.connect(server.data_dir / "surefoot.sqlite3", timeout=60)
    database.execute("BEGIN IMMEDIATE")
    account = {"username": f"u{worker.pid}", "password": "nine by nine, ten mines"}
    asking = threads.submit(httpx.post, f"{server.url}/api/v1/auth/register/", json=account)
    wait_until(lambda: connections_of(worker), "the request")
    return asking, closing(database)


def test_a_process_that_dies_at_work_gives_503_and_is_replaced(server):
    with ThreadPoolExecutor() as threads:
        asking, lock = sign_in_held_up(server, threads)
        with lock:
            server.processes("web:sign-in")[0].kill()
            answer = asking.result()
    assert (answer.status_code, answer.json()["code"]) == (503, "interrupted")
    assert httpx.post(f"{server.url}/api/v1/auth/login/", json={}).status_code == 400


def test_sigterm_lets_requests_end_and_tells_sockets_to_come_back(server):
    live = Socket(server.url, Player(server).token)
    with ThreadPoolExecutor() as threads:
        asking, lock = sign_in_held_up(server, threads)
        with lock:
            server.process.terminate()
            with pytest.raises(ConnectionClosed, match="1012"):
                live.receive()
        assert asking.result().status_code == 201
    assert server.process.wait(60) == 0
