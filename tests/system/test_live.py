"""The live connection, on a real server with two fronts."""

import socket
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from uuid import UUID

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.server import Server
from harness.services import held_still
from harness.traffic import Player, Socket, SocketPlayer, query
from harness.waiting import wait_until

SETTINGS = {
    "SUREFOOT_CLIENT_SECONDS": "5",
    "SUREFOOT_HOLD_ABOVE_BBBV_PER_S": "100000",
    "SUREFOOT_LIMIT_MOVES": "300/hour",
    "SUREFOOT_LIMIT_OTHER": "1000000/min",
    "SUREFOOT_PROXY_COUNT": "1",
    "SUREFOOT_SOCKETS_PER_ADDRESS": "20",
    "SUREFOOT_SOCKETS_PER_PLAYER": "3",
    "SUREFOOT_THROTTLE": "on",
    "SUREFOOT_WEB_PROCESSES": "2",
}
LAYOUT = ["*...", "....", "....", "*..."]
POOLED_TAMETSI = """
    SELECT id FROM puzzles_puzzle
    WHERE (state, variant, level, grade) = ('pooled', 'tametsi', 'intermediate', 'medium')
"""
PASSWORD = "nine by nine, ten mines"


@pytest.fixture(scope="module")
def server(database_env):
    with Server(SETTINGS | database_env) as server:
        yield server
        errors = [line for line in server.log.splitlines() if '"error"' in line]
        assert [line for line in errors if "IntegrityError" not in line] == []  # a test causes that


@pytest.fixture
def connect(server):
    with ExitStack() as stack:
        yield lambda *token, **options: stack.enter_context(
            closing(Socket(server.url, *token, **options))
        )


@pytest.fixture
def player(server):
    return Player(server)


def begun(player, layout=LAYOUT):
    game = player.request("POST", "games/", {"variant": "classic", "layout": layout})
    return player.send_batch(game["id"], {"seq": 0, "moves": [move("reveal", 0, 3)]})["id"]


def move(action, row, col):
    return {"action": action, "row": row, "col": col}


def flag(game, seq, row=0):
    return {"type": "moves", "id": seq, "game": game, "seq": seq, "moves": [move("flag", row, 0)]}


@contextmanager
def game_locked(server, game):
    if url := server.env.get("DATABASE_URL"):
        database = psycopg.connect(url)
    else:
        database = sqlite3.connect(server.data_dir / "surefoot.sqlite3", timeout=60)
    with closing(database):
        database.execute(f"UPDATE games_game SET nf = nf WHERE id = '{UUID(game).hex}'")
        yield


def close_code(live):
    with pytest.raises(ConnectionClosed) as closed:
        live.receive()
    return closed.value.rcvd.code


def test_a_game_is_won_ranked_and_recorded(server):
    player = SocketPlayer(server)
    player.move()
    while not player.game["result"]:
        player.move()
    assert (player.game["status"], player.failures) == ("won", {})
    assert player.game == player.request("GET", f"games/{player.game['id']}/")
    assert player.misrecorded_games() == []


@pytest.mark.parametrize(
    "layout", [LAYOUT, [row.ljust(100, ".") for row in LAYOUT * 25]], ids=["small", "large"]
)
def test_a_batch_is_applied_once_across_sockets_and_http(player, connect, layout):
    game = begun(player, layout)
    first, second = connect(player.token), connect(player.token)
    batch = flag(game, 1) | {"ahead": True}
    first.send(**batch)
    answers = [second.ask(**batch), first.receive()]
    assert [(each["type"], each["id"], each["game"]["seq"]) for each in answers] == [
        ("game", 1, 2)
    ] * 2
    over_http = player.send_batch(game, batch)
    assert over_http | {"elapsed_ms": 0} == answers[0]["game"] | {"elapsed_ms": 0}
    assert second.ask(**flag(game, 1, row=3))["problem"]["code"] == "stale_seq"
    batches = f"SELECT seq FROM games_batch WHERE game_id = '{UUID(game).hex}' ORDER BY seq"
    assert query(player.server, batches) == [(0,), (1,)]


