"""Each part is killed in turn while games are being played."""

import httpx
import psutil
import pytest

from harness.server import Server
from harness.services import Postgres
from harness.traffic import Player, SocketPlayer, playing, query
from harness.waiting import wait_until
from tests.support.requirements import require_postgres


@pytest.fixture
def postgres():
    require_postgres()
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def server(postgres, redis_server):
    settings = {
        "DATABASE_URL": postgres.create_database(),
        "REDIS_URL": redis_server.url,
        "SUREFOOT_HOLD_ABOVE_BBBV_PER_S": "100000",
        "SUREFOOT_THROTTLE": "on",
    }
    with Server(settings) as server:
        yield server
        print(server.log)  # pytest shows it after a failure


def count(server, rows):
    return query(server, f"SELECT count(*) FROM {rows}")[0][0]


def each_plays_a_whole_game(players):
    goals = {player: len(player.answered) + 2 for player in players}
    wait_until(lambda: all(len(p.answered) >= goal for p, goal in goals.items()), "whole games")


def boards_are_made_again(server):
    made = "puzzles_puzzle WHERE state = 'pooled' AND created_at > '{}'"
    [(now,)] = query(server, "SELECT now()")
    wait_until(lambda: count(server, made.format(now)), "new boards in the pool")


def kill_each_in_turn(server, players):
    for name in sorted({process.name() for process in server.processes("")}):
        [victim] = wait_until(lambda n=name: server.processes(n), name)
        victim.kill()
        wait_until(lambda n=name, v=victim: server.processes(n) not in ([], [v]), f"a new {name}")
        if name in ("web:quick", "web:ordinary", "lane:ordinary"):
            each_plays_a_whole_game(players)
    assert all(player.failures["no answer"] for player in players)


@pytest.mark.sqlite
def test_on_sqlite_nothing_is_lost_or_doubled_when_a_front_or_everything_is_killed():
    with Server({"SUREFOOT_WEB_PROCESSES": "2"}) as server:
        players = [kind(server) for kind in (Player, SocketPlayer, SocketPlayer, SocketPlayer)]
        with playing(players, interval=0.01):
            for front in server.processes("web:quick"):
                each_plays_a_whole_game(players)
                front.kill()
            each_plays_a_whole_game(players)
            server.kill()
            server.start()
            each_plays_a_whole_game(players)
        assert [game for player in players for game in player.misrecorded_games()] == []
        assert query(server, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.postgres
def test_nothing_is_lost_or_doubled_through_every_fault(server, postgres, redis_server):
    players = [kind(server) for kind in (Player, SocketPlayer, SocketPlayer, SocketPlayer)]
    with playing(players, interval=0.04):
        each_plays_a_whole_game(players)

        kill_each_in_turn(server, players)

        # Held still, `serve` cannot replace the worker, so the pool runs dry.
        supervisor = psutil.Process(server.process.pid)
        supervisor.suspend()
        try:
            for worker in server.processes("worker"):
                worker.kill()
            each_plays_a_whole_game(players)
        finally:
            supervisor.resume()
        boards_are_made_again(server)

        redis_server.kill()
        each_plays_a_whole_game(players)
        redis_server.start()
        boards_are_made_again(server)

        web = server.processes("web")
        postgres.kill()
        answer = httpx.post(f"{server.url}/api/v1/auth/guest/", timeout=60)
        assert (answer.status_code, answer.json()["code"]) == (503, "database_unavailable")
        assert answer.headers["Content-Type"] == "application/problem+json"
        assert answer.headers["Retry-After"]
        assert httpx.get(f"{server.url}/readyz", timeout=60).status_code == 503
        assert httpx.get(f"{server.url}/healthz", timeout=60).status_code == 200
        postgres.start()
        each_plays_a_whole_game(players)
        boards_are_made_again(server)
        assert server.processes("web") == web

    assert [game for player in players for game in player.misrecorded_games()] == []
    wins = query(server, "SELECT id FROM games_game WHERE status = 'won' AND unranked_reason = ''")
    assert len(wins) >= 5 * len(players)
    assert sorted(query(server, "SELECT game_id FROM leaderboards_score")) == sorted(wins)
    boards = query(server, "SELECT puzzle_id, layout FROM games_game")
    assert len({puzzle for puzzle, _ in boards}) == len(boards)
    assert len({layout for _, layout in boards}) == len(boards)
