"""Reading a request for a new game."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any

from django.utils import timezone
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from accounts.models import Player
from games import starting
from games.models import Game
from puzzles.api import GRADES, LEVEL_NAMES, TILING_NAMES, VARIANT_NAMES
from puzzles.custom_sizes import TooDense
from puzzles.engine.generation.sized import sure_count
from puzzles.engine.geometry.grid import Grid
from puzzles.engine.rules.board import FREE_CELLS, MAX_SIDE, MIN_SIDE, Board, InvalidBoard
from puzzles.engine.rules.grades import KindGrade, grade_named
from puzzles.engine.variants import CUSTOM, CUSTOM_VARIANT, VARIANTS, Kind, Level, Variant
from puzzles.translating import translate

SIZE = ("rows", "cols", "mines")
OF_A_LEVEL = ["variant", "level", "grade", "standby"]


class LayoutField(serializers.ListField):
    def to_internal_value(self, data: Any) -> list[Any]:
        # A list's `max_length` is checked only after each of its items has been.
        if isinstance(data, list) and len(data) > MAX_SIDE:
            raise ValidationError(
                _("A board has at most {most} rows; this one has {count}.").format(
                    most=MAX_SIDE, count=len(data)
                )
            )
        return super().to_internal_value(data)


class NewGameSerializer(serializers.Serializer[Any]):
    """One of four forms.

    - `variant` and `level`, with either `daily`, or `grade` and `standby`
    - classic, noguess or tametsi with `level: "custom"`, `rows`, `cols` and `mines`
    - classic with `layout`
    - `puzzle` alone
    """

    variant = serializers.ChoiceField(VARIANT_NAMES, required=False)
    level = serializers.ChoiceField(LEVEL_NAMES, required=False)
    grade = serializers.ChoiceField(GRADES, required=False)
    tiling = serializers.ChoiceField(
        TILING_NAMES, required=False, help_text="For a level of Tessera. By default, any."
    )
    daily = serializers.RegexField(
        r"^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$",
        required=False,
        help_text="`today`, or a date such as 2027-01-31.",
        error_messages={"invalid": _("Send 'today' or a date such as 2027-01-31.")},
    )
    rows = serializers.IntegerField(min_value=MIN_SIDE, max_value=MAX_SIDE, required=False)
    cols = serializers.IntegerField(min_value=MIN_SIDE, max_value=MAX_SIDE, required=False)
    mines = serializers.IntegerField(
        min_value=1,
        max_value=MAX_SIDE**2 - FREE_CELLS,
        required=False,
        help_text=f"At most rows × cols − {FREE_CELLS}.",
    )
    layout = LayoutField(
        child=serializers.CharField(trim_whitespace=False),
        required=False,
        help_text="One string a row: `*` a mine, `.` safe. Played as given.",
    )
    puzzle = serializers.UUIDField(
        required=False, help_text="From a finished game's result, or a collection."
    )
    standby = serializers.BooleanField(
        required=False,
        help_text=(
            "Deal the next game in advance. It is in no list or statistic until it is touched, "
            "and until then asking again gives the same one."
        ),
    )

    def validate_daily(self, text: str) -> date:
        try:
            return timezone.now().date() if text == "today" else date.fromisoformat(text)
        except ValueError:
            raise ValidationError(_("{text} is not a date.").format(text=text)) from None

    def validate_layout(self, layout: list[str]) -> Board:
        try:
            return Board.from_layout(layout)
        except InvalidBoard as error:
            raise ValidationError(translate(error)) from None


def read_level(body: dict[str, Any]) -> dict[str, Any] | None:
    """The checked fields of a body that asks for nothing but a level."""
    is_plain = all(name in OF_A_LEVEL and type(body[name]) in (str, bool) for name in body)
    return dict(_check_level(**body)) if is_plain else None


@lru_cache(maxsize=512)  # the same few start most games
def _check_level(**body: str | bool) -> dict[str, Any]:
    checked = NewGameSerializer(data=body)
    checked.is_valid(raise_exception=True)
    return dict(checked.validated_data)


def start_game(
    fields: dict[str, Any], player: Player, key: str, at_once: bool = False
) -> tuple[Game, bool]:
    """The game that the fields of NewGameSerializer ask for, and whether it is new.

    `at_once` is for the fields of `read_level`: see `starting.start_level`.
    """
    if not fields.get("standby"):
        fields.pop("standby", None)
    if "puzzle" in fields:
        _allow_only(fields, ["puzzle"], _("a shared puzzle"))
        return starting.start_shared(player, fields["puzzle"], key), True
    if "layout" in fields:
        return _start_own_layout(player, fields, key), True
    _require(fields, ["variant"])
    variant = VARIANTS[fields["variant"]]
    if fields.get("level") == CUSTOM and variant.custom_boards:
        return _start_custom(player, variant, fields, key), True
    level = _level(variant, fields)
    if not variant.guaranteed:
        _allow_only(
            fields,
            ["variant", "level", "standby"],
            format_lazy(_("{variant} at {level}"), variant=variant.name, level=level.name),
        )
    if "daily" in fields:
        _allow_only(fields, ["variant", "level", "daily"], _("a daily"))
        return starting.start_daily(player, variant, level, fields["daily"], key)
    if "tiling" in fields and variant.shaped:
        _allow_only(fields, ["variant", "level", "grade", "tiling"], _("a tiling"))
        kind = Kind(variant, level, _grade(variant, level, fields) or level.default_grade)
        return starting.start_on_tiling(player, kind, fields["tiling"], key), True
    _allow_only(fields, OF_A_LEVEL, format_lazy(_("the level {level}"), level=level.name))
    grade = _grade(variant, level, fields)
    if "standby" not in fields:
        return starting.start_level(player, variant, level, grade, key, at_once=at_once), True
    if variant.starts_open:
        raise ValidationError(
            {
                "standby": _("{variant}'s clock starts as it is dealt.").format(
                    variant=translate(variant.title)
                )
            }
        )
    return starting.stand_by(player, variant, level, grade, key, at_once=at_once)


def _start_own_layout(player: Player, fields: dict[str, Any], key: str) -> Game:
    _allow_only(fields, ["variant", "level", "layout"], _("an own layout"))
    for name, only in (("variant", CUSTOM_VARIANT.name), ("level", CUSTOM)):
        if fields.get(name, only) != only:
            raise ValidationError(
                {name: _("An own layout is always played as {only}.").format(only=only)}
            )
    return starting.start_own_layout(player, fields["layout"], key)


def _start_custom(player: Player, variant: Variant, fields: dict[str, Any], key: str) -> Game:
    _allow_only(fields, ["variant", "level", *SIZE], _("a custom size"))
    _require(fields, SIZE)
    rows, cols, mines = (fields[name] for name in SIZE)
    if mines > (most := rows * cols - FREE_CELLS):
        if variant.guaranteed:
            raise TooDense(sure_count(Grid.of(rows, cols)))
        raise ValidationError(
            {
                "mines": _("A {rows} × {cols} board holds at most {most} mines.").format(
                    rows=rows, cols=cols, most=most
                )
            }
        )
    return starting.start_custom(player, variant, Grid.of(rows, cols), mines, key)


def _level(variant: Variant, fields: dict[str, Any]) -> Level:
    if "level" not in fields and len(variant.levels) == 1:
        return variant.levels[0]
    if level := variant.level(fields.get("level", "")):
        return level
    names = ", ".join(level.name for level in variant.levels)
    raise ValidationError(
        {
            "level": _("{variant} is played at: {names}.").format(
                variant=translate(variant.title), names=names
            )
        }
    )


def _grade(variant: Variant, level: Level, fields: dict[str, Any]) -> KindGrade | None:
    if "grade" not in fields:
        return None
    if fields["grade"] not in (grades := variant.grades_at(level)):
        names = ", ".join(grades)
        raise ValidationError(
            {
                "grade": _("{variant} at {level} is graded: {names}.").format(
                    variant=translate(variant.title), level=level.name, names=names
                )
            }
        )
    return grade_named(fields["grade"])


def _require(fields: dict[str, Any], names: Iterable[str]) -> None:
    if missing := [name for name in names if name not in fields]:
        raise ValidationError(dict.fromkeys(missing, _("This field is required.")))


def _allow_only(fields: dict[str, Any], names: list[str], form: StrOrPromise) -> None:
    if extra := [name for name in fields if name not in names]:
        raise ValidationError(
            dict.fromkeys(extra, _("This does not go with {form}.").format(form=form))
        )
