"""Surefoot with the programs that operators put around it."""

import os
import re
import shutil
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
import redis

from harness.environment import ROOT
from harness.server import MANAGE, Server
from harness.services import PgBouncer, SecureRedis, Service, find_pgbouncer
from harness.traffic import Player, Socket, SocketPlayer, playing, query
from harness.waiting import wait_until
from tests.support.requirements import require, require_redis


def win_a_game(server):
    player = Player(server)
    player.move()
    while not player.game["result"]:
        player.move()
    assert (player.game["status"], player.failures) == ("won", {})
    return player


@pytest.mark.postgres
def test_behind_pgbouncer_servers_start_together_play_export_and_back_up(postgres_server):
    require(find_pgbouncer(), "PgBouncer is not installed.")
    with ExitStack() as stack:
        pooler = stack.enter_context(PgBouncer(postgres_server))
        url = postgres_server.create_database().replace(
            str(postgres_server.port), str(pooler.port), 1
        )
        servers = [Server({"DATABASE_URL": url}, roles=[role]) for role in ("web", "worker")]
        with ThreadPoolExecutor() as threads:
            web, _ = threads.map(stack.enter_context, servers)
        locks = "pg_locks JOIN pg_database ON oid = database WHERE datname = current_database()"
        assert query(web, f"SELECT 1 FROM {locks} AND locktype = 'advisory'") == []

        player = win_a_game(web)
        for _ in range(110):
            player.request("POST", "games/", {"variant": "classic", "level": "beginner"})
        assert len(player.request("GET", "me/export/")["games"]) == 111
        assert "Wrote" in web.manage("backup", "pooled.gz").stdout
        assert not any('"error"' in server.log for server in servers)


@pytest.mark.postgres
def test_postgresql_is_reached_by_its_socket(postgres_server):
    place = f"host={postgres_server.folder}&port={postgres_server.port}"
    server = Server({"DATABASE_URL": f"postgresql:///postgres?user=surefoot&{place}"})
    code = """
from django.db import connection
print(*connection.cursor().execute("SELECT inet_client_addr()"))
"""
    try:
        assert server.shell(code) == "(None,)"
    finally:
        server.__exit__()


def test_redis_over_tls_is_verified_and_both_its_clients_use_the_same_database():
    require_redis()
    require(shutil.which("openssl"), "openssl is not on PATH.")
    with SecureRedis() as cache:
        url = f"rediss://:{quote(cache.PASSWORD, safe='')}@127.0.0.1:{cache.port}?db=3"
        trusting = f"{url}&ssl_ca_certs={cache.certificate}"
        with Server({"REDIS_URL": trusting, "SUREFOOT_THROTTLE": "on"}) as server:
            win_a_game(server)
            with redis.Redis.from_url(trusting) as client:
                assert list(client.info("keyspace")) == ["db3"]
                assert client.keys("surefoot:limit:*")
                assert client.keys("surefoot:_kombu*")
            assert '"level"' not in server.log

            server.env["REDIS_URL"] = url
            [line] = server.manage("serve", "--role=worker", check=False).stderr.splitlines()
            assert "certificate verify failed" in line
            send = "from config import celery_app as app; app.send_task('anything')"
            assert (
                "certificate verify failed"
                in server.manage("shell", "-c", send, check=False).stderr
            )


class Nginx(Service):
    """With the manual's configuration, on ports and files of its own."""

    upstream = ""

    def command(self):
        manual = (ROOT / "docs/deploy.md").read_text(encoding="utf-8")
        lines = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        lines = lines.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        lines = lines.replace("http://127.0.0.1:8000", self.upstream).replace("/etc/ssl/mines/", "")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid pid; events {{}} http {{ access_log off; {folders} {lines} }}"
        )
        return ["nginx", "-e", "stderr", "-p", str(self.folder), "-c", "nginx.conf"]

    def answers(self):
        return (self.folder / "pid").exists()


def test_behind_the_manuals_nginx_the_cookie_opens_a_socket():
    require(shutil.which("nginx") and shutil.which("openssl"), "nginx or openssl is not on PATH.")
    proxy = Nginx()
    url, trust = f"https://127.0.0.1:{proxy.port}", ssl.create_default_context()
    trust.load_verify_locations(proxy.sign_certificate())
    with ExitStack() as stack:
        settings = {"SUREFOOT_PUBLIC_URL": url, "SUREFOOT_PROXY_COUNT": "1"}
        proxy.upstream = stack.enter_context(Server(settings)).url
        stack.enter_context(proxy)
        api = stack.enter_context(httpx.Client(base_url=f"{url}/api/v1/", verify=trust, timeout=60))
        cookie = {"Cookie": f"surefoot_token={(token := api.post('auth/guest/').json()['token'])}"}
        body = {"variant": "classic", "layout": ["....", "....", "....", "...*"]}
        game = api.post("games/", json=body, headers={"Authorization": f"Bearer {token}"}).json()
        live = stack.enter_context(
            closing(Socket(url, ssl=trust, origin=url, additional_headers=cookie))
        )
        assert live.receive() == {"type": "ready"}
        moves = [{"action": "reveal", "row": 0, "col": 0}]
        answer = live.ask(type="moves", game=game["id"], seq=0, moves=moves)
        assert answer["game"]["status"] == "won"
        assert api.get("live/").json()["code"] == "upgrade_required"


