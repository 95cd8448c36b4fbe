"""Runs inside a server's shell, on data that the release wrote, and prints what it finds."""

import json
from datetime import datetime

import time_machine
from django.test import override_settings
from rest_framework.test import APIClient

from games.models import FINISHED, Game
from puzzles.engine.rules.checker import check_proof
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.proof import Proof
from puzzles.models import Puzzle
from tests.release import released
from tests.support.factories import client_for
from tests.support.play import API, post, read, win


def ask_again(answer):
    response = APIClient().get(
        f"{API}/{answer['path']}", headers={"Authorization": answer["authorization"]}
    )
    return {**answer, "status": response.status_code, "body": json.loads(response.getvalue())}


def checked_proofs():
    for puzzle in Puzzle.objects.filter(proof__isnull=False):
        check_proof(puzzle.rules, puzzle.board, Grade(puzzle.grade), Proof.from_json(puzzle.proof))
        yield f"{puzzle.variant} {puzzle.level} {puzzle.grade}"


def finish(game):
    client = client_for(game.player)
    if game.is_paused:
        post(client, {"id": game.pk}, "resume")
    return win(client, read(client, {"id": game.pk}))["status"]


@override_settings(ALLOWED_HOSTS=["testserver"])
def report(release):
    record = json.loads(released("answers.json", release))
    account = {"username": "ada", "password": record["password"]}
    with time_machine.travel(datetime.fromisoformat(record["read_at"]), tick=False):
        found = {
            "answers": [ask_again(answer) for answer in record["answers"]],
            "proved_kinds": sorted(set(checked_proofs())),
            "finished": [finish(game) for game in Game.objects.exclude(status__in=FINISHED)],
            "signed_in": APIClient().post(f"{API}/auth/login/", account).status_code,
        }
    print(json.dumps(found))
