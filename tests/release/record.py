"""Writes a release's test data. Run it once, in an installed checkout of that release:

    SUREFOOT_DATA_DIR=$(mktemp -d) PYTHONPATH=. python HERE/record.py FOLDER

It plays a game of every kind through the API, as of yesterday, and a few more in a browser.
"""

import gzip
import json
import os
import re
import sqlite3
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import django
import time_machine

os.environ |= {
    "DJANGO_SETTINGS_MODULE": "config.settings",
    "ALLOWED_HOSTS": "testserver",
    "SUREFOOT_POOL_DEPTH": "1",
    "SUREFOOT_SLOW_POOL_DEPTH": "0",
    "SUREFOOT_THROTTLE": "off",
}
django.setup()

from django.conf import settings  # noqa: E402
from django.core.management import call_command, get_commands, load_command_class  # noqa: E402
from django.utils import timezone  # noqa: E402
from playwright.sync_api import expect, sync_playwright  # noqa: E402

from accounts import services  # noqa: E402
from games import moderation  # noqa: E402
from games.fairplay.screening import screen_wins  # noqa: E402
from games.models import Game  # noqa: E402
from games.races.models import COUNTDOWN  # noqa: E402
from harness.environment import find_chromium  # noqa: E402
from harness.server import Server  # noqa: E402
from puzzles import dailies  # noqa: E402
from puzzles.engine.notation import PuzLevel, write_puz  # noqa: E402
from puzzles.engine.variants import VARIANTS  # noqa: E402
from puzzles.models import Puzzle  # noqa: E402
from tests.e2e.browsing import CHROMIUM_FLAGS, DESKTOP  # noqa: E402
from tests.e2e.play.test_offline import click_each, practice_cells  # noqa: E402
from tests.e2e.table import Table  # noqa: E402
from tests.puzzles.engine.samples import KIND, sample  # noqa: E402
from tests.support.factories import PASSWORD, guest_client, player_client  # noqa: E402
from tests.support.play import API, begin, create, lose, read, resign, start, win  # noqa: E402

PLAYED_AT = datetime.now(UTC).replace(hour=12, minute=0, second=0) - timedelta(days=1)
READ_AT = PLAYED_AT + timedelta(hours=2)
APPS = ("accounts", "config", "games", "leaderboards", "puzzles")


def post(client, path, body=None, **options):
    response = client.post(f"{API}/{path}/", body, **options)
    assert response.status_code < 300, (path, response.content)
    return response.json() if response.content else None


def upload(client, data):
    return post(client, "games/upload", data, content_type="application/octet-stream")


def stock_the_pool():
    call_command("fill_pool", "--quick", verbosity=0)
    for name, kind in KIND.items():
        if kind.is_slow and "beginner" in name:
            for _ in range(6 if name == "tessera beginner medium" else 1):
                Puzzle.from_verified(kind, sample(name), Puzzle.State.POOLED).save()


def play_levels(ada):
    for variant in VARIANTS.values():
        kind = variant.name, variant.levels[0].name
        win(ada, start(ada, *kind), seconds=20)
        resign(ada, begin(ada, start(ada, *kind)))
        if variant.opens_cells:
            lose(ada, start(ada, *kind))
            start(ada, *kind)
        begin(ada, start(ada, *kind))
    for name, kind in KIND.items():
        if "beginner fiendish" in name:
            win(ada, start(ada, kind.variant.name, grade="fiendish"), seconds=70)
    win(ada, start(ada, "tentaizu", "standard"), seconds=1)
    moderation.void(Game.objects.get(pk=win(ada, start(ada, "noguess"))["id"]))
    hinted = begin(ada, start(ada, "noguess", "intermediate", grade="hard"))
    post(ada, f"games/{hinted['id']}/hint")
    win(ada, hinted)
    resign(ada, start(ada, "classic"))
    lose(ada, start(ada, "classic", "custom", rows=12, cols=7, mines=20))
    start(ada, "classic", standby=True)
    post(
        ada, "games", {"variant": "classic", "level": "expert"}, headers={"Idempotency-Key": "once"}
    )


