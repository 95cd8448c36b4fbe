"""The registry. Code outside this package asks a variant what it does, never what it is called."""

from typing import NamedTuple

from puzzles.engine.grades import Grade
from puzzles.engine.variants.base import CUSTOM, Level, Measure, Variant
from puzzles.engine.variants.classic import Classic
from puzzles.engine.variants.noguess import NoGuess
from puzzles.engine.variants.tametsi import Tametsi
from puzzles.engine.variants.tentaizu import Tentaizu

__all__ = [
    "CUSTOM",
    "CUSTOM_VARIANT",
    "DAILY_KINDS",
    "KINDS",
    "LEVEL_NAMES",
    "VARIANTS",
    "Kind",
    "Level",
    "Measure",
    "Variant",
]

VARIANTS: dict[str, Variant] = {
    variant.name: variant for variant in (Tametsi(), NoGuess(), Classic(), Tentaizu())
}

# Plays own layouts and uploaded files.
CUSTOM_VARIANT = next(variant for variant in VARIANTS.values() if variant.custom_boards)

LEVEL_NAMES = [
    *dict.fromkeys(level.name for variant in VARIANTS.values() for level in variant.levels),
    CUSTOM,
]


class Kind(NamedTuple):
    """One shelf of the pool."""

    variant: Variant
    level: Level
    grade: Grade

    def __str__(self) -> str:
        return f"{self.variant.name} {self.level.name} {self.grade}"


KINDS = tuple(
    Kind(variant, level, grade)
    for variant in VARIANTS.values()
    for level in variant.levels
    for grade in variant.grades
)

DAILY_KINDS = tuple(kind for kind in KINDS if kind.grade is kind.level.default_grade)
