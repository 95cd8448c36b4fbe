from tests.support.factories import player_client
from tests.support.play import start, win


def walk(call):
    rival = player_client("reported")
    game = win(rival, start(rival), seconds=20)
    call("report_game", {"reason": "Every click takes the same time."}, id=game["id"])
    call("get_my_report", id=game["id"])