def play_dailies(ada, robot, guest):
    for client, seconds in (ada, 95), (robot, 2), (guest, 120):
        win(client, start(client, "tametsi", "expert"), seconds, flags=client is guest)
        win(client, start(client, daily="today"), seconds)
    lose(ada, start(ada, "noguess", daily="today"))
    win(ada, start(ada, "noguess", daily="today"))
    begin(guest, start(guest, "noguess", daily="today"))


def play_own_boards(ada, guest):
    own = win(ada, create(ada, layout=["....*", "....*", "*...*", "..*.."]))
    lose(guest, create(guest, puzzle=own["result"]["puzzle"]))
    win(ada, upload(ada, b"....*\n.....\n*...*\n..*..\n"))
    level = PuzLevel(sample("tessera beginner medium").board, "Ada’s level", "Ada", "Mind the gap")
    uploaded = win(ada, upload(ada, write_puz(level)))
    resign(guest, begin(guest, create(guest, puzzle=uploaded["result"]["puzzle"])))
    boards = ada.get(f"{API}/collections/campaign/").json()["boards"]
    win(ada, create(ada, puzzle=boards[0]["puzzle"]))
    lose(ada, create(ada, puzzle=boards[8]["puzzle"]))


def play_interrupted(ada):
    for finish in win, read:
        lost = lose(ada, start(ada, "noguess", "intermediate"))
        finish(ada, post(ada, f"games/{lost['id']}/carry-on"))
    resumed, paused = (begin(ada, start(ada)) for _ in range(2))
    for game in resumed, paused:
        post(ada, f"games/{game['id']}/pause")
    win(ada, post(ada, f"games/{resumed['id']}/resume"))


def race(ada, grace):
    first = post(ada, "races", {"variant": "tametsi", "level": "beginner"})["id"]
    post(grace, f"races/{first}/join")
    post(ada, f"races/{first}/start")
    with time_machine.travel(timezone.now() + COUNTDOWN):
        for client, finish in (ada, win), (grace, lose):
            game = client.get(f"{API}/races/{first}/").json()["game"]
            finish(client, read(client, {"id": game}))
        post(ada, f"races/{first}/rematch")
    return first


def play_games():
    ada, robot, guest = player_client("ada"), player_client("robot", bot=True), guest_client()
    grace, hermit = player_client("grace", email="grace@example.com"), player_client("hermit")
    services.create_personal_token(ada.player, "my client")
    services.create_personal_token(ada.player, "my charts", "read")
    play_levels(ada)
    play_dailies(ada, robot, guest)
    play_own_boards(ada, guest)
    play_interrupted(ada)
    reported = win(grace, start(grace), seconds=11)
    post(ada, f"games/{reported['id']}/report", {"reason": "Every click takes the same time."})
    screen_wins([], 10)
    assert ada.put(f"{API}/me/following/grace/").status_code < 300
    win(hermit, start(hermit), seconds=30)
    post(hermit, "me/privacy", {"private": True})
    return (ada, robot, guest, grace, hermit), race(ada, grace)


def read_answers(clients, race_id):
    for client in clients:
        paths = ["me/", "me/stats/", "me/export/", "games/?page_size=100"]
        if not client.player.is_guest:
            paths += ["me/tokens/", "me/following/", "me/privacy/"]
        if client.player.username in ("ada", "grace"):
            paths += [f"races/{race_id}/", "players/ada/", "players/ada/games/?page_size=100"]
            paths += ["collections/campaign/", "dailies/calendar/?include=all"]
            paths += ["leaderboards/tametsi/beginner/?daily=today"]
            paths += [f"leaderboards/tametsi/expert/?players={each}" for each in ("humans", "bots")]
        for game in client.player.games.order_by("created_at"):
            records = ["replay/", "review/", "standing/", "measures/"] if game.is_finished else []
            records += ["shape/"] if game.rules.shaped else []
            paths += [f"games/{game.pk}/{each}" for each in ["", *records]]
        for path in paths:
            response = client.get(f"{API}/{path}")
            assert response.status_code == 200, (path, response.content)
            yield {
                "authorization": client._credentials["HTTP_AUTHORIZATION"],
                "path": path,
                "status": response.status_code,
                "body": json.loads(response.getvalue()),
            }


