from enum import StrEnum
from typing import NamedTuple, TypeAlias

MAX_STEP_SIZE = 8


class Grade(StrEnum):
    """How many constraints a step needs: one, two, or three to eight."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @classmethod
    def of_step(cls, size: int) -> "Grade":
        """The grade of a step that uses this many constraints."""
        return {1: cls.EASY, 2: cls.MEDIUM}.get(size, cls.HARD)


class Selection(StrEnum):
    """A grade that no step has: it selects among hard boards, by their stalls."""

    FIENDISH = "fiendish"


FIENDISH = Selection.FIENDISH

# What a player may ask for.
KindGrade: TypeAlias = Grade | Selection
KIND_GRADES: tuple[KindGrade, ...] = (*Grade, *Selection)


def grade_named(name: str) -> KindGrade:
    """Raises ValueError for an unknown name."""
    return FIENDISH if name == FIENDISH else Grade(name)


def proof_grade(name: str) -> Grade:
    """The hardest step in the proof of a board that was made for this grade."""
    return Grade.HARD if name == FIENDISH else Grade(name)


class Stalls(NamedTuple):
    """Moments at which no easy step is left, which measure how much thought a board takes."""

    stalls: int = 0  # the hard ones included
    hard_stalls: int = 0  # those at which no medium step is left either
