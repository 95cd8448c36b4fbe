import time_machine
from django.utils import timezone

from games.races.models import COUNTDOWN
from tests.support.factories import player_client
from tests.support.play import API, read, resign, win


def walk(call):
    rival = player_client("rival")
    race = call("create_race", {"variant": "tametsi", "level": "beginner"})["id"]
    call("start_race", id=race)
    call("leave_race", id=race)
    call("join_race", id=race)
    rival.post(f"{API}/races/{race}/join/")
    call("start_race", id=race)
    with time_machine.travel(timezone.now() + COUNTDOWN):
        win(call.client, read(call.client, {"id": call("get_race", id=race)["game"]}), seconds=9)
        resign(rival, {"id": rival.get(f"{API}/races/{race}/").json()["game"]})
        call("get_race", id=race)
        call("join_rematch", id=race)
