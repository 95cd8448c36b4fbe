"""Derives scores and each player's bests from games. One player's change one at a time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import Player
from common.rows import snapshot
from games.models import Game, Status
from leaderboards import store, tallies
from leaderboards.feed.events import announce_records
from leaderboards.models import Best, Position, Score
from leaderboards.rankings import ONE_DAY, Period, Players, Span, day_of, keys_of
from leaderboards.store import BestEntry
from puzzles.engine.variants import Measure
from puzzles.models import day_start

BATCH = 500
# A score's columns in order, each with its name in a game.
FROM_GAME = {field.attname: field.attname for field in Score._meta.concrete_fields} | {
    "game_id": "id",
    "won_at": "finished_at",
}


def record_win(game: Game) -> None:
    """`game.player` must have been read under its lock, as it is when `game_won` is sent."""
    if not game.ranked:
        return
    score = Score(**{column: getattr(game, name) for column, name in FROM_GAME.items()})
    store.save_scores([score])
    offered = _bests_among([score], game.player)
    held = store.held_against(score, offered)
    better = [best for key, best in offered.items() if key not in held or held[key].is_beaten]
    store.save_bests(game.player_id, better)
    announce_records(better)
    tallies.adjust(removed=[row for row in held.values() if row.is_beaten], added=better)


def add_wins(player: Player, games: QuerySet[Game]) -> None:
    """Give the locked player the scores of these games, without reading the rest of their history.

    Some may have scores that were a guest's, but none has one that is the player's best.
    """
    wins = games.filter(status=Status.WON, unranked_reason="")
    scores = [Score(*row) for row in wins.values_list(*FROM_GAME.values())]
    Score.objects.filter(game__in=games.exclude(unranked_reason="")).delete()
    store.save_scores(scores)
    _offer(player, scores, withdrawn=[])


def reconsider(player: Player, game_id: UUID) -> None:
    """Give the locked player the score of one win, or take it away, as the game now calls for."""
    games = Game.objects.filter(pk=game_id)
    score = Score.objects.filter(game__in=games.exclude(unranked_reason="")).first()
    if score is None:
        add_wins(player, games)
        return
    held = list(player.bests.filter(ranking__in=list(_bests_among([score], player)), score=score))
    successors = _possible_successors(player, score) if held else []
    score.delete()
    _offer(player, successors, withdrawn=held)


def _possible_successors(player: Player, score: Score) -> list[Score]:
    """Without reading a whole history: a period's best is also the best of its day and month."""
    day = day_of(score.won_at)
    week = Span.around(Period.WEEK, day)
    kind = " ".join(filter(None, (score.variant, score.level, score.grade)))
    bests = player.bests.filter(
        Q(ranking__startswith=f"{kind} {Period.MONTH} ")
        | Q(ranking__startswith=f"{kind} {Period.DAY} {week.first_day:%Y-%m}")
        | Q(ranking__startswith=f"{kind} {Period.DAY} {week.last_day:%Y-%m}")
    )
    groups = [
        Score.objects.filter(pk__in=bests.values("score")),
        player.scores.filter(won_at__range=(day_start(day), day_start(day + ONE_DAY))),
    ]
    if score.daily:
        tries = Game.objects.at_daily(score.daily, score.variant, score.level)
        groups.append(Score.objects.filter(game__in=tries.filter(player=player)))
    same_level = {"variant": score.variant, "level": score.level}
    return [each for group in groups for each in group.filter(**same_level) if each != score]


def relist(player: Player, limit: int) -> bool:
    """Mend some of the rows that are not listed as the locked player now is. Were there any?"""
    among_bots = Q(ranking__endswith=f" {Players.BOTS}")
    right = Q(among_bots if player.is_bot else ~among_bots, listed=_is_listed(player))
    wrong = list(player.bests.exclude(right)[:limit])
    scores = list(Score.objects.filter(pk__in={best.score_id for best in wrong}))
    _offer(player, scores, withdrawn=wrong)
    return bool(wrong)


