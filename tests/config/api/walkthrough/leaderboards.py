from tests.support.play import win


def walk(call):
    daily = {"variant": "tametsi", "level": "beginner", "daily": "today"}
    call("create_game", daily)
    game = win(call.client, call("create_game", daily), seconds=12.345)
    call("get_game_standing", id=game["id"])
    call("get_leaderboard", query="?daily=today", variant="tametsi", level="beginner")
    call("list_games", query="?page_size=1")
    for operation in ("list_dailies", "get_daily_calendar", "get_my_stats"):
        call(operation)
