from enum import StrEnum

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
