from tests.support.play import move

LAYOUT = ["....*", "....*", "*...*", "..*.."]


def walk(call):
    game = call("create_game", {"layout": LAYOUT})
    moves = [move("reveal", 0, 0), move("flag", 2, 0), move("reveal", 0, 4)]
    call("make_moves", {"seq": 0, "moves": moves}, id=game["id"])
    for operation in ("get_measures", "get_evf"):
        call(operation, id=game["id"])
