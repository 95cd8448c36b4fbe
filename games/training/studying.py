"""Studies finished games in a worker. Only the games of players who come to train are studied."""

import logging
from datetime import timedelta
from operator import itemgetter
from time import monotonic

from celery import current_app
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts.models import Player
from accounts.services import lock_player
from games.access import first_open_day
from games.models import FINISHED, Game
from games.record import fresh_play, recorded_moves
from games.training import mistakes
from games.training.models import Insights, Study
from games.training.summary import Json, medians_of, summarise
from puzzles.engine.training.study import Findings, study_game

logger = logging.getLogger(__name__)

STUDY_TASK = "games.tasks.study_games"
# Insights are about how somebody plays now.
RECENT_GAMES = 500
# Keeps each write short.
GAMES_AT_ONCE = 10
KEPT = ("found", "missed", "time", "loss")
# A drill from a larger board fits no screen, and a longer game is no person's.
MAX_CHARACTERS, MAX_MOVES = 2600, 3000
# A task dies with its worker, so one that has been silent this long is asked for again.
LOST_AFTER = timedelta(minutes=1)


def recent_games(player_id: int) -> QuerySet[Game]:
    played = Game.objects.filter(player=player_id, status__in=FINISHED, seq__gt=0)
    return Game.objects.filter(pk__in=played.order_by("-created_at").values("pk")[:RECENT_GAMES])


def unstudied_games(player_id: int) -> QuerySet[Game]:
    """A board that others can still be ranked on waits, since its drills would teach it."""
    return recent_games(player_id).filter(
        Q(daily__isnull=True) | Q(daily__lt=first_open_day()),
        Q(secret_until__isnull=True) | Q(secret_until__lte=timezone.now()),
        study__isnull=True,
    )


def ask_for_studies(player: Player) -> int:
    """Set a worker on the player's unstudied games, unless one is on them, and count them."""
    waiting = unstudied_games(player.pk).count()
    if waiting:
        now = timezone.now()
        own = Insights.objects.filter(player=player)
        if not own.exists():
            with transaction.atomic():
                Insights.objects.get_or_create(player=lock_player(player.pk))
        if own.filter(Q(asked_at=None) | Q(asked_at__lt=now - LOST_AFTER)).update(asked_at=now):
            queue_studies(player.pk)
    return waiting


def queue_studies(player_id: int) -> None:
    try:
        current_app.send_task(STUDY_TASK, [player_id])
    except (OperationalError, OSError):
        # The next request asks again.
        Insights.objects.filter(player=player_id).update(asked_at=None)


def study_games(player_id: int, seconds: float) -> bool:
    """Study the newest games for about this long, add them up, and say whether none is left."""
    deadline = monotonic() + seconds
    games = unstudied_games(player_id).select_related("puzzle").defer("puzzle__proof")
    studies, drills = [], {}
    for game in games.order_by("-created_at")[:GAMES_AT_ONCE]:
        findings = _study(game)
        studies.append(Study(game=game, findings={name: getattr(findings, name) for name in KEPT}))
        drills[game.pk] = mistakes.drills_of(game, findings)
        if monotonic() >= deadline:
            break
    # Added up before the lock is taken, since on SQLite moves wait for it.
    summary = _summary(player_id, studies)
    with transaction.atomic():
        player = Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()
        if player is None:
            return True
        # Another worker may have been here meanwhile.
        left = set(unstudied_games(player_id).values_list("pk", flat=True))
        for study in Study.objects.bulk_create(each for each in studies if each.game_id in left):
            left.remove(study.game_id)
            mistakes.keep(player, study.game, drills[study.game_id])
        _store(player_id, summary, is_busy=bool(left))
    return not left


def _study(game: Game) -> Findings:
    if len(game.shown) > MAX_CHARACTERS or game.seq > MAX_MOVES:
        return Findings()
    try:
        return study_game(fresh_play(game), recorded_moves(game), may_need_guess=not game.grade)
    except Exception:
        # Or it would stand in the way of all the player's other games.
        logger.exception("Game %s could not be studied.", game.pk)
        return Findings()


def _summary(player_id: int, unsaved: list[Study]) -> Json:
    stored = Study.objects.filter(game__in=recent_games(player_id))
    earlier = stored.exclude(game__in=[study.game_id for study in unsaved])
    dated = [
        *earlier.values_list("game__created_at", "findings"),
        *((study.game.created_at, study.findings) for study in unsaved),
    ]
    return summarise([findings for _, findings in sorted(dated, key=itemgetter(0))])


def _store(player_id: int, summary: Json, *, is_busy: bool) -> None:
    now = timezone.now()
    Insights.objects.filter(player=player_id).update(
        summary=summary,
        medians=medians_of(summary),
        updated_at=now,
        asked_at=now if is_busy else None,
    )