def unlist(player: Player, limit: int) -> bool:
    """Take some of a leaving player's rows out of the rankings. Were there any?"""
    listed = list(player.bests.filter(listed=True)[:limit])
    _offer(player, [], withdrawn=listed)
    return bool(listed)


def _offer(player: Player, scores: Sequence[Score], withdrawn: Sequence[Best]) -> None:
    """Remove some of the player's rows, and enter the scores wherever they are the best."""
    player.bests.filter(ranking__in=[best.ranking for best in withdrawn]).delete()
    offered = _bests_among(scores, player)
    held = _entries(player.bests.filter(ranking__in=list(offered)))
    better = [
        best
        for key, best in offered.items()
        if key not in held or best.position < held[key].position
    ]
    store.save_bests(player.pk, better)
    announce_records(better)
    beaten = [held[best.ranking] for best in better if best.ranking in held]
    tallies.adjust(removed=[*_entries(withdrawn).values(), *beaten], added=better)


def _called_for(player: Player) -> tuple[set[tuple[Any, ...]], dict[str, BestEntry]]:
    wins = Game.objects.filter(player=player, status=Status.WON, unranked_reason="")
    rows = set(wins.values_list(*FROM_GAME.values()))
    return rows, _bests_among((Score(*row) for row in rows), player)


def _stored(player: Player) -> tuple[set[tuple[Any, ...]], dict[str, BestEntry]]:
    return set(player.scores.values_list()), _entries(player.bests.all())


def _derive_again(player: Player) -> bool:
    """Make the player's rows what their games call for, and say whether any changed."""
    (wanted, bests), (stored, held) = _called_for(player), _stored(player)
    for batch in _batches(row[0] for row in stored - wanted):
        Score.objects.filter(pk__in=batch).delete()
    missing: Iterable[Any] = wanted - stored
    store.save_scores([Score(*row) for row in missing])

    changed = [best for key, best in bests.items() if best != held.get(key)]
    gone = [best for key, best in held.items() if key not in bests]
    for batch in _batches(best.ranking for best in gone):
        player.bests.filter(ranking__in=batch).delete()
    store.save_bests(player.pk, changed)
    replaced = [held[best.ranking] for best in changed if best.ranking in held]
    tallies.adjust(removed=[*replaced, *gone], added=changed)
    return bool(stored != wanted or changed or gone)


def rebuild(player_id: int) -> bool:
    """Derive one player's rows again. They are locked only if something is wrong with them."""
    with snapshot():
        player = Player.objects.filter(pk=player_id).first()
        if player is None or _stored(player) == _called_for(player):
            return False
    with transaction.atomic():
        player = _locked(player_id)
        return player is not None and not player.is_leaving and _derive_again(player)


def withdraw(player_id: int) -> None:
    """Take a player who is being deleted out of the tallies. Their own rows go by cascade."""
    if player := _locked(player_id):
        tallies.adjust(removed=_entries(player.bests.all()).values(), added=())


def _bests_among(scores: Iterable[Score], player: Player) -> dict[str, BestEntry]:
    """The player's row in each ranking, were these all their scores."""
    players = Players.of(player.is_bot)
    positions: dict[str, Position] = {}
    for score in scores:
        for measure in Measure:
            position = score.position(measure)
            for key in keys_of(score, measure, players):
                if key not in positions or position < positions[key]:
                    positions[key] = position
    listed = _is_listed(player)
    return {
        key: BestEntry(key, position, tallies.band_of(position.cost), listed)
        for key, position in positions.items()
    }


def _is_listed(player: Player) -> bool:
    return not (player.is_guest or player.is_barred)


def _entries(bests: Iterable[Best]) -> dict[str, BestEntry]:
    return {
        best.ranking: BestEntry(best.ranking, best.position, best.band, best.listed)
        for best in bests
    }


def _locked(player_id: int) -> Player | None:
    return Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()


def _batches(values: Iterator[Any]) -> Iterator[list[Any]]:
    """A database takes only so many parameters in one statement."""
    while batch := list(islice(values, BATCH)):
        yield batch