def test_the_oldest_sqlite_of_current_systems_plays_a_game_under_limits(tmp_path):
    folder = os.environ.get("OLD_SQLITE_DIR")
    require(folder, "OLD_SQLITE_DIR does not name a folder with libsqlite3.so.0 of version 3.34.")
    # Python's module names newer functions that nothing here calls.
    (tmp_path / "sitecustomize.py").write_text("import os, sys; sys.setdlopenflags(os.RTLD_LAZY)")
    settings = {
        "LD_LIBRARY_PATH": folder,
        "PYTHONPATH": str(tmp_path),
        "SUREFOOT_THROTTLE": "on",
        "SUREFOOT_HOLD_ABOVE_BBBV_PER_S": "100000",
    }
    with Server(settings) as server:
        [front] = server.processes("web:quick")
        assert any(each.path.startswith(folder) for each in front.memory_maps())
        player = win_a_game(server)
        assert player.request("GET", "leaderboards/tametsi/beginner/")["me"]["rank"] == 1
        assert "Error" not in server.log


class Flagger(SocketPlayer):
    """Sets and clears a flag, and so has no need to read the mines from the database."""

    def __init__(self, server):
        super().__init__(server)
        self.game = self.request("POST", "games/", {"variant": "classic", "level": "expert"})
        self.answered[self.game["id"]] = []

    def move(self):
        game, seq = self.game["id"], self.game["seq"]
        move = {"action": "clear" if seq % 2 else "flag", "row": 0, "col": 0}
        self.game = self.send_batch(game, {"seq": seq, "moves": [move]})
        self.answered[game].append(move)


FAILING_FLUSH = """
import os

def flush(file, flush=os.fdatasync):
    if os.path.exists("failing") and file.name.endswith("-wal"):
        raise OSError
    flush(file)

os.fdatasync = flush
"""


def test_a_move_is_not_answered_until_its_flush_has_succeeded(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(FAILING_FLUSH)
    with Server({"PYTHONPATH": str(tmp_path)}) as server:
        player = Flagger(server)
        (server.folder / "failing").touch()
        with playing([player], interval=0.03):
            # The second try is a resend, of a batch that has been committed but not flushed.
            wait_until(lambda: player.failures["database_unavailable"] > 1, "two refusals")
            assert player.game["seq"] == 0
            (server.folder / "failing").unlink()
        assert player.game["seq"] > 0
        assert player.misrecorded_games() == []


def test_a_full_disk_gives_503_and_one_line_and_play_goes_on_afterwards():
    apart = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*apart, "true"]).returncode:
        pytest.skip("This system does not let a process mount a small disk of its own.")
    mount = 'mkdir data && mount -t tmpfs -o size=32m small data && exec "$@"'
    settings = {"SUREFOOT_METRICS_TOKEN": "for-the-scraper", "SUREFOOT_THROTTLE": "on"}
    with Server(settings, program=[*apart, "sh", "-c", mount, "sh", *MANAGE]) as server:
        players = [Flagger(server) for _ in range(4)]
        filler = Path(f"/proc/{server.process.pid}/root{server.data_dir}/filler")
        headers = {"Authorization": f"Bearer {Player(server).token}"}
        with (
            httpx.Client(base_url=server.url, headers=headers, timeout=60) as client,
            playing(players, interval=0.03),
        ):
            with suppress(OSError):
                filler.write_bytes(bytes(32 * 2**20))
            # The write-ahead log has room for a while.
            body = {"variant": "classic", "level": "expert"}
            answers = (client.post("/api/v1/games/", json=body) for _ in range(230))
            refusals = [answer for answer in answers if answer.status_code != 201]
            assert {(each.status_code, "Retry-After" in each.headers) for each in refusals} == {
                (503, True)
            }
            for path in ("/healthz", "/api/v1/me/", "/api/v1/variants/", "/admin/login/"):
                assert client.get(path).status_code == 200
            wait_until(lambda: all(each.failures for each in players), "refused moves")
            [front] = server.processes("web:quick")
            [line] = [line for line in server.log.splitlines() if f'"pid": {front.pid}' in line]
            assert "The disk is full" in line
            filler.unlink()
            assert client.post("/api/v1/games/", json=body).status_code == 201
        assert [game for each in players for game in each.misrecorded_games()] == []
        assert not re.search("Traceback|exception|Restarting", server.log)


class PlainWsgi(Server):
    def command(self):
        self.manage("migrate")
        server = [sys.executable, "-m", "gunicorn", f"--chdir={ROOT}", "--no-control-socket"]
        return [*server, f"--bind=127.0.0.1:{self.port}", "config.wsgi:application"]

    def answers(self):
        return "Booting worker" in self.log


def test_any_wsgi_server_can_run_the_application():
    with PlainWsgi({"SUREFOOT_THROTTLE": "on"}) as server:
        win_a_game(server)
