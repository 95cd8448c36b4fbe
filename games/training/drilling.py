"""Giving a player a drill, and judging their answer. A rush is a run of them against the clock."""

from typing import NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import F, Max
from django.utils.translation import gettext as _
from openskill.models import BradleyTerryFull

from accounts import allowance
from accounts.models import Player
from accounts.services import lock_player
from common.rows import Columns
from games.errors import IllegalMove
from games.models import RANKED_SOURCES
from games.training import mistakes
from games.training.choosing import choose_drill
from games.training.errors import NoDrillReady, NoMistakeDue, NoSuchDrill, RushOver
from games.training.models import Attempt, DrillRating, Rush
from games.training.studying import ask_for_studies
from puzzles.drills.models import Drill
from puzzles.drills.stock import TOPICS, Topic
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action

# A rush begins at this rating, and climbs by so much with each drill.
RUSH_START, RUSH_STEP = 800, 40
# With this beta, a lead of 400 points wins ten times in eleven. Tau lets a settled rating move.
MODEL = BradleyTerryFull(beta=123, tau=12)
# A rating that is less sure than this is shown as provisional.
PROVISIONAL_DEVIATION = 150

_ATTEMPT, _DRILL, _RATING = Columns(Attempt), Columns(Drill), Columns(DrillRating)
_ANSWER = Columns(Attempt, "correct", "action", "row", "col", "rating_before", "rating_after")
_DRILL_RATING = Columns(Drill, "rating", "deviation")


class Answer(NamedTuple):
    action: Action
    cell: Cell


def rating_of(player: Player) -> DrillRating:
    """Unsaved until their first answer."""
    return _RATING.find("player_id = %s", player.pk) or DrillRating(player_id=player.pk)


def _rate(player: DrillRating, drill: Drill, *, correct: bool) -> None:
    """An answer is a game between the two, on Elo's scale. Changes both, and saves neither."""
    teams = [[MODEL.rating(each.rating, each.deviation)] for each in (player, drill)]
    [ours], [theirs] = MODEL.rate(teams, ranks=[1, 2] if correct else [2, 1])
    player.rating, player.deviation = ours.mu, ours.sigma
    drill.rating, drill.deviation = theirs.mu, theirs.sigma


def open_drill(player: Player) -> Attempt | None:
    return _ATTEMPT.find("player_id = %s AND correct IS NULL AND rush_id IS NULL", player.pk)


def own_drill(player: Player, attempt_id: UUID) -> Attempt:
    stored_id = Attempt._meta.pk.get_db_prep_value(attempt_id, connection)
    attempt = _ATTEMPT.find("id = %s AND player_id = %s", stored_id, player.pk)
    if attempt is None or (drill := _DRILL.find("id = %s", attempt.drill_id)) is None:
        raise NoSuchDrill
    attempt.drill = drill
    return attempt


def next_drill(
    player: Player, topics: list[Topic] | None, *, resume: bool = False
) -> tuple[Attempt, bool]:
    """A drill of these topics, or without any one of the player's mistakes; and if it is new.

    An unanswered one counts as wrong, unless `resume` asks for that one again.
    """
    if topics is None:
        ask_for_studies(player)
    with transaction.atomic():
        lock_player(player.pk)
        left = open_drill(player)
        if left and resume:
            return left, False
        rating = rating_of(player)
        if topics is None:
            attempt = _a_mistake(player, but=left)
        elif chosen := choose_drill(player, topics, rating.rating, is_newcomer=rating.is_newcomer):
            attempt = Attempt(player_id=player.pk, drill=chosen[0], is_rated=chosen[1])
        else:
            attempt = None
        # A request that is refused costs the player nothing.
        if attempt:
            _give(player, attempt)
            if left:
                _settle(player, left, rating, correct=False)
            return attempt, True
    # Only now, since the transaction may hold an order for more.
    raise NoMistakeDue if topics is None else NoDrillReady


