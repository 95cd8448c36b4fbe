"""Drills, rushes and insights as the API shows them."""

from datetime import timedelta
from typing import Any

from rest_framework import serializers

from accounts.models import Player
from games.api.responses.games import rows_field, totals_field
from games.api.responses.shapes import ShapeSerializer
from games.coaching.api import TECHNIQUES, HintSerializer, ObjectionSerializer
from games.training import drilling
from games.training.api.requests import DrillAnswerSerializer
from games.training.feedback import feedback_on
from games.training.models import Attempt, Rush
from games.training.summary import Trend, Why
from puzzles.api import VARIANT_NAMES
from puzzles.engine.notation.records import public_shape
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import FLAG
from puzzles.engine.training.drills import Window
from puzzles.engine.training.study import Activity, Cause
from puzzles.wording import document

ACTIVITIES, CAUSES = [each.value for each in Activity], [each.value for each in Cause]
TRENDS, WHYS = [each.value for each in Trend], [each.value for each in Why]


class NamedTechniqueSerializer(serializers.Serializer[Any]):
    technique = serializers.ChoiceField(TECHNIQUES)
    title = serializers.CharField()


class DrillTechniqueSerializer(NamedTechniqueSerializer):
    variants = serializers.ListField(child=serializers.ChoiceField(VARIANT_NAMES))
    rating = serializers.IntegerField(help_text="What a new drill of it starts from.")


class WindowSerializer(serializers.Serializer[Any]):
    top = serializers.IntegerField()
    left = serializers.IntegerField()
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()


class MistakeSerializer(serializers.Serializer[Any]):
    game = serializers.UUIDField()
    move = serializers.IntegerField(help_text="Its place in that game's replay, from 0.")
    failures = serializers.IntegerField(help_text="How often it has been got wrong as a drill.")
    due_at = serializers.DateTimeField(allow_null=True, help_text="Null once it was got right.")


class DrillSerializer(serializers.Serializer[Any]):
    """A position in which to name one provable cell that has no mark. Its flags are right."""

    id = serializers.UUIDField()
    variant = serializers.ChoiceField(VARIANT_NAMES)
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    mines = serializers.IntegerField(help_text="The mine total, flagged ones included.")
    mines_left = serializers.IntegerField()
    board = rows_field(help_text="As in a game.")
    row_totals = totals_field()
    col_totals = totals_field()
    shape = ShapeSerializer(allow_null=True)
    window = WindowSerializer(
        allow_null=True, help_text="Of a large board, a part that holds all that an answer needs."
    )
    mistake = MistakeSerializer(allow_null=True, help_text="If it is from the caller's own game.")


class GivenDrillSerializer(DrillSerializer):
    left_over = serializers.BooleanField(
        help_text="It was resumed, and is not of the kind that this request asked for."
    )


class RushSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    score = serializers.IntegerField(help_text="Right answers.")
    strikes = serializers.IntegerField(help_text="Wrong ones. The third ends it.")
    time_left_ms = serializers.IntegerField(help_text="On the server's clock. 0 once it is over.")
    best = serializers.IntegerField(allow_null=True, help_text="Of the caller's other rushes.")
    drill = DrillSerializer(allow_null=True, help_text="The one to answer. Null once it is over.")


class RatingChangeSerializer(serializers.Serializer[Any]):
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class DrillResultSerializer(serializers.Serializer[Any]):
    correct = serializers.BooleanField()
    answer = DrillAnswerSerializer(allow_null=True, help_text="Null if the drill was given up.")
    hint = HintSerializer(
        help_text="Of a provable cell, its step or the first towards it. Else the drill's own."
    )
    objection = ObjectionSerializer(
        allow_null=True, help_text="Why the wrong claim on a provable cell fails, if that is short."
    )
    counterexample = rows_field(
        allow_null=True,
        help_text="For a guess: a layout that fits the screen, and in which the claim is false.",
    )
    rating = RatingChangeSerializer(help_text="The caller's. A rush or a repeat leaves it alone.")
    mistake = MistakeSerializer(allow_null=True)
    rush = RushSerializer(allow_null=True)


class TrainingSerializer(serializers.Serializer[Any]):
    rating = serializers.IntegerField()
    provisional = serializers.BooleanField()
    answers = serializers.IntegerField(help_text="Those that moved the rating.")
    best_rush = serializers.IntegerField(allow_null=True)
    running_rush = serializers.UUIDField(allow_null=True)
    mistakes_due = serializers.IntegerField()
    next_mistake_at = serializers.DateTimeField(
        allow_null=True, help_text="When the first of the others comes back."
    )
    studying = serializers.IntegerField(help_text="Games that a worker has yet to study.")


