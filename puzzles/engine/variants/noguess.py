from puzzles.engine.rules.grades import Grade
from puzzles.engine.variants.base import EXPERT, FIENDISH_DEPTHS, Level, Variant
from puzzles.engine.variants.repair import Repair, loosen


class NoGuess(Variant):
    name = "noguess"
    title = "No-guess"
    summary = "Minesweeper where logic alone always clears the board from the marked cell."
    depths = FIENDISH_DEPTHS

    def repair_for(self, level: Level, grade: Grade) -> Repair | None:
        return loosen if level == EXPERT else None
