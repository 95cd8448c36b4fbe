from puzzles.pool import shelves
from tests.puzzles.boards import EASY


def test_a_server_is_ready_once_games_can_be_started(client, db):
    waiting = client.get("/readyz")
    assert (waiting.status_code, waiting["Retry-After"]) == (503, "1")
    shelves.deal(EASY)
    assert client.get("/readyz").status_code == 200


def test_without_its_database_a_server_is_alive_but_not_ready(client, database_down):
    assert client.get("/healthz").status_code == 200
    answer = client.get("/readyz")
    assert (answer.status_code, answer.text) == (503, "The database cannot be reached.\n")


def test_only_probes_answer_to_any_host_name(client):
    unknown = {"Host": "balancer.invalid"}
    answer = client.get("/healthz", headers=unknown)
    assert (answer.status_code, answer["Cache-Control"]) == (200, "no-store")
    assert client.get("/api/v1/ping/", headers=unknown).status_code == 400
