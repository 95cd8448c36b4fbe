from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.rules.moves import Action
from puzzles.engine.rules.ruleset import Measure
from puzzles.engine.solver import Budget
from puzzles.engine.variants.base import Level, Variant


def _level(name: str, fewest_cells: int, most_cells: int) -> Level:
    return Level(name, 0, 0, 0, 0, Grade.MEDIUM, cells=(fewest_cells, most_cells))


BEGINNER = _level("beginner", 30, 65)
INTERMEDIATE = _level("intermediate", 66, 130)
EXPERT = _level("expert", 131, 220)


class Tessera(Variant):
    name = "tessera"
    title = "Tessera"
    summary = Phrase(
        "Small shaped boards with totals for lines and colours. Clues must often be combined."
    )
    levels = (BEGINNER, INTERMEDIATE, EXPERT)
    mark_cycle = (Action.FLAG, Action.QUESTION)
    shaped = shows_groups = starts_open = flags_win = True
    ranked_by = Measure.TIME
    depths = {
        (BEGINNER, Grade.MEDIUM): Stalls(8, 0),
        (BEGINNER, Grade.HARD): Stalls(4, 4),
        (INTERMEDIATE, Grade.MEDIUM): Stalls(12, 0),
        (INTERMEDIATE, Grade.HARD): Stalls(6, 6),
        (EXPERT, Grade.MEDIUM): Stalls(16, 0),
        (EXPERT, Grade.HARD): Stalls(8, 8),
    }

    @property
    def grades(self) -> tuple[Grade, ...]:
        return Grade.MEDIUM, Grade.HARD

    def daily_grade(self, level: Level) -> Grade | None:
        return Grade.HARD if level == INTERMEDIATE else None

    def setups(self, board: Board, budget: Budget) -> list[Board]:
        if board.start:
            raise InvalidBoard(
                Phrase(
                    "{variant} has no start cell: it begins from what is on show.",
                    variant=self.title,
                )
            )
        return [board]
