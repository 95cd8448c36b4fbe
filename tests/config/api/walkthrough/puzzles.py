from puzzles.collections import arranging
from puzzles.models import Collection, Entry
from tests.puzzles.boards import store
from tests.support.play import move

LAYOUT = ["....*", "....*", "*...*", "..*.."]


def walk(call):
    game = call("create_game", {"layout": LAYOUT})
    moves = [move("reveal", 0, 0), move("flag", 2, 0), move("reveal", 0, 4)]
    call("make_moves", {"seq": 0, "moves": moves}, id=game["id"])
    for operation in ("get_measures", "get_evf", "get_game_svg", "get_game_png"):
        call(operation, id=game["id"])

    call("get_practice_boards", {"variant": "tametsi", "level": "beginner", "count": 1})

    collection = Collection.objects.create(slug="corners", title="Corners", is_published=True)
    entry = Entry(collection=collection, puzzle=store(), title="Top left", sentence="Begin at ✕.")
    arranging.arrange(collection, [entry])
    [board] = call("get_collection", slug="corners")["boards"]
    call("get_game_collection", id=call("create_game", {"puzzle": board["puzzle"]})["id"])
    call("list_collections")
    call("get_puzzle_svg", id=board["puzzle"])

    game = call("create_game", {"layout": ["....", "....", "....", "...*"]})
    call("make_moves", {"seq": 0, "moves": [move("reveal", 0, 0)]}, id=game["id"])
    call("get_solve", id=game["id"])
    call("list_uploads")