def _a_mistake(player: Player, but: Attempt | None) -> Attempt | None:
    due = mistakes.due(player).exclude(drill=but.drill_id if but else None)
    if mistake := due.select_related("drill").annotate(source=F("game__source")).first():
        # On a board of their own choosing, a player could set themselves any drill, and know it.
        is_rated = not mistake.failures and mistake.source in RANKED_SOURCES
        return Attempt(player_id=player.pk, drill=mistake.drill, is_rated=is_rated)
    return None


def _give(player: Player, attempt: Attempt) -> None:
    allowance.charge(player, attempt)
    _ATTEMPT.insert(attempt)


def answer_drill(player: Player, attempt_id: UUID, answer: Answer | None) -> Attempt:
    """Without an answer, the player gives up. Only the first call changes anything."""
    with transaction.atomic():
        lock_player(player.pk)
        attempt = own_drill(player, attempt_id)
        if attempt.correct is not None:
            return attempt
        if attempt.rush and attempt.rush.is_over:
            raise RushOver
        correct = answer is not None and is_right(attempt.drill, answer)
        if answer:
            attempt.action, (attempt.row, attempt.col) = answer
        _settle(player, attempt, rating_of(player), correct=correct)
        if attempt.rush:
            _go_on(player, attempt.rush, correct=correct)
    return attempt


def is_right(drill: Drill, answer: Answer) -> bool:
    question = drill.question
    geometry = question.view.geometry
    if answer.cell not in geometry or not geometry.bit(answer.cell) & question.asked:
        raise IllegalMove(_("An answer names a hidden cell that has no mark."))
    return question.counterexample(geometry.bit(answer.cell), answer.action is Action.FLAG) is None


def _settle(player: Player, attempt: Attempt, rating: DrillRating, *, correct: bool) -> None:
    drill = attempt.drill
    attempt.correct, attempt.rating_before = correct, rating.rating
    if attempt.is_rated:
        _rate(rating, drill, correct=correct)
        rating.answers += 1
        (_RATING.insert if rating._state.adding else _RATING.update)(rating)
        # Anyone can be any number of guests, and a program is no measure of people.
        if not (player.is_guest or player.is_bot or drill.owner_id):
            _DRILL_RATING.update(drill)
    attempt.rating_after = rating.rating
    _ANSWER.update(attempt)
    if drill.owner_id:
        mistakes.note_answer(drill.mistake, correct=correct)


def running_rush(player: Player) -> Rush | None:
    latest = player.rushes.order_by("-started_at").first()
    return None if latest is None or latest.is_over else latest


def best_rush(player: Player, but: Rush | None = None) -> int | None:
    rushes = player.rushes.exclude(pk=but.pk) if but else player.rushes
    best: int | None = rushes.aggregate(best=Max("score"))["best"]
    return best


def start_rush(player: Player) -> tuple[Rush, bool]:
    """The rush that is running or else a new one, and whether it is new."""
    with transaction.atomic():
        lock_player(player.pk)
        if running := running_rush(player):
            return running, False
        if chosen := _for_rush(player, 0):
            rush = Rush(player=player)
            allowance.charge(player, rush)
            rush.save()
            _give(player, Attempt(player=player, drill=chosen[0], rush=rush, is_rated=False))
            return rush, True
    raise NoDrillReady


def _go_on(player: Player, rush: Rush, *, correct: bool) -> None:
    rush.score += correct
    rush.strikes += not correct
    rush.save(update_fields=["score", "strikes"])
    if not rush.is_over and (chosen := _for_rush(player, rush.score + rush.strikes)):
        _give(player, Attempt(player=player, drill=chosen[0], rush=rush, is_rated=False))


def _for_rush(player: Player, answered: int) -> tuple[Drill, bool] | None:
    rating, is_newcomer = RUSH_START + RUSH_STEP * answered, rating_of(player).is_newcomer
    return choose_drill(player, TOPICS, rating, may_repeat=True, is_newcomer=is_newcomer)
