from uuid import UUID

from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import player_changed, player_exporting, player_leaving
from common.chunks import in_pages
from games.models import Game
from games.races.models import Race
from games.signals import game_won, race_finished, win_decided, wins_added
from leaderboards import following, scores
from leaderboards.api.responses.ratings import present_result
from leaderboards.feed.events import announce
from leaderboards.models import Event
from puzzles.designs.models import Design
from puzzles.designs.publishing import design_published


@receiver(game_won)
def on_win(game: Game, **kwargs: object) -> None:
    scores.record_win(game)


@receiver(win_decided)
def on_win_decided(player: Player, game_id: UUID, **kwargs: object) -> None:
    scores.reconsider(player, game_id)


@receiver(wins_added)
def on_wins_added(player: Player, games: QuerySet[Game], **kwargs: object) -> None:
    scores.add_wins(player, games)


@receiver(race_finished)
def on_race_finished(race: Race, **kwargs: object) -> None:
    assert race.finished_at
    announce(Event.Kind.RACE, race.pk, race.finished_at)


@receiver(design_published)
def on_design_published(design: Design, **kwargs: object) -> None:
    assert design.published_at
    announce(Event.Kind.DESIGN, design.pk, design.published_at)


@receiver(player_changed)
def on_player_changed(player: Player, limit: int, **kwargs: object) -> bool:
    return scores.relist(player, limit)


@receiver(player_leaving)
def on_player_leaving(player: Player, limit: int, **kwargs: object) -> bool:
    return scores.unlist(player, limit)


@receiver(pre_delete, sender=Player)
def on_player_deleted(instance: Player, **kwargs: object) -> None:
    scores.withdraw(instance.pk)


@receiver(player_exporting)
def on_export(player: Player, **kwargs: object) -> dict[str, object]:
    results = player.race_results.select_related("rival")
    return {
        "following": [other.username for other in following.followed_by(player)],
        "rated_races": map(present_result, in_pages(results, "id")),
    }
