"""Writes a release's test data. Run it once, in a checkout of that release:

    SUREFOOT_DATA_DIR=$(mktemp -d) PYTHONPATH=.:HERE python HERE/record.py FOLDER

It plays games of every variant and state through the API, at a fixed time.
"""

import gzip
import json
import os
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
    "SUREFOOT_THROTTLE": "off",
}
django.setup()

from django.conf import settings  # noqa: E402
from django.core.management import call_command  # noqa: E402
from names import operator_names  # noqa: E402

from accounts import services  # noqa: E402
from games import moderation  # noqa: E402
from games.models import Game  # noqa: E402
from puzzles import dailies  # noqa: E402
from puzzles.engine.variants import VARIANTS  # noqa: E402
from tests.support.factories import PASSWORD, guest_client, player_client  # noqa: E402
from tests.support.play import API, begin, create, lose, resign, start, win  # noqa: E402

PLAYED_AT = datetime(2026, 12, 1, 12, tzinfo=UTC)
READ_AT = PLAYED_AT + timedelta(hours=2)


def play_games():
    ada, robot, guest = player_client("ada"), player_client("robot", bot=True), guest_client()
    services.create_personal_token(ada.player, "my client")
    for variant in VARIANTS.values():
        kind = variant.name, variant.levels[0].name
        win(ada, start(ada, *kind), seconds=20)
        resign(ada, begin(ada, start(ada, *kind)))
        if variant.opens_cells:
            lose(ada, start(ada, *kind))
            start(ada, *kind)
        begin(ada, start(ada, *kind))
    for client, seconds in (ada, 95), (robot, 2), (guest, 120):
        win(client, start(client, "tametsi", "expert"), seconds, flags=client is guest)
        win(client, start(client, daily="today"), seconds)
    lose(ada, start(ada, "noguess", daily="today"))
    win(ada, start(ada, "noguess", daily="today"))
    win(ada, start(ada, "tentaizu", "standard"), seconds=1)
    moderation.void(Game.objects.get(pk=win(ada, start(ada, "noguess"))["id"]))
    hinted = begin(ada, start(ada, "noguess", "intermediate", grade="hard"))
    ada.post(f"{API}/games/{hinted['id']}/hint/")
    win(ada, hinted)
    resign(ada, start(ada, "classic"))
    lose(ada, start(ada, "classic", "custom", rows=12, cols=7, mines=20))
    own = win(ada, create(ada, layout=["....*", "....*", "*...*", "..*.."]))
    lose(guest, create(guest, puzzle=own["result"]["puzzle"]))
    return ada, robot, guest


def read_answers(clients):
    for client in clients:
        paths = ["me/", "me/stats/", "me/export/", "games/?page_size=100", "variants/"]
        paths += ["dailies/", "dailies/calendar/", "leaderboards/tametsi/beginner/?daily=today"]
        paths += [f"leaderboards/tametsi/expert/?players={each}" for each in ("humans", "bots")]
        for game in client.player.games.order_by("created_at"):
            records = ["replay/", "review/", "standing/"] if game.is_finished else []
            paths += [f"games/{game.pk}/{each}" for each in ["", *records]]
        for path in paths:
            response = client.get(f"{API}/{path}")
            yield {
                "authorization": client._credentials["HTTP_AUTHORIZATION"],
                "path": path,
                "status": response.status_code,
                "body": json.loads(response.getvalue()),
            }


def main(folder):
    def write(name, content):
        (folder / name).write_bytes(gzip.compress(content, mtime=0))

    call_command("migrate", verbosity=0)
    with time_machine.travel(PLAYED_AT):
        call_command("fill_pool", verbosity=0)
        dailies.dailies_on(PLAYED_AT.date())
        clients = play_games()
    with time_machine.travel(READ_AT, tick=False):
        answers = list(read_answers(clients))
    record = {"read_at": READ_AT.isoformat(), "password": PASSWORD, "answers": answers}
    write("answers.json.gz", json.dumps(record).encode())
    call_command("backup", str(folder / "backup.jsonl.gz"))
    database = sqlite3.connect(settings.DATABASES["default"]["NAME"])
    database.execute("VACUUM INTO ?", [str(copy := settings.DATA_DIR / "copy")])
    write("surefoot.sqlite3.gz", copy.read_bytes())
    write("openapi.yaml.gz", Path("openapi.yaml").read_bytes())
    names = {"operator": sorted(operator_names())}
    write("names.json.gz", json.dumps(names).encode())
    write("example_bot.py.gz", Path("docs/example_bot.py").read_bytes())


main(Path(sys.argv[1]))
