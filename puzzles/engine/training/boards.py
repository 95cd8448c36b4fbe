"""The boards that drills are cut from: small enough for a phone, and dense enough to stall."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from puzzles.engine.coach.results import Hint, Technique
from puzzles.engine.generation.generator import generate
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.training.drills import Question, cut_drills
from puzzles.engine.variants import Kind, Level, Variant
from puzzles.engine.variants.minesweeper import NoGuess, Tametsi
from puzzles.engine.variants.tessera import Tessera

# No level has these sizes, so no such board can ever be ranked.
SQUARES = Level("drill", 8, 8, 14, min_bbbv=0, default_grade=Grade.MEDIUM)
SHAPED = replace(SQUARES, rows=0, cols=0, mines=0, cells=(30, 50))


class ShallowTessera(Tessera):
    """A drill needs one stall, and a game's depth takes thirty times as long to reach."""

    depths = {(SHAPED, Grade.MEDIUM): Stalls(3, 0), (SHAPED, Grade.HARD): Stalls(1, 1)}


PAIRS = (Technique.ONE_ONE, Technique.ONE_TWO, Technique.NUMBER_PAIR)
RUNS = (Technique.ONE_TWO_ONE, Technique.ONE_TWO_TWO_ONE)
TOTALS = (Technique.NUMBER_AGAINST_LINE, Technique.NUMBER_AGAINST_COLOUR, Technique.TOTAL_PAIR)
HARD = (Technique.MINE_COUNT, Technique.SUBTRACTION, Technique.CASE_ANALYSIS)

# What each variant can call for. Runs need rows, and Tametsi's lines say all that the counter does.
SOURCES: list[tuple[Variant, Level, tuple[Technique, ...]]] = [
    (NoGuess(), SQUARES, (*PAIRS, *RUNS, *HARD)),
    (Tametsi(), replace(SQUARES, mines=19), (*PAIRS, *RUNS, TOTALS[0], *HARD[1:])),
    (ShallowTessera(), SHAPED, (*PAIRS, *TOTALS, *HARD)),
]
TECHNIQUES_OF = {variant.name: techniques for variant, _, techniques in SOURCES}


def make_drills(
    variant_name: str, wanted: Collection[Technique], random: Random, deadline: float | None = None
) -> Iterator[tuple[Question, Hint]]:
    """Those that one new board gives, which may be none. The deadline is on `time.monotonic()`."""
    variant, level, _ = next(each for each in SOURCES if each[0].name == variant_name)
    grade = Grade.HARD if random.choice(sorted(wanted)) in HARD else Grade.MEDIUM
    if verified := generate(Kind(variant, level, grade), random, deadline):
        yield from cut_drills(variant, verified.board, wanted)
