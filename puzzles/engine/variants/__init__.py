"""The registry. Code outside this package asks a variant what it does, never what it is called."""

from typing import NamedTuple

from puzzles.engine.rules.grades import Grade, KindGrade, Stalls, proof_grade
from puzzles.engine.rules.ruleset import Measure
from puzzles.engine.variants.base import CUSTOM, Level, Variant
from puzzles.engine.variants.minesweeper import Classic, NoGuess, Tametsi
from puzzles.engine.variants.tentaizu import Tentaizu
from puzzles.engine.variants.tessera import Tessera

# Passed on, beside what is defined below.
__all__ = ["CUSTOM", "Kind", "Level", "Measure", "Variant"]

VARIANTS: dict[str, Variant] = {
    variant.name: variant for variant in (Tametsi(), NoGuess(), Classic(), Tentaizu(), Tessera())
}

# Plays own layouts and uploaded files.
CUSTOM_VARIANT = VARIANTS["classic"]

LEVEL_NAMES = [
    *dict.fromkeys(level.name for variant in VARIANTS.values() for level in variant.levels),
    CUSTOM,
]


class Kind(NamedTuple):
    """One shelf of the pool."""

    variant: Variant
    level: Level
    grade: KindGrade

    def __str__(self) -> str:
        return f"{self.variant.name} {self.level.name} {self.grade}"

    @property
    def steps(self) -> Grade:
        """The hardest step that its boards need."""
        return self.grade if isinstance(self.grade, Grade) else proof_grade(self.grade)

    @property
    def depth(self) -> Stalls:
        """The fewest stalls that its boards have."""
        return self.variant.depths.get((self.level, self.grade), Stalls())

    @property
    def has_default_grade(self) -> bool:
        return self.grade is self.level.default_grade

    @property
    def is_slow(self) -> bool:
        """Whether a board takes a search of seconds, which no request can wait for."""
        return any(self.depth)


ALL_KINDS = tuple(
    Kind(variant, level, grade)
    for variant in VARIANTS.values()
    for level in variant.levels
    for grade in variant.grades_at(level)
)
QUICK_KINDS = tuple(kind for kind in ALL_KINDS if not kind.is_slow)
SLOW_KINDS = tuple(kind for kind in ALL_KINDS if kind.is_slow)

ALL_DAILY_KINDS = tuple(
    kind for kind in ALL_KINDS if kind.grade is kind.variant.daily_grade(kind.level)
)
QUICK_DAILY_KINDS = tuple(kind for kind in ALL_DAILY_KINDS if not kind.is_slow)
SLOW_DAILY_KINDS = tuple(kind for kind in ALL_DAILY_KINDS if kind.is_slow)