@pytest.mark.parametrize("variant", ["classic", "tametsi"])
def test_each_answer_from_memory_is_the_game_as_http_reads_it(server, player, connect, variant):
    asked = {"variant": variant, "level": "intermediate", "standby": True}
    if variant == "tametsi":
        wait_until(lambda: len(query(server, POOLED_TAMETSI)) == 2, "a board to spare")
    game, live = player.request("POST", "games/", asked), connect(player.token)
    moves, looked_ahead = [move("reveal", **game["start"] or {"row": 0, "col": 0})], 0
    for turn in range(25):
        if turn == 10:
            player.request("POST", "auth/register/", {"username": variant, "password": PASSWORD})
        ahead = turn % 5 != 4
        batch = {"game": game["id"], "seq": game["seq"], "moves": moves, "ahead": ahead}
        game = live.ask(type="moves", **batch)["game"]
        read = player.request("GET", f"games/{game['id']}/?ahead={ahead}")
        assert game | {"elapsed_ms": 0} == read | {"elapsed_ms": 0}
        if game["result"]:
            break
        looked_ahead += bool(game["ahead"])
        rows = enumerate(game["ahead"] or ())
        proved = [(row, col) for row, line in rows for col, cell in enumerate(line) if cell != "."]
        moves = [move("reveal", *proved[0]) if proved else move("flag", 15, 15)]
    assert looked_ahead > 5


def test_messages_sent_without_waiting_are_answered_in_order(player, connect):
    game, live = begun(player), connect(player.token)
    for seq in range(1, 41):
        live.send(**flag(game, seq))
    assert [live.receive()["game"]["seq"] for _ in range(40)] == list(range(2, 42))


def test_a_refusal_is_the_problem_that_http_gives_and_leaves_the_socket_open(
    server, player, connect
):
    game, live = begun(player), connect(player.token)
    headers = {"Authorization": f"Bearer {player.token}"}
    for change in (
        {"seq": 9},
        {"seq": "one"},
        {"moves": [move("flag", 9, 9)]},
        {"moves": []},
        {"game": begun(Player(server))},
    ):
        message = flag(game, 1) | change
        url = f"{server.url}/api/v1/games/{message['game']}/moves/"
        problem = httpx.post(url, json=message, headers=headers).json()
        assert live.ask(**message) == {"type": "error", "id": 1, "problem": problem}
    for text in ("", "[]", '{"type": []}', '{"type": "moves"}', '{"type": "watch"}', b"\xff"):
        live.wire.send(text)
        assert live.receive()["problem"]["status"] == 400
    assert live.ask(type="watch", id=8, race=game)["problem"]["code"] == "not_found"
    assert live.ask(**flag(game, 1))["type"] == "game"


def test_a_socket_must_say_who_it_is_in_time(player, connect):
    silent, wrong, rash = connect(), connect("sf_wrong"), connect()
    assert wrong.greeting["problem"]["code"] == "authentication_failed"
    assert rash.ask(**flag(begun(player), 1))["problem"]["code"] == "not_authenticated"
    assert [close_code(each) for each in (wrong, rash, silent)] == [1008] * 3


def test_the_cookie_serves_only_from_the_sites_own_origin(server, player, connect):
    cookie = {"additional_headers": {"Cookie": f"surefoot_token={player.token}"}}
    own = connect(origin=server.url, **cookie)
    assert own.ask(type="hello") == {"type": "ready"}
    assert own.ask(**flag(begun(player), 1))["type"] == "game"
    for origin in ("https://example.org", "http://127.0.0.1:1", "null", None):
        refusal = connect(origin=origin, **cookie).ask(type="hello")
        assert refusal["problem"]["code"] == "not_authenticated"
    assert connect(player.token, origin="https://example.org").greeting == {"type": "ready"}


def registered(server, name):
    player = Player(server)
    account = {"username": name, "password": PASSWORD}
    player.use(player.request("POST", "auth/register/", account)["token"])
    return player


