"""The default set-up: `serve` on SQLite and the spool, with nothing else installed."""

import os
import re
import shutil
import signal
import stat
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest
from playwright.sync_api import expect, sync_playwright
from prometheus_client.parser import text_string_to_metric_families

from config import cores
from config.settings.jobs import CREWS
from harness.server import Server
from harness.services import held_still, is_alive
from harness.traffic import Player, query
from harness.waiting import wait_until
from puzzles.engine.variants import QUICK_DAILY_KINDS, QUICK_KINDS
from tests.support.requirements import require_chromium, require_site

SETTINGS = {
    "SUREFOOT_LOG_LEVEL": "info",
    "SUREFOOT_METRICS_TOKEN": "for-the-scraper",
    "SUREFOOT_WEB_PROCESSES": "2",
}


@pytest.fixture(scope="module")
def shared_server():
    with Server(SETTINGS) as server:
        yield server


@pytest.fixture
def server(shared_server):
    if shared_server.process.poll() is not None:
        shared_server.start()
    return shared_server


def status_of(server, path):
    try:
        return httpx.get(server.url + path, timeout=30).status_code
    except httpx.TransportError:
        return None


def pool_is_full(server):
    [(pooled,)] = query(server, "SELECT count(*) FROM puzzles_puzzle WHERE state = 'pooled'")
    return pooled == int(server.env["SUREFOOT_POOL_DEPTH"]) * len(QUICK_KINDS)


def wait_for_rest(server):
    crews = [f"worker:{name}" for name in ("upkeep", "reviews", "slow", "backup")]
    wait_until(lambda: not server.processes(*crews), "the workers to rest")


@contextmanager
def crew_held_still(server, crew):
    """One that rests is woken first, by a message that it will drop."""
    queue = server.data_dir / "spool" / CREWS[crew].queues[0]

    def hold():
        (queue / "0.json").touch()
        with suppress(psutil.NoSuchProcess):
            for process in server.processes(f"worker:{crew}"):
                stack.enter_context(held_still([process]))
                wait_until(lambda p=process: p.status() in ("stopped", "zombie"), "a standstill")
                return is_alive(process) and process
        return None

    with ExitStack() as stack:
        yield wait_until(hold, crew)


def test_the_address_is_printed_once_games_can_be_started(server):
    assert f"Surefoot is ready at {server.url}/\n" in server.log
    assert status_of(server, "/readyz") == 200
    Player(server, "expert").move()


def test_a_real_worker_fills_the_pool_and_tops_it_up_after_a_claim(server):
    wait_until(lambda: pool_is_full(server), "the first fill")
    Player(server).start_game()
    wait_until(lambda: pool_is_full(server), "the top-up")


def test_the_worker_schedules_the_dailies(server):
    player = Player(server)
    sql = "SELECT count(*) FROM puzzles_daily"
    wait_until(lambda: query(server, sql)[0][0] >= 7 * len(QUICK_DAILY_KINDS), "a week of dailies")
    body = {"variant": "tametsi", "level": "expert", "daily": "today"}
    assert player.request("POST", "games/", body)["daily"]


def test_the_worker_makes_a_long_review(server):
    player = Player(server)
    size = {"variant": "classic", "level": "custom", "rows": 40, "cols": 40, "mines": 400}
    game = f"games/{player.request('POST', 'games/', size)['id']}"
    first_move = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
    player.request("POST", f"{game}/moves/", first_move)
    player.request("POST", f"{game}/resign/")
    assert player.request("GET", f"{game}/review/") == {"retry_after": 1}
    summary = wait_until(
        lambda: player.request("GET", f"{game}/review/").get("summary"), "a review"
    )
    assert summary == "Every reveal was proved: no guesses."


def test_each_lane_and_crew_has_its_priority(server):
    wanted = {
        "web:quick": 0,
        "web:ordinary": 5,
        "web:heavy": 10,
        "worker:mail": 10,
    }
    for name, niceness in wanted.items():
        lowered = {min(19, os.nice(0) + niceness)}
        wait_until(lambda n=name, to=lowered: {p.nice() for p in server.processes(n)} == to, name)
    with crew_held_still(server, "slow") as slow:
        assert slow.nice() == 19