def browse(page):
    """Leaves settings, practice, and a game whose last moves the server has not had."""
    table, kind = Table(page), "noguess/beginner"
    table.open(f"/practice/{kind}").page.locator("[data-face=start]").click()
    expect(table.button("Pause")).to_be_enabled()
    click_each(table, practice_cells(table, kind, "."))
    expect(table.result).to_contain_text("You won")
    table.open("/practice/tametsi/beginner").cell(0, 0).click()
    expect(table.button("Pause")).to_be_enabled()
    click_each(table, practice_cells(table, "tametsi/beginner", "*")[:1], "right")
    practice = table.rows()

    table.button("Settings").click()
    page.get_by_role("dialog").get_by_text("Dark", exact=True).click()
    page.get_by_role("dialog").get_by_text("Classic", exact=True).click()
    table.open_layout().cell(6, 0).click()
    table.settle()
    page.route("**/moves/", lambda route: route.abort())
    table.cell(0, 0).click(button="right")
    table.cell(0, 1).click()
    page.wait_for_function(
        "() => Object.keys(localStorage).some(key => key.includes('backlog')"
        " && localStorage[key].includes('reveal'))"
    )
    return {
        "cookies": {each["name"]: each["value"] for each in page.context.cookies()},
        "localStorage": page.evaluate("({...localStorage})"),
        "sessionStorage": page.evaluate("({...sessionStorage})"),
        "game": table.game_id,
        "practice": practice,
    }


def browser_storage():
    env = {"SUREFOOT_DATA_DIR": str(settings.DATA_DIR), "SUREFOOT_POOL_DEPTH": "1"}
    with Server(env, roles=["web"]) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        return browse(browser.new_page(base_url=server.url, service_workers="block", **DESKTOP))


def documented_names():
    """The settings, commands and flags that the docs show."""
    docs = "".join(path.read_text() for path in [Path("README.md"), *Path("docs").glob("*.md")])
    first_cells = re.findall(r"^\| (`[A-Z].*?) \|", Path("docs/deploy.md").read_text(), re.M)
    variables = re.findall(r"`([A-Z_]+)`", " ".join(first_cells))
    commands = {}
    for command, app in get_commands().items():
        if app in APPS:
            usage = (
                load_command_class(app, command).create_parser("surefoot", command).format_help()
            )
            flags = set(re.findall(r"--[a-z-]+", usage)) & set(re.findall(r"--[a-z-]+", docs))
            commands[command] = sorted(flags)
    return {"settings": sorted(variables), "commands": commands}


def main(folder):
    def write(name, content):
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))

    call_command("migrate", verbosity=0)
    with time_machine.travel(PLAYED_AT):
        stock_the_pool()
        dailies.dailies_on(PLAYED_AT.date())
        clients, race_id = play_games()
    with time_machine.travel(READ_AT, tick=False):
        answers = list(read_answers(clients, race_id))
    record = {"read_at": READ_AT.isoformat(), "password": PASSWORD, "answers": answers}
    write("answers.json", json.dumps(record).encode())
    write("browser.json", json.dumps(browser_storage()).encode())
    call_command("backup", str(folder / "backup.jsonl.gz"))
    database = sqlite3.connect(settings.DATABASES["default"]["NAME"])
    database.execute("VACUUM INTO ?", [str(copy := settings.DATA_DIR / "copy")])
    write("surefoot.sqlite3", copy.read_bytes())
    write("openapi.yaml", Path("openapi.yaml").read_bytes())
    write("names.json", json.dumps(documented_names()).encode())
    write("example_bot.py", Path("docs/example_bot.py").read_bytes())


main(Path(sys.argv[1]))
