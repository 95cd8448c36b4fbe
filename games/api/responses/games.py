"""A game as the API shows it. The serializers only describe it, for the OpenAPI document."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers

from accounts.api.responses import PublicPlayerSerializer
from accounts.models import Player
from common.addresses import site_url
from common.api import PageField
from games.access import may_see_mines, may_see_profile
from games.ahead import numbers_ahead
from games.ending import reason_unranked
from games.models import Game, Source, Status, Unranked
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES, CellSerializer
from puzzles.engine.rules.moves import FLAG

SYMBOLS = (
    "`.` hidden, `0`–`8` open or a given clue, `F` flag, `?` unsure, `S` safe mark, "
    "`X` an opened mine. On a shaped board also `#` no cell, `-` an open blank, "
    "`a`–`z` the numbers 10 to 35."
)


def rows_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def totals_field() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), allow_null=True, help_text="The mines in each line."
    )


class ResultSerializer(serializers.Serializer[Any]):
    time_ms = serializers.IntegerField()
    bbbv = serializers.IntegerField(help_text="The board's 3BV.")
    bbbv_solved = serializers.IntegerField(help_text="The part of it that was opened.")
    bbbv_per_s = serializers.FloatField()
    clicks = serializers.IntegerField()
    efficiency = serializers.FloatField(
        help_text="Credited 3BV, the whole board's for a win, over clicks; 1 is 100%."
    )
    nf = serializers.BooleanField(help_text="No flag was placed.")
    stalls = serializers.IntegerField(
        allow_null=True, help_text="How often the board leaves no easy step. Null if not known."
    )
    hard_stalls = serializers.IntegerField(
        allow_null=True, help_text="Those of `stalls` that leave no medium step either."
    )
    par_ms = serializers.IntegerField(
        allow_null=True, help_text="An estimate of a good player's time. Null if no mine was laid."
    )
    finished_at = serializers.DateTimeField()
    layout = rows_field(
        allow_null=True,
        help_text="`*` a mine, `.` safe, `#` no cell. Null while withheld, or if none were laid.",
    )
    puzzle = serializers.UUIDField(
        allow_null=True, help_text="Lets anyone play this board. Null when `layout` is."
    )


class GamePlayerSerializer(PublicPlayerSerializer):
    private = serializers.BooleanField(
        required=False, help_text="Present, and true, if the player has no public profile."
    )


class GameSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    url = PageField()
    source = serializers.ChoiceField(  # type: ignore[assignment]
        Source.choices, help_text="Where the game came from."
    )
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = serializers.ChoiceField(GRADES, allow_null=True)
    daily = serializers.DateField(allow_null=True)
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    mines = serializers.IntegerField()
    mines_left = serializers.IntegerField(help_text="Mines minus flags; may be below zero.")
    status = serializers.ChoiceField(Status.choices)
    paused = serializers.BooleanField(help_text="The clock stands, and moves are refused.")
    seq = serializers.IntegerField(help_text="The moves so far. Send it with the next batch.")
    elapsed_ms = serializers.IntegerField(help_text="On the server's clock.")
    board = rows_field(help_text=f"One string a row: {SYMBOLS}")
    ahead = rows_field(
        allow_null=True,
        help_text=(
            "Like `board`, with a digit for each hidden cell of the look-ahead and `.` elsewhere. "
            "Null unless asked for, and while there is none."
        ),
    )
    start = CellSerializer(allow_null=True, help_text="Must be revealed first.")
    row_totals = totals_field()
    col_totals = totals_field()
    needs_guess = serializers.BooleanField(
        help_text="An uploaded level that could not be proved, although its variant's boards are."
    )
    slips = serializers.IntegerField(help_text="How many losses it carried on from.")
    ranked = serializers.BooleanField(help_text="In play: a win would be ranked. After: it is.")
    unranked_reason = serializers.ChoiceField(Unranked.choices, allow_null=True)
    player = GamePlayerSerializer()
    created_at = serializers.DateTimeField()
    result = ResultSerializer(allow_null=True, help_text="Null until the game ends.")


def present_game(game: Game, viewer: Player | None, ahead: bool = False) -> dict[str, Any]:
    numbers = numbers_ahead(game) if ahead else None
    return present_frame(game, viewer) | present_position(game, game.player, numbers)


def present_frame(game: Game, viewer: Player | None) -> dict[str, Any]:
    """What a batch leaves as it was, unless it is the game's first or last."""
    rows, start = game.shown.split("\n"), game.start
    board = game.mined_board if game.rules.line_totals else None
    return {
        "id": str(game.id),
        "url": site_url(game.path),
        "source": game.source,
        "variant": game.variant,
        "level": game.level,
        "grade": game.grade or None,
        "daily": game.daily,
        "rows": len(rows),
        "cols": len(rows[0]),
        "mines": game.mines,
        "paused": game.is_paused,
        "start": start._asdict() if start else None,
        "row_totals": board.row_totals if board else None,
        "col_totals": board.col_totals if board else None,
        "needs_guess": game.rules.guaranteed and not game.grade,
        "slips": game.slips,
        "created_at": game.created_at,
        "result": _present_result(game, viewer) if game.is_finished else None,
    }


def present_position(game: Game, player: Player, ahead: list[str] | None) -> dict[str, Any]:
    now, shown = timezone.now(), game.shown
    reason = reason_unranked(game, now)
    return {
        "mines_left": game.mines - shown.count(FLAG),
        "status": game.status,
        "seq": game.seq,
        "elapsed_ms": game.elapsed_ms(now),
        "board": shown.split("\n"),
        "ahead": ahead,
        "ranked": not reason,
        "unranked_reason": reason or None,
        "player": _present_player(player),
    }


def _present_player(player: Player) -> dict[str, Any]:
    name = {"username": player.username}
    return name if may_see_profile(None, player) else {**name, "private": True}


def _present_result(game: Game, viewer: Player | None) -> dict[str, Any]:
    puzzle = game.puzzle if may_see_mines(viewer, game) else None
    return {
        "time_ms": game.time_ms,
        "bbbv": game.bbbv,
        "bbbv_solved": game.bbbv_solved,
        "bbbv_per_s": game.bbbv_per_s,
        "clicks": game.seq,
        "efficiency": game.efficiency,
        "nf": game.nf,
        "stalls": game.puzzle.stalls if game.puzzle else None,
        "hard_stalls": game.puzzle.hard_stalls if game.puzzle else None,
        "par_ms": game.puzzle.par_ms if game.puzzle else None,
        "finished_at": game.finished_at,
        "layout": game.layout.split("\n") if puzzle else None,
        "puzzle": str(puzzle.public_id) if puzzle else None,
    }
