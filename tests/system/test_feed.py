"""The feed on a real server, followed by the docs' example and over the live connection."""

import json
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness.environment import ROOT
from harness.server import Server
from harness.traffic import Player, Socket
from harness.waiting import wait_until

RECORDS = """
from tests.leaderboards.support import add_win
from tests.support.factories import make_player
for name, ms in {}.items():
    add_win(make_player(name), ms)
"""


@pytest.fixture
def webhook():
    posts = []

    class Chat(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Chat) as chat:
        threading.Thread(target=chat.serve_forever).start()
        yield f"http://127.0.0.1:{chat.server_port}", posts
        chat.shutdown()


def test_the_example_and_a_socket_follow_the_feed_through_a_restart(webhook, tmp_path):
    (address, posts), memory = webhook, tmp_path / "cursor"
    with Server() as server:
        token = Player(server).token
        example = [sys.executable, ROOT / "docs" / "example_feed.py", server.url, address, memory]
        with subprocess.Popen(example) as follower:
            try:
                wait_until(memory.exists, "the example's first look")
                with closing(Socket(server.url, token)) as live:
                    assert live.ask(type="watch", feed="now")["feed"]["results"] == []
                    server.shell(RECORDS.format({"ada": 9000}))
                    first = live.receive()["feed"]
                server.kill()
                server.shell(RECORDS.format({"bob": 8000, "cy": 7000}))
                server.start()
                with closing(Socket(server.url, token)) as live:
                    second = live.ask(type="watch", feed=first["cursor"])["feed"]
                wait_until(lambda: len(posts) >= 3, "three posts")
            finally:
                follower.terminate()

    events = first["results"] + second["results"]
    assert [event["players"][0]["username"] for event in events] == ["ada", "bob", "cy"]
    assert [post["content"] for post in posts] == [
        f"A new record at tametsi beginner, by {event['players'][0]['username']}: {event['url']}"
        for event in events
    ]
    assert events[0]["url"].startswith(f"{server.url}/games/")
