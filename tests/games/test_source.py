from importlib import import_module

import pytest
from django.apps import apps

from games.models import Game, Review
from tests.support.play import (
    API,
    begin,
    create,
    lose,
    move,
    play,
    post,
    read,
    resign,
    safe_cells,
    start,
)

MIGRATION = import_module("games.migrations.0006_source")


def campaign_game(client, number):
    boards = client.get(f"{API}/collections/campaign/").json()["boards"]
    return create(client, puzzle=boards[number - 1]["puzzle"])


@pytest.fixture
def games(me, other):
    lost = lose(other, start(other))
    return {
        "level": start(me),
        "daily": start(me, daily="today"),
        "custom": start(me, "classic", "custom", rows=9, cols=9, mines=30),
        "own_layout": create(me, variant="classic", layout=["*.*.", "....", ".*.*", "...."]),
        "shared": create(me, puzzle=lost["result"]["puzzle"]),
        "collection": campaign_game(me, 1),
        "carried_on": post(me, lost, "carry-on").json(),
    }


def test_a_game_keeps_its_source_and_the_migration_recovers_it(clock, me, games):
    for source, game in games.items():
        assert game["source"] == source
        assert game["unranked_reason"] == (None if source in ("level", "daily") else source)
        assert post(me, game, "pause").json()["source"] == source
    post(me, start(me), "hint")
    resign(me, start(me, "noguess", daily="today"))
    start(me, "noguess", daily="today")

    sources = dict(Game.objects.values_list("pk", "source"))
    Game.objects.update(source="level")
    MIGRATION.recover_sources(apps, None)
    assert dict(Game.objects.values_list("pk", "source")) == sources


def test_only_a_game_that_lays_its_own_mines_has_a_free_first_click(me):
    boards = (campaign_game(me, number) for number in range(9, 40))
    blind = next(game for game in boards if not any(map(str.isdigit, "".join(game["board"]))))
    game = Game.objects.get(pk=blind["id"])
    proved = post(me, blind, "hint").json()["safe"]
    verdicts = set()
    for row, col in safe_cells(blind)[:8]:
        tried = create(me, puzzle=str(game.puzzle.public_id))
        resign(me, play(me, tried, move("reveal", row, col)))
        [first] = me.get(f"{API}/games/{tried['id']}/review/").json()["moves"]
        assert first["verdict"] == "proved" or {"row": row, "col": col} not in proved
        verdicts.add(first["verdict"])
    assert "needless_guess" in verdicts

    classic = begin(me, start(me, "classic", "expert"))
    review = me.get(f"{API}/games/{resign(me, read(me, classic))['id']}/review/").json()
    assert review["moves"][0]["verdict"] == "proved"

    MIGRATION.forget_wrong_reviews(apps, None)
    assert [str(review.pk) for review in Review.objects.all()] == [classic["id"]]
