"""Two web servers and a worker that share nothing but PostgreSQL and Redis."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
import redis

from harness.server import Server
from harness.services import Redis
from harness.traffic import Player, Socket, query
from harness.waiting import wait_until
from tests.support.requirements import require_redis

pytestmark = pytest.mark.postgres


@pytest.fixture(scope="module")
def servers(database_env):
    require_redis()
    with ExitStack() as stack:
        settings = database_env | {
            "REDIS_URL": stack.enter_context(Redis()).url,
            "SUREFOOT_THROTTLE": "on",
            "SUREFOOT_LIMIT_GAMES": "50/hour",
            "SUREFOOT_LIMIT_SIGNIN": "1/hour",
        }
        servers = [
            Server(settings, roles=["web"]),
            Server(settings | {"SUREFOOT_PROXY_COUNT": "1"}, roles=["web"]),
            Server(settings, roles=["worker"]),
        ]
        # All at once on an empty database, so that each of them sets out to migrate it.
        with ThreadPoolExecutor() as threads:
            list(threads.map(stack.enter_context, servers))
        yield servers


def test_each_server_runs_only_its_role(servers):
    running = [
        [role for role in ("web", "worker", "beat") if server.processes(role)] for server in servers
    ]
    assert running == [["web"], ["web"], ["worker"]]


def test_a_game_begun_on_one_server_is_known_to_the_other(servers):
    player = Player(servers[0], "expert")
    player.move()
    headers = {"Authorization": f"Bearer {player.token}"}
    game = httpx.get(f"{servers[1].url}/api/v1/games/{player.game['id']}/", headers=headers).json()
    assert (game["seq"], game["board"]) == (1, player.game["board"])


def test_two_tabs_on_two_servers_play_one_game(servers):
    player = Player(servers[0])
    game = player.request("POST", "games/", {"variant": "classic", "level": "expert"})["id"]
    accepted = []
    with ExitStack() as stack:
        tabs = [stack.enter_context(closing(Socket(s.url, player.token))) for s in servers[:2]]
        for seq in range(30):
            # They take turns, so each server's memory goes stale, and then both move at once.
            moving = [0, 1] if seq >= 10 else [seq % 2]
            for tab in moving:
                move = {"action": "flag", "row": tab, "col": seq}
                tabs[tab].send(type="moves", game=game, seq=seq, moves=[move])
            answers = {tab: tabs[tab].receive() for tab in moving}
            [winner] = [tab for tab in moving if answers[tab]["type"] == "game"]
            board = answers.pop(winner)["game"]["board"]
            assert all(each["problem"]["code"] == "stale_seq" for each in answers.values())
            accepted.append([["flag", winner, seq, None]])
            assert "".join(board).count("F") == seq + 1
    stored = f"SELECT moves FROM games_batch WHERE game_id = '{game}' ORDER BY seq"
    assert [moves for (moves,) in query(servers[1], stored)] == accepted


def test_a_race_is_pushed_from_one_server_to_the_other(servers):
    host, guest = Player(servers[0]), Player(servers[1])
    race = host.request("POST", "races/", {"variant": "tametsi", "level": "beginner"})["id"]
    guest.request("POST", f"races/{race}/join/")
    with ExitStack() as stack:
        news = stack.enter_context(redis.Redis.from_url(servers[0].env["REDIS_URL"]).pubsub())
        sockets = [
            stack.enter_context(closing(Socket(p.server.url, p.token))) for p in (host, guest)
        ]
        news.psubscribe("surefoot:news:*")
        host.request("POST", f"races/{race}/start/")
        for live, player in zip(sockets, (host, guest), strict=True):
            live.send(type="watch", race=race)
            game = live.race_when(lambda race: race["game"])["game"]
            player.game, player.answered[game] = player.request("GET", f"games/{game}/"), []
        while not guest.game["result"]:
            guest.move()
        host.request("POST", f"games/{host.game['id']}/resign/")
        for live in sockets:
            final = live.race_when(lambda race: race["status"] == "finished")
            assert [each["place"] for each in final["players"]] == [2, 1]
        # Rereading every few seconds would have shown the same in the end.
        assert any(race in str(news.get_message(timeout=1)) for _ in range(5))


def test_a_limit_of_50_lets_exactly_50_through_two_web_processes(servers):
    headers = {"Authorization": f"Bearer {Player(servers[0]).token}"}
    body = {"variant": "classic", "level": "beginner"}
    with httpx.Client(headers=headers, timeout=60) as client, ThreadPoolExecutor(16) as threads:
        urls = [f"{server.url}/api/v1/games/" for server in servers[:2]] * 75
        answers = list(threads.map(lambda url: client.post(url, json=body), urls))
    assert Counter(answer.status_code for answer in answers) == {201: 50, 429: 100}


def is_limited(server, source="127.0.0.1", forwarded=None):
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    with httpx.Client(transport=httpx.HTTPTransport(local_address=source), timeout=60) as client:
        answer = client.post(f"{server.url}/api/v1/auth/login/", json={}, headers=headers)
    return answer.status_code == 429


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has many loopback addresses.")
def test_without_a_proxy_a_limit_counts_the_real_address_whatever_is_claimed(servers):
    assert not is_limited(servers[0], "127.0.0.2", forwarded="192.0.2.1")
    assert is_limited(servers[0], "127.0.0.2", forwarded="192.0.2.2")
    assert not is_limited(servers[0], "127.0.0.3", forwarded="192.0.2.1")


def test_behind_a_proxy_a_limit_counts_the_address_that_the_proxy_adds(servers):
    assert not is_limited(servers[1], forwarded="192.0.2.7")
    assert not is_limited(servers[1], forwarded="192.0.2.8")
    assert is_limited(servers[1], forwarded="192.0.2.9, 192.0.2.7")


def test_a_worker_keeps_its_connection_and_loses_no_task_when_that_is_cut(servers):
    worker = servers[2]
    pooled = "FROM puzzles_puzzle WHERE state = 'pooled' AND level = 'standard'"
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    def top_up():
        query(worker, f"DELETE {pooled}")
        worker.shell("from puzzles.pool.waiting import request_top_up; request_top_up()")
        wait_until(lambda: query(worker, f"SELECT count(*) {pooled}") == [(6,)], "the top-up")

    top_up()
    query(worker, f"SELECT pg_terminate_backend(pid, 10000) {others}")
    top_up()
    ports = {port for (port,) in query(worker, f"SELECT client_port {others}")}
    upkeep = worker.processes("worker:upkeep")
    assert ports & {each.laddr.port for process in upkeep for each in process.net_connections()}
