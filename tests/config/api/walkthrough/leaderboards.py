from tests.support.factories import player_client
from tests.support.play import start, win


def walk(call):
    daily = {"variant": "tametsi", "level": "beginner", "daily": "today"}
    call("create_game", daily)
    game = win(call.client, call("create_game", daily), seconds=12.345)
    call("get_game_standing", id=game["id"])
    call("get_leaderboard", query="?daily=today", variant="tametsi", level="beginner")
    call("list_games", query="?page_size=1")
    for operation in ("list_dailies", "get_daily_calendar", "get_my_stats"):
        call(operation)

    grace = player_client("grace")
    win(grace, start(grace), seconds=9.876)
    call("get_feed")
    call("search_players", query="?search=gra")
    call("follow_player", username="grace")
    call("list_following")
    call("get_player", username="grace")
    call("get_player_progress", query="?variant=tametsi&level=beginner", username="grace")
    call("list_player_games", query="?page_size=1", username="grace")
    call("unfollow_player", username="grace")
