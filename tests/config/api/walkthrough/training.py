from accounts.tokens import issue_token
from games.training.studying import study_games
from tests.games.training.support import RAWVF, right, stock, wrong
from tests.support.factories import make_player


def walk(call):
    player = make_player("trainee")
    call.carry(issue_token(player)[1])
    call("list_drill_techniques")
    call("create_drill", {"variant": "noguess"})
    stock("noguess", "tessera")
    for variant, choose in ("noguess", right), ("tessera", wrong):
        drill = call("create_drill", {"variant": variant})
        call("create_drill", {"resume": True})
        call("answer_drill", choose(drill), id=drill["id"])

    rush = call("start_rush")
    call("start_rush")
    call("give_up_drill", id=rush["drill"]["id"])
    call("get_rush", id=rush["id"])

    for data in RAWVF.encode(), RAWVF.encode(), b"Board: none":
        call("import_replay", data)
    call("get_my_training")
    study_games(player.pk, 60)
    call("get_my_insights")
    call("give_up_drill", id=call("create_drill", {"mistakes": True})["id"])

    position = call("read_position", b"4x4x3\nHHHH\nHHHH\n1211\n0000\n")
    call("analyse_position", position)
    call("analyse_position", {**position, "mines": 1})
