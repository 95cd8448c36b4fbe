"""Racing through the API with test clients."""

from datetime import datetime, timedelta

from tests.support.play import API, lose, read, resign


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
    return race, games_in(race, clients, clock)


def column(race, name):
    return [player[name] for player in race["players"]]


def seconds_until(race, name):
    left = datetime.fromisoformat(race[name]) - datetime.fromisoformat(race["now"])
    return left.total_seconds()


def race_now(client, variant="tametsi", level="beginner"):
    response = client.post(f"{API}/races/quick/", {"variant": variant, "level": level})
    assert response.status_code == 201, response.content
    return response.json()


def games_in(race, clients, clock):
    """Each racer's, once the countdown is over."""
    clock.shift(timedelta(seconds=5))
    return [read(client, {"id": do(client, race)["game"]}) for client in clients]


def pair(clients, clock, **kind):
    [*_, race] = [race_now(client, **kind) for client in clients]
    return race, games_in(race, clients, clock)


def beat(winner, loser, clock):
    """A whole quick race, as it ends."""
    race, games = pair([winner, loser], clock)
    resign(loser, games[1])
    lose(winner, games[0])
    return do(winner, race)
