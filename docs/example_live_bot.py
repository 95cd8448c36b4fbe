"""The bot of example_bot.py, with its moves sent over the live connection.

pip install websockets
python3 docs/example_live_bot.py [SERVER] [LEVEL]
"""

import json
import sys
import time

from example_bot import Json, next_moves, post, register, report
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect


def ask(socket: ClientConnection, message: Json) -> Json:
    while True:
        socket.send(json.dumps(message))
        answer = dict(json.loads(socket.recv(timeout=30)))
        if answer["type"] != "error":
            return answer
        if "retry_after" not in answer["problem"]:
            sys.exit(answer["problem"]["detail"])
        time.sleep(answer["problem"]["retry_after"])


def main(server: str = "http://127.0.0.1:8000", level: str = "expert") -> None:
    api = f"{server.rstrip('/')}/api/v1"
    token = register(api)
    game = post(f"{api}/games/", {"variant": "tametsi", "level": level}, token)
    while game["result"] is None:
        try:
            with connect(f"{api.replace('http', 'ws', 1)}/live/") as socket:
                ask(socket, {"type": "hello", "token": token})
                while game["result"] is None:
                    batch = {"game": game["id"], "seq": game["seq"], "moves": next_moves(game)}
                    game = ask(socket, {"type": "moves", **batch})["game"]
        except (OSError, WebSocketException):
            # The same position gives the same batch, which the server applies only once.
            time.sleep(1)
    report(server, game)


if __name__ == "__main__":
    main(*sys.argv[1:])
