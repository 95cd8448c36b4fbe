"""Two web servers and a worker that share nothing but PostgreSQL and Redis."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from harness.server import Server
from harness.services import Redis
from harness.traffic import Player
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
