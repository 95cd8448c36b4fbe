"""Racing through the API with test clients."""

from datetime import timedelta

from tests.support.play import API, read


def ask(client, race, action=""):
    address = f"{API}/races/{race['id']}/"
    return client.post(f"{address}{action}/") if action else client.get(address)


def do(client, race, action=""):
    response = ask(client, race, action)
    assert response.status_code == 200, response.content
    return response.json()


def gather(clients, variant="tametsi", level="beginner"):
    response = clients[0].post(f"{API}/races/", {"variant": variant, "level": level})
    assert response.status_code == 201, response.content
    for client in clients[1:]:
        do(client, response.json(), "join")
    return response.json()


def run(clients, clock, **kind):
    """A race that has just begun, and each racer's game."""
    race = do(clients[0], gather(clients, **kind), "start")
    clock.shift(timedelta(seconds=5))
    return race, [read(client, {"id": do(client, race)["game"]}) for client in clients]


def column(race, name):
    return [player[name] for player in race["players"]]
