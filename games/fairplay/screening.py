"""Bringing wins before staff. Nothing here changes a rank."""

import logging
import time
from collections.abc import Collection, Sequence
from enum import StrEnum
from http import HTTPStatus
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import APIException

from accounts.models import Player
from accounts.services import lock_with
from games import access
from games.errors import NoSuchGame
from games.fairplay.addresses import address_signal
from games.fairplay.clicks import Click, clicks_of
from games.fairplay.models import Screening
from games.fairplay.signs import Signal, is_suspect, signals_of
from games.models import Game, Status
from games.record import fresh_play


class NotReportable(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "not_reportable"
    default_detail = gettext_lazy("Only another player's ranked win can be reported.")


logger = logging.getLogger(__name__)


class ReportState(StrEnum):
    NONE = "none"
    WAITING = "waiting"
    REVIEWED = "reviewed"


def recorded_clicks(game: Game) -> list[Click]:
    batches = game.batches.order_by("seq").values_list("elapsed_ms", "moves")
    return list(clicks_of(fresh_play(game), batches))


def signals_in(game: Game, clicks: Sequence[Click]) -> list[Signal]:
    return [*signals_of(clicks), *filter(None, [address_signal(game)])]


def screen_wins(game_ids: Collection[UUID], seconds: float) -> int:
    """Screen these wins and the reported ones, each once, for about this long. Return how many."""
    deadline = time.monotonic() + seconds
    reported = Screening.objects.filter(waiting_since__isnull=False, points=None)
    done = Screening.objects.filter(game__in=game_ids, points__isnull=False)
    wanted = {*game_ids, *reported.values_list("pk", flat=True)}
    screened = 0
    for game_id in wanted.difference(done.values_list("pk", flat=True)):
        if time.monotonic() > deadline:
            break
        try:
            _screen(Game.objects.get(pk=game_id))
            screened += 1
        except Exception:
            # One win that cannot be read must not shield all those after it.
            logger.exception("A win could not be screened.")
    return screened


def _screen(game: Game) -> None:
    signals = signals_in(game, recorded_clicks(game))
    with transaction.atomic():
        screening, _ = Screening.objects.select_for_update().get_or_create(game=game)
        if screening.points is not None:  # another worker came first
            return
        screening.points = round(sum(signal.points for signal in signals), 1)
        screening.suspect = is_suspect(signals)
        if screening.suspect:
            screening.waiting_since = screening.waiting_since or timezone.now()
        screening.save()


def report_state(reporter: Player, game_id: UUID) -> ReportState:
    report = reporter.reports.filter(screening=game_id).select_related("screening").first()
    if report is None:
        return ReportState.NONE
    return ReportState.WAITING if report.screening.waiting_since else ReportState.REVIEWED


def report_win(reporter: Player, game_id: UUID, reason: str) -> None:
    """A player's second report of a win changes nothing, so it cannot undo a decision."""
    game = access.readable_game(reporter, game_id)
    if game.status != Status.WON or not game.ranked or game.player == reporter:
        raise NotReportable
    with transaction.atomic():
        if not lock_with(reporter.pk, game.player_id):
            raise NoSuchGame
        screening, _ = Screening.objects.get_or_create(game=game)
        _, is_new = screening.reports.get_or_create(reporter=reporter, defaults={"reason": reason})
        if is_new:
            not_waiting = Screening.objects.filter(game=game, waiting_since=None)
            not_waiting.update(waiting_since=timezone.now())
