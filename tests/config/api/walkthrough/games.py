from puzzles.engine.notation import PuzLevel, write_puz
from tests.puzzles.engine.samples import sample
from tests.support.play import move

LAYOUT = ["....*", "....*", "*...*", "..*.."]


def walk(call):
    call("list_variants")
    game = call("create_game", {"variant": "tametsi", "level": "beginner"})
    call("create_game", {"variant": "classic", "level": "beginner", "grade": "hard"})
    call("make_moves", {"seq": 0, "moves": [move("reveal", 4, 4)]}, id=game["id"])
    call("make_moves", {"seq": 0, "moves": [move("reveal", 0, 0)], "ahead": True}, id=game["id"])
    call("make_moves", {"seq": 0, "moves": [move("flag", 8, 8)]}, id=game["id"])
    for operation in ("get_game", "take_hint", "get_replay", "pause_game", "resume_game"):
        call(operation, id=game["id"])
    for operation in ("resign_game", "take_hint", "carry_on"):
        call(operation, id=game["id"])

    game = call("upload_board", "\n".join(LAYOUT).encode())
    call("upload_board", b"*...\n...\n....\n....\n")
    moves = [move("reveal", 0, 0), move("flag", 2, 0), move("reveal", 0, 4)]
    lost = call("make_moves", {"seq": 0, "moves": moves}, id=game["id"])
    for operation in ("get_shape", "get_replay", "get_review", "get_mbf", "carry_on"):
        call(operation, id=game["id"])

    game = call(
        "upload_board",
        write_puz(PuzLevel(sample("tessera beginner medium").board, "Sample", "", "")),
    )
    for operation in ("resign_game", "get_puz"):
        call(operation, id=game["id"])

    for operation, body, path in [
        ("upload_board", "\n".join(LAYOUT).encode(), {}),
        ("carry_on", None, {"id": lost["id"]}),
        ("create_game", {"variant": "tentaizu"}, {}),
    ]:
        call.client.defaults["HTTP_IDEMPOTENCY_KEY"] = operation
        first, again = (call(operation, body, **path) for _ in range(2))
        assert again["id"] == first["id"]
    del call.client.defaults["HTTP_IDEMPOTENCY_KEY"]
