"""Derives scores and each player's bests from games. One player's change one at a time."""

from collections.abc import Iterable, Iterator
from itertools import islice
from operator import attrgetter
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Model, QuerySet

from accounts.models import Player
from games.models import Game, Status
from leaderboards import tallies
from leaderboards.models import Best, Position, Score
from leaderboards.rankings import Players, keys_of
from puzzles.engine.variants import Measure

Row = TypeVar("Row", bound=Model)

BATCH = 500
# A score's columns in order, each with its name in a game.
FROM_GAME = {field.attname: field.attname for field in Score._meta.concrete_fields} | {
    "game_id": "id",
    "won_at": "finished_at",
}
_contents = attrgetter("position", "band", "listed")


def record_win(game: Game) -> None:
    """`game.player` must have been read under its lock, as it is when `game_won` is sent."""
    if not game.ranked:
        return
    score = Score(**{column: getattr(game, name) for column, name in FROM_GAME.items()})
    score.save(force_insert=True)
    offered = _bests_among([score], game.player)
    held = _by_ranking(game.player.bests.filter(ranking__in=offered))
    better = [
        best
        for key, best in offered.items()
        if key not in held or best.position < held[key].position
    ]
    _store_bests(better, held)


def _derive_again(player: Player) -> bool:
    """Make the player's rows what their games call for, and say whether any changed."""
    wins = Game.objects.filter(player=player, status=Status.WON, unranked_reason="")
    wanted = set(wins.values_list(*FROM_GAME.values()))
    stored = set(player.scores.values_list())
    for batch in _batches(row[0] for row in stored - wanted):
        Score.objects.filter(pk__in=batch).delete()
    # The score of a game that a guest brought along is still theirs, hence the upsert.
    _upsert(Score.objects.all(), [Score(*row) for row in wanted - stored])

    bests = _bests_among((Score(*row) for row in wanted), player)
    held = _by_ranking(player.bests.all())
    changed = [
        best
        for key, best in bests.items()
        if key not in held or _contents(best) != _contents(held[key])
    ]
    gone = [best for key, best in held.items() if key not in bests]
    for batch in _batches(best.ranking for best in gone):
        player.bests.filter(ranking__in=batch).delete()
    _store_bests(changed, held, gone)
    return bool(stored != wanted or changed or gone)


@transaction.atomic
def rebuild(player_id: int) -> bool:
    """Lock one player and derive their rows again. They may have been deleted meanwhile."""
    player = _locked(player_id)
    return player is not None and _derive_again(player)


def withdraw(player_id: int) -> None:
    """Take a player who is being deleted out of the tallies. Their own rows go by cascade."""
    if player := _locked(player_id):
        tallies.adjust(removed=player.bests.filter(listed=True), added=())


def _bests_among(scores: Iterable[Score], player: Player) -> dict[str, Best]:
    """The player's row in each ranking, were these all their scores."""
    players = Players.of(player.is_bot)
    positions: dict[str, Position] = {}
    for score in scores:
        for measure in Measure:
            position = score.position(measure)
            for key in keys_of(score, measure, players):
                if key not in positions or position < positions[key]:
                    positions[key] = position
    return {
        key: Best(
            player_id=player.pk,
            ranking=key,
            score_id=game_id,
            cost=cost,
            band=tallies.band_of(cost),
            won_at=won_at,
            listed=not (player.is_guest or player.is_barred),
        )
        for key, (cost, won_at, game_id) in positions.items()
    }


def _store_bests(bests: list[Best], held: dict[str, Best], gone: Iterable[Best] = ()) -> None:
    _upsert(Best.objects.all(), bests)
    replaced = [held[best.ranking] for best in bests if best.ranking in held]
    tallies.adjust(removed=[*replaced, *gone], added=bests)


def _upsert(table: QuerySet[Row], rows: list[Row]) -> None:
    meta = table.model._meta
    table.bulk_create(
        rows,
        batch_size=BATCH,
        update_conflicts=True,
        unique_fields=[field.name for field in meta.pk_fields],
        update_fields=[field.name for field in meta.concrete_fields if field not in meta.pk_fields],
    )


def _locked(player_id: int) -> Player | None:
    return Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()


def _by_ranking(bests: QuerySet[Best]) -> dict[str, Best]:
    return {best.ranking: best for best in bests}


def _batches(values: Iterator[Any]) -> Iterator[list[Any]]:
    """A database takes only so many parameters in one statement."""
    while batch := list(islice(values, BATCH)):
        yield batch
