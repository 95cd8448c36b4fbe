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
    walk_quick_races(call, rival)


def walk_quick_races(call, rival):
    kind = {"variant": "tametsi", "level": "beginner"}
    race = call("race_now", kind)["id"]
    rival.post(f"{API}/races/quick/", kind)
    call("get_current_race")
    with time_machine.travel(timezone.now() + COUNTDOWN):
        win(call.client, read(call.client, {"id": call("get_race", id=race)["game"]}), seconds=9)
        rival.post(f"{API}/races/{race}/leave/")
        call("get_race", id=race)
    call("get_my_ratings")
    call("get_player_ratings", username="rival")
    call("get_race_leaderboard")

    race = call("create_race", kind)["id"]
    for operation in ("add_pacer", "remove_pacer", "add_pacer", "start_race"):
        call(operation, id=race)
    with time_machine.travel(timezone.now() + COUNTDOWN):
        resign(call.client, {"id": call("get_race", id=race)["game"]})
        call("get_pacer_replay", id=race)