@pytest.mark.skipif(len(cores.ALL) < 2, reason="With one core, none is kept clear.")
def test_slow_lanes_stay_off_one_core_and_workers_do_while_somebody_plays(server):
    def barred(*names):
        return {frozenset(cores.ALL) - {*each.cpu_affinity()} for each in server.processes(*names)}

    lanes = ("web:ordinary", "web:heavy", "web:sign-in", "web:export")
    wait_until(lambda: [len(each) for each in barred(*lanes)] == [1], "one clear core")
    player = Player(server)
    wait_until(lambda: player.move() or barred("worker:mail") == barred(*lanes), "it to give way")
    wait_until(lambda: barred("worker:mail", "web:quick") == {frozenset()}, "its return")


def test_idle_workers_end_and_come_back_only_for_what_is_asked(server):
    wait_until(lambda: pool_is_full(server), "the first fill")
    wait_for_rest(server)
    before = len(server.log)
    Player(server).start_game()
    wait_until(lambda: pool_is_full(server), "the top-up")
    wait_for_rest(server)
    assert "top_up_pool" in server.log[before:]
    assert "remove_unstarted_games" not in server.log[before:]


def test_a_worker_that_is_killed_catches_up_on_upkeep(server):
    with crew_held_still(server, "upkeep") as worker:
        before = len(server.log)
        worker.kill()
    wait_until(lambda: "remove_unstarted_games" in server.log[before:], "the daily clean-up")


def test_root_gets_one_line_of_warning(server):
    assert server.log.count("as root") == (os.geteuid() == 0)
    assert "superuser" not in server.log


@pytest.mark.parametrize("name", ["", "secret_key", "surefoot.sqlite3"])
def test_the_data_is_private(server, name):
    assert (server.data_dir / name).stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO) == 0


def test_a_taken_port_gets_one_line(server):
    second = server.manage("serve", "--port", str(server.port), check=False)
    assert second.returncode == 1
    [line] = (second.stdout + second.stderr).splitlines()
    assert f"Port {server.port} is already in use" in line


def test_metrics_add_up_every_web_process(server):
    def answering_processes():
        return set(re.findall(r'"pid": (\d+), "message": "GET /api/v1/variants/', server.log))

    sent = 0
    while len(answering_processes()) < 2 and sent < 2000:
        assert status_of(server, "/api/v1/variants/") == 200
        sent += 1
    assert len(answering_processes()) == 2
    page = httpx.get(f"{server.url}/metrics", headers={"Authorization": "Bearer for-the-scraper"})
    counts = [
        sample.value
        for family in text_string_to_metric_families(page.text)
        for sample in family.samples
        if sample.name.endswith("_count") and sample.labels["route"] == "/api/v1/variants/"
    ]
    assert counts == [sent]


def test_mail_is_sent_by_the_worker_and_nothing_secret_is_logged(server):
    player = Player(server)
    account = {"username": "ada", "password": "a long password", "email": "ada@example.org"}
    player.move()
    player.request("POST", "auth/register/", account)

    def mailed(pattern):
        mails = (each.read_text() for each in (server.data_dir / "mail").glob("*"))
        return re.search(pattern, "".join(mail for mail in mails if account["email"] in mail))

    confirmation = wait_until(lambda: mailed(r"confirm=(\S+)\n"), "the confirmation")[1]
    player.request("POST", "me/email/confirm/", {"token": confirmation})
    httpx.post(f"{server.url}/api/v1/auth/reset/", json={"email": account["email"]})
    wait_until(lambda: re.search(r"send_reset_links\S+ succeeded", server.log), "the mail")
    link_token = mailed(r"token=([\w-]+)")[1]
    [(layout,)] = query(server, "SELECT layout FROM games_game ORDER BY created_at DESC LIMIT 1")
    for secret in (player.token, confirmation, link_token, account["password"], *layout.split()):
        assert secret not in server.log


def test_mail_and_the_pool_do_not_wait_for_reviews_or_slow_boards(server):
    account = {"username": "bea", "password": "a long password", "email": "bea@example.org"}
    player = Player(server)
    mail = server.data_dir / "mail"
    with crew_held_still(server, "reviews"), crew_held_still(server, "slow"):
        player.start_game()
        wait_until(lambda: pool_is_full(server), "the top-up")
        with crew_held_still(server, "upkeep"):
            player.request("POST", "auth/register/", account)
            wait_until(lambda: any("bea@" in each.read_text() for each in mail.glob("*")), "mail")


