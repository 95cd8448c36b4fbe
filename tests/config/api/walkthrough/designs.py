from puzzles.designs import finishing
from puzzles.engine.notation import PuzLevel, write_puz
from puzzles.engine.notation.described import write_described
from puzzles.engine.notation.sketch import sketch

BOARD = sketch("squares", "o* ..", "rr bb")
PICTURE = sketch("squares", "..... " * 5)


def walk(call):
    draft = {"title": "Corner", "board": write_described(BOARD)}
    call("get_sheet")
    design = call("create_design", draft)["id"]
    call("save_design", draft, id=design)
    for operation in ("get_design", "get_design_sheet", "get_design_proof"):
        call(operation, id=design)

    picture = call("upload_design", write_puz(PuzLevel(BOARD)))["id"]
    call("save_design", {"board": write_described(PICTURE)}, id=picture)
    call("finish_design", {"grade": "easy"}, id=picture)
    call("get_finishing", id=picture)
    finishing.finish_next()
    call("cancel_finishing", id=picture)
    call("publish_design", id=picture)
    call("save_design", draft, id=picture)

    call("list_designs", query="?page_size=1")
    call("list_my_designs", query="?page_size=1")
    for operation in ("like_design", "unlike_design", "get_design_svg", "get_design_png"):
        call(operation, id=picture)
    call("get_design_puz", id=picture)
    call("report_design", {"reason": "A rude picture."}, id=picture)

    call.client.defaults["HTTP_IDEMPOTENCY_KEY"] = "play_design"
    game, again = (call("play_design", id=design)["id"] for _ in range(2))
    assert again == game
    del call.client.defaults["HTTP_IDEMPOTENCY_KEY"]
    call("get_game_design", id=game)
    call("resign_game", id=game)
    call("open_game_as_draft", id=game)
    call("delete_design", id=design)