class TechniqueInsightSerializer(NamedTechniqueSerializer):
    samples = serializers.IntegerField(help_text="The times it was found, and `missed`.")
    missed = serializers.IntegerField(help_text="The times the player guessed in its place.")
    median_ms = serializers.IntegerField(allow_null=True, help_text="The time taken to find it.")
    total_ms = serializers.IntegerField()
    enough = serializers.BooleanField(help_text="Whether `median_ms` rests on enough samples.")
    trend = serializers.ChoiceField(TRENDS, allow_null=True, help_text="Null with too few.")
    earlier_ms = serializers.IntegerField(allow_null=True, help_text="The older half's median.")
    recent_ms = serializers.IntegerField(allow_null=True, help_text="The newer half's.")
    others_median_ms = serializers.IntegerField(allow_null=True, help_text="Null with too few.")


class ActivityTimeSerializer(serializers.Serializer[Any]):
    activity = serializers.ChoiceField(ACTIVITIES)
    ms = serializers.IntegerField()


class LossCountSerializer(serializers.Serializer[Any]):
    cause = serializers.ChoiceField(CAUSES)
    games = serializers.IntegerField()


class TrainNextSerializer(NamedTechniqueSerializer):
    why = serializers.ChoiceField(WHYS)


class DrillTallySerializer(NamedTechniqueSerializer):
    answers = serializers.IntegerField()
    correct = serializers.IntegerField()


class InsightsSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField(help_text="How many of the latest games these rest on.")
    studying = serializers.IntegerField(help_text="Games still to come. Ask again soon.")
    techniques = TechniqueInsightSerializer(many=True, help_text="Simplest first.")
    time = ActivityTimeSerializer(many=True)
    losses = LossCountSerializer(many=True)
    train_next = TrainNextSerializer(allow_null=True, help_text="Null with too few samples.")
    drills = DrillTallySerializer(many=True, help_text="Of the latest rated answers.")
    ratings = serializers.ListField(child=serializers.IntegerField(), help_text="After each.")


def present_drill(attempt: Attempt) -> dict[str, Any]:
    drill = attempt.drill
    view, rows = drill.question.view, drill.board.split("\n")
    # Any layout that fits gives the groups' totals.
    board = Board(view.geometry, drill.question.layouts[0])
    return {
        "id": str(attempt.id),
        "variant": drill.variant,
        "rows": len(rows),
        "cols": len(rows[0]),
        "mines": view.mine_count,
        "mines_left": view.mine_count - drill.board.count(FLAG),
        "board": rows,
        "row_totals": view.row_totals,
        "col_totals": view.col_totals,
        "shape": public_shape(drill.rules, board) if drill.shape else None,
        "window": Window(*drill.window)._asdict() if drill.window else None,
        "mistake": _present_mistake(attempt),
    }


def present_result(attempt: Attempt, player: Player) -> dict[str, Any]:
    feedback = feedback_on(attempt)
    answer = {"action": attempt.action, "row": attempt.row, "col": attempt.col}
    before, after = attempt.rating_before or 0, attempt.rating_after or 0
    return {
        "correct": attempt.correct,
        "answer": answer if attempt.action else None,
        "hint": document(feedback.hint),
        "objection": document(feedback.objection),
        "counterexample": feedback.counterexample,
        "rating": {"before": round(before), "after": round(after)},
        "mistake": _present_mistake(attempt),
        "rush": present_rush(attempt.rush, player) if attempt.rush else None,
    }


def present_rush(rush: Rush, player: Player) -> dict[str, Any]:
    left = rush.time_left
    attempt = rush.attempts.select_related("drill").filter(correct=None).first() if left else None
    return {
        "id": str(rush.id),
        "score": rush.score,
        "strikes": rush.strikes,
        "time_left_ms": -(-left // timedelta(milliseconds=1)),
        "best": drilling.best_rush(player, but=rush),
        "drill": present_drill(attempt) if attempt else None,
    }


def _present_mistake(attempt: Attempt) -> dict[str, Any] | None:
    if not attempt.drill.owner_id:
        return None
    mistake = attempt.drill.mistake
    return {
        "game": str(mistake.game_id),
        "move": mistake.move,
        "failures": mistake.failures,
        "due_at": mistake.due_at,
    }
