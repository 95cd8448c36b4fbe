from functools import cache
from random import Random

from games.training.studying import study_games
from harness.drill_check import right_answers
from puzzles.drills.models import Drill
from puzzles.engine.coach.results import Technique
from puzzles.engine.training.boards import TECHNIQUES_OF, make_drills
from tests.support.play import API, create, move, play

# After the first reveal the 1-2-1 proves all four hidden cells of the second row.
LAYOUT = ["....", "*.*.", "....", "...."]
RAWVF = """RawVF_Version: Rev5
Player: Ada Lovelace
Width: 4
Height: 4
Mines: 2
Board:
0000
*0*0
0000
0000
Events:
0.00 lc 1 4 (8 56)
0.05 lr 1 4 (8 56)
0.80 rc 1 2 (8 24)
0.90 rr 1 2 (8 24)
1.50 lc 3 2 (40 24)
1.55 lr 3 2 (40 24)
"""


@cache
def _made(variant):
    random, made = Random(24), []
    while len(made) < 8 or Technique.ONE_ONE not in {hint.technique for _, hint in made}:
        made += make_drills(variant, TECHNIQUES_OF[variant], random)
    return made


def stock(*variants):
    drills = [Drill.from_question(name, *each) for name in variants for each in _made(name)]
    return Drill.objects.bulk_create(drills)


def ask(client, **body):
    response = client.post(f"{API}/drills/", body)
    assert response.status_code in (200, 201), response.content
    return response.json()


def right(drill):
    return next(move(claim, *cell) for cell, claim in right_answers(drill).items() if claim)


def wrong(drill):
    """The opposite claim on a provable cell."""
    claim = right(drill)
    return {**claim, "action": "flag" if claim["action"] == "reveal" else "reveal"}


def send(client, drill, body):
    return client.post(f"{API}/drills/{drill['id']}/answer/", body)


def answer(client, drill, choose=right):
    response = send(client, drill, choose(drill))
    assert response.status_code == 200, response.content
    return response.json()


def get(client, route):
    response = client.get(f"{API}/{route}/")
    assert response.status_code == 200, response.content
    return response.json()


def blunder(client):
    """Lose a game on a mine that a 1-2-1 had proved."""
    return play(client, create(client, layout=LAYOUT), move("reveal", 3, 0), move("reveal", 1, 0))


def study(client):
    """What the worker does once the player has asked."""
    get(client, "me/training")
    while not study_games(client.player.pk, 60):
        pass


def upload(client, data, route="replays"):
    return client.post(f"{API}/{route}/", data, content_type="application/octet-stream")
