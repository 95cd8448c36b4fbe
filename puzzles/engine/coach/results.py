"""What the coach hands back."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeAlias

from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.constraints import SourceKind


@dataclass(frozen=True, slots=True)
class Message:
    """A sentence, or a name within one, in no language yet. An argument may be a message."""

    key: str
    args: dict[str, Any]


Prose: TypeAlias = tuple[Message, ...]


def say(key: str, /, **args: Any) -> Message:
    return Message(key, args)


class Technique(StrEnum):
    FIRST_MOVE = "first_move"
    SATISFIED_NUMBER = "satisfied_number"
    FULL_NUMBER = "full_number"
    EMPTY_LINE = "empty_line"
    FULL_LINE = "full_line"
    ONE_ONE = "one_one"
    ONE_TWO = "one_two"
    ONE_TWO_ONE = "one_two_one"
    ONE_TWO_TWO_ONE = "one_two_two_one"
    NUMBER_PAIR = "number_pair"
    NUMBER_AGAINST_LINE = "number_against_line"
    SUBTRACTION = "subtraction"
    MINE_COUNT = "mine_count"
    CASE_ANALYSIS = "case_analysis"
    GUESS = "guess"
    NONE_FOUND = "none_found"
    EMPTY_COLOUR = "empty_colour"
    FULL_COLOUR = "full_colour"
    NUMBER_AGAINST_COLOUR = "number_against_colour"
    TOTAL_PAIR = "total_pair"


class Side(StrEnum):
    """Which of the two things that a step compares a clue belongs to."""

    FIRST = "first"
    SECOND = "second"


@dataclass(frozen=True, slots=True)
class Reason:
    """A constraint to light up: its undecided cells, and the mines among them."""

    kind: SourceKind
    cell: Cell | None
    line: int | None
    cells: tuple[Cell, ...]
    mines: int
    side: Side | None = None
    group: int | None = None


@dataclass(frozen=True, slots=True)
class Tag:
    """A letter by which the prose names a cell or a group, on a board that has no rows."""

    text: str
    cell: Cell | None
    group: int | None


@dataclass(frozen=True, slots=True)
class Guess:
    row: int
    col: int
    mine_probability: float
    exact: bool


@dataclass(frozen=True, slots=True)
class HintStep:
    """One sentence of a hint, and all that the board shows with it."""

    text: Message
    reasons: tuple[Reason, ...]
    cells: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    supposed_safe: tuple[Cell, ...]
    supposed_mines: tuple[Cell, ...]
    broken: bool


@dataclass(frozen=True, slots=True)
class Hint:
    technique: Technique
    look: Prose
    text: Prose
    steps: tuple[HintStep, ...]
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    wrong_flags: tuple[Cell, ...] = ()
    wrong_safe_marks: tuple[Cell, ...] = ()
    reasons: tuple[Reason, ...] = ()
    guess: Guess | None = None
    tags: tuple[Tag, ...] = ()


class MoveVerdict(StrEnum):
    PROVED = "proved"
    NEEDLESS_GUESS = "needless_guess"
    FORCED_GUESS = "forced_guess"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class JudgedMove:
    index: int
    verdict: MoveVerdict
    mine_probability: float | None = None


@dataclass(frozen=True, slots=True)
class Loss:
    """The position before the losing move."""

    index: int
    cell: Cell
    board: list[str]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    text: Prose
    hint: Hint
    # The step that proved the mine, where that is not the simplest one missed.
    mine_hint: Hint | None = None


@dataclass(frozen=True, slots=True)
class Pause:
    index: int
    ms: int
    technique: Technique | None


@dataclass(frozen=True, slots=True)
class TimeSpent:
    proved_ms: int
    guessing_ms: int
    unknown_ms: int
    marking_ms: int
    wasted_ms: int
    pauses: tuple[Pause, ...]


@dataclass(frozen=True, slots=True)
class GameReview:
    summary: Prose
    complete: bool
    moves: tuple[JudgedMove, ...]
    loss: Loss | None
    time: TimeSpent


@dataclass(frozen=True, slots=True)
class Objection:
    """Why the wrong mark on a cell fails: it leads through the `followed` clues to the `broken`."""

    cell: Cell
    text: Prose
    followed: tuple[Reason, ...]
    broken: tuple[Reason, ...]
    tags: tuple[Tag, ...]


@dataclass(frozen=True, slots=True)
class Lesson:
    technique: Technique
    text: Message
    board: list[str]
    mines: int
    row_totals: tuple[int, ...] | None
    col_totals: tuple[int, ...] | None
    answer: Hint
    objections: tuple[Objection, ...] = ()
    # As `records.public_shape` gives it, on a board that is no rectangle of squares.
    shape: dict[str, Any] | None = None