def test_a_read_only_token_cannot_move(server, connect):
    player = registered(server, "reader")
    asked = {"name": "watcher", "scope": "read", "password": PASSWORD}
    live = connect(player.request("POST", "me/tokens/", asked)["token"])
    assert live.ask(**flag(begun(player), 1))["problem"]["code"] == "read_only_token"


def test_a_revoked_token_and_a_deleted_or_deactivated_account_lose_their_sockets(server, connect):
    players = revoked, deleted, _ = Player(server), Player(server), registered(server, "ada")
    games = [begun(player) for player in players]
    quiet, moving = ([connect(player.token) for player in players] for _ in range(2))
    for live, game in zip(moving, games, strict=True):
        assert live.ask(**flag(game, 1))["type"] == "game"
    revoked.request("POST", "auth/logout/")
    deleted.request("POST", "me/delete/", {})
    query(server, "UPDATE accounts_player SET is_active = false WHERE username = 'ada'")
    for live, game in zip(moving, games, strict=True):
        with suppress(ConnectionClosed):
            live.send(**flag(game, 2))
    for live in (*moving, *quiet):
        assert live.receive()["problem"]["status"] == 401
        assert close_code(live) == 1008


def test_a_bad_batch_fails_alone_in_its_group(server, connect):
    players = [Player(server) for _ in range(8)]
    games, sockets = [begun(each) for each in players], [connect(each.token) for each in players]
    for live, game in zip(sockets, games, strict=True):
        live.ask(**flag(game, 1))
    # One is illegal, one is stale, and the database itself will refuse the third one's row.
    taken = f"'{UUID(games[2]).hex}', 2, 0, '[]'"
    query(server, f"INSERT INTO games_batch (game_id, seq, elapsed_ms, moves) VALUES ({taken})")
    batches = [flag(games[0], 2, row=9), flag(games[1], 7), *(flag(each, 2) for each in games[2:])]
    with held_still(server.processes("web:quick")):
        for live, batch in zip(sockets, batches, strict=True):
            live.send(**batch)
    answers = [live.receive() for live in sockets]
    codes = [answer["problem"]["code"] for answer in answers[:3]]
    assert codes == ["illegal_move", "stale_seq", "server_error"]
    stored = [p.request("GET", f"games/{g}/")["seq"] for p, g in zip(players, games, strict=True)]
    assert (
        stored == [2] * 3 + [answer["game"]["seq"] for answer in answers[3:]] == [2] * 3 + [3] * 5
    )


def test_a_message_has_a_size_limit(player, connect):
    live = connect(player.token)
    live.send(type="hello", padding="x" * 40_000)
    assert close_code(live) == 1009


def test_moves_have_one_limit_across_sockets_and_http(server, player, connect):
    game, live = begun(player), connect(player.token)
    assert {live.ask(**flag(game, seq))["type"] for seq in range(1, 300)} == {"game"}
    problem = live.ask(**flag(game, 300))["problem"]
    assert (problem["code"], problem["retry_after"] > 0) == ("throttled", True)


def test_sockets_are_capped_for_each_player_and_address(player, connect):
    greetings = [connect(player.token).greeting for _ in range(7)]
    assert 3 <= greetings.count({"type": "ready"}) <= 6
    assert {each["problem"]["code"] for each in greetings if "problem" in each} == {"throttled"}
    tokens = [Player(player.server).token for _ in range(14)] * 3

    def crowd():
        for token in tokens:
            connect(token, additional_headers={"X-Forwarded-For": "192.0.2.1"})

    with pytest.raises(InvalidStatus, match="429"):
        crowd()


def test_a_client_that_does_not_read_is_cut_off(server, player, connect):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    live = connect(player.token, sock=narrow, max_queue=1, close_timeout=0)

    def flood():
        for _ in range(2000):
            live.send(type="nothing", id="x" * 20_000)

    with pytest.raises(ConnectionClosed):
        flood()


