"""Small boards, and taking them through the workshop's routes."""

from puzzles.engine.notation.described import write_described
from puzzles.engine.notation.sketch import sketch
from tests.support.play import API

PROVED = sketch("squares", "o..* .... ...* *...", "rrbb rrbb gggg gggg", ["row 1"])
MIRRORED = sketch("squares", "*..o .... *... ...*", "bbrr bbrr gggg gggg", ["row 1"])
TURNED = sketch("squares", "*..o .... .... .*.*", "ggrr ggrr ggbb ggbb", ["column 4"])
GUESSED = sketch("squares", "o* ..")
PICTURE = sketch("hexagons", "...... " * 5, "rrrbbb " * 5)


def draft(client, board=PROVED, title="Corners", **more):
    body = {"title": title, "board": write_described(board), **more}
    response = client.post(f"{API}/designs/", body)
    assert response.status_code == 201, response.content
    return response.json()


def at(design, route=""):
    return f"{API}/designs/{design['id']}/{route}"


def published(client, board=PROVED, title="Corners"):
    response = client.post(at(draft(client, board, title), "publish/"))
    assert response.status_code == 200, response.content
    return response.json()


def game_on(client, design):
    response = client.post(at(design, "play/"))
    assert response.status_code == 201, response.content
    return response.json()


def gallery(client, query=""):
    return client.get(f"{API}/designs/?{query}").json()["results"]