def test_the_admin_and_the_api_docs_work_under_the_content_security_policy(server):
    chromium = require_chromium()
    server.shell("Player.objects.create_superuser('staff', password='a long password')")
    complaints = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(base_url=server.url)
        page.on("console", lambda m: "Content Security" in m.text and complaints.append(m.text))
        page.goto("/api/docs/")
        page.locator("#operations-service-ping button").first.click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"time"', timeout=30_000)
        page.goto("/admin/")
        page.fill("[name=username]", "staff")
        page.fill("[name=password]", "a long password")
        page.click("[type=submit]")
        links = page.locator("#content-main th a")
        links.first.wait_for()
        for path in [link.get_attribute("href") for link in links.all()]:
            assert page.goto(path).ok
            if (rows := page.locator("#result_list tbody th a")).count():
                assert page.goto(rows.first.get_attribute("href")).ok
    assert complaints == []


def test_staff_who_have_opened_the_site_see_the_replay_in_the_fair_play_queue(server):
    chromium = require_chromium()
    require_site()
    player = Player(server)
    game = player.request("POST", "games/", {"layout": ["....", "....", "....", "...*"]})["id"]
    opening = {"seq": 0, "moves": [{"action": "reveal", "row": 0, "col": 0}]}
    player.request("POST", f"games/{game}/moves/", opening)
    server.shell(
        "Player.objects.create_superuser('judge', password='a long password');"
        f"Screening.objects.create(game_id='{game}', waiting_since='2030-05-06T00:00Z')"
    )
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(base_url=server.url)
        page.goto("/learn")
        expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
        page.goto(f"/admin/games/screening/{game}/change/")
        page.fill("[name=username]", "judge")
        page.fill("[name=password]", "a long password")
        page.click("[type=submit]")
        expect(page.frame_locator("iframe").get_by_role("grid")).to_be_visible(timeout=30_000)


def test_clearing_shared_memory_stops_neither_pages_nor_metrics(server):
    assert status_of(server, "/api/v1/variants/") == 200  # the first measurement maps the file
    [folder] = {
        Path(mapped.path).parent
        for process in server.processes("web")
        for mapped in process.memory_maps()
        if "surefoot-metrics" in mapped.path
    }
    old = server.processes("web")
    shutil.rmtree(folder)
    wait_until(lambda: not any(map(is_alive, old)), "the web processes to be replaced")
    for path in ("/readyz", "/api/v1/variants/", "/admin/login/"):
        wait_until(lambda p=path: status_of(server, p) == 200, path)
    scraper = {"Authorization": "Bearer for-the-scraper"}
    wait_until(
        lambda: "/api/v1/variants/" in httpx.get(f"{server.url}/metrics", headers=scraper).text,
        "new metrics",
    )


def test_children_that_die_are_replaced_and_leave_nothing_behind(server):
    supervisor = psutil.Process(server.process.pid)
    lasting = ("web", "lane", "beat", "worker:mail")
    count = 15  # two fronts, four lanes and their seven workers, beat and the mail worker
    wait_until(lambda: len(server.processes(*lasting)) == count, "every process to be up")
    everyone = supervisor.children(recursive=True)
    for child in supervisor.children():
        with suppress(psutil.NoSuchProcess):  # a worker may have gone to rest
            child.kill()
    wait_until(lambda: not any(map(is_alive, everyone)), "their own children to end")
    wait_until(lambda: len(server.processes(*lasting)) == count, "new ones")
    Player(server).start_game()
    wait_until(lambda: pool_is_full(server), "a top-up by the new worker")


@pytest.mark.parametrize(("how", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 0)])
def test_no_process_outlives_serve(server, how, status):
    descendants = psutil.Process(server.process.pid).children(recursive=True)
    assert len(descendants) >= 3
    server.process.send_signal(how)
    assert server.process.wait(60) == status
    wait_until(lambda: not any(map(is_alive, descendants)), "every process to end")
    assert status_of(server, "/healthz") is None
    assert "Traceback" not in server.log
    assert "Warm shutdown" not in server.log
    server.stop()