def test_a_move_is_timed_from_its_arrival(server, player, connect):
    live = connect(player.token)
    began = time.time()
    game = begun(player)
    with held_still(server.processes("web:quick")):
        live.send(**flag(game, 1) | {"moves": [move("reveal", 1, 0), move("reveal", 2, 0)]})
        sent_by_ms = 1000 * (time.time() - began)
        time.sleep(1)
    assert live.receive()["game"]["result"]["time_ms"] < sent_by_ms + 500


def test_a_move_that_waits_behind_another_is_timed_from_its_arrival_too(server, player, connect):
    live = connect(player.token)
    began = time.time()
    game = begun(player)
    with game_locked(server, game):
        live.send(**flag(game, 1) | {"moves": [move("reveal", 1, 0)]})
        time.sleep(0.1)
        live.send(**flag(game, 2) | {"moves": [move("reveal", 2, 0)]})
        sent_by_ms = 1000 * (time.time() - began)
        time.sleep(1)
        assert live.wire.ping().wait(15)  # less than the server waits for the lock
    assert live.receive()["game"]["seq"] == 2
    assert live.receive()["game"]["result"]["time_ms"] < sent_by_ms + 500


def test_a_win_shows_its_mines_if_its_race_has_ended_meanwhile(server, player, connect):
    game, live = begun(player), connect(player.token)
    racing = f"UPDATE games_game SET secret_until = {{}} WHERE id = '{UUID(game).hex}'"
    query(server, racing.format("'2999-01-01 00:00:00'"))
    live.ask(**flag(game, 1) | {"moves": [move("flag", 0, 0), move("reveal", 1, 0)]})
    query(server, racing.format("NULL"))
    won = live.ask(**flag(game, 3) | {"moves": [move("reveal", 2, 0)]})["game"]
    assert won["result"]["layout"] == LAYOUT


def test_a_race_is_pushed_from_its_lobby_to_its_places(server, connect):
    host, guest = Player(server), Player(server)
    race = host.request("POST", "races/", {"variant": "tametsi", "level": "expert"})["id"]
    hosts, guests = connect(host.token), connect(guest.token)
    for live in (hosts, guests, guests):
        assert live.ask(type="watch", id=8, race=race)["race"]["status"] == "waiting"
    guest.request("POST", f"races/{race}/join/")
    hosts.race_when(lambda race: len(race["players"]) == 2)
    host.request("POST", f"races/{race}/start/")
    mine, theirs = (live.race_when(lambda race: race["game"])["game"] for live in (hosts, guests))
    assert mine != theirs
    guest.send_batch(theirs, {"seq": 0, "moves": [move("reveal", 0, 0)]})
    hosts.race_when(lambda race: race["players"][1]["progress"] > 0)
    host.request("POST", f"games/{mine}/resign/")
    guest.request("POST", f"games/{theirs}/resign/")
    final = hosts.race_when(lambda race: race["status"] == "finished")
    assert [each["place"] for each in final["players"]] == [2, 1]


def test_refusals_follow_the_language_of_the_hello_or_the_request(player, connect, server):
    game, live = begun(player), connect(additional_headers={"Accept-Language": "ru"})
    off_the_board = flag(game, 1, row=9)
    live.ask(type="hello", token=player.token)
    assert live.ask(**off_the_board)["problem"]["detail"].endswith("лежит вне поля 4 × 4.")
    live.send(type="hello", language="es")
    assert live.ask(**off_the_board)["problem"]["detail"].endswith("del tablero de 4 × 4.")
    assert live.ask(type="watch", race=game)["problem"]["detail"] == "Esa carrera no existe."
    assert live.ask(type="moves")["problem"]["detail"] == "game: Envía un id, que es un UUID."
    assert connect(player.token).ask(**off_the_board)["problem"]["detail"].endswith("4 × 4 board.")
    headers = {"Authorization": f"Bearer {player.token}", "Accept-Language": "zh-Hans"}
    url = f"{server.url}/api/v1/games/{game}/moves/"
    assert httpx.post(url, json=off_the_board, headers=headers).json()["detail"].endswith("之外。")
