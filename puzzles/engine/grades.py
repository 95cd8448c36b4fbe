from enum import StrEnum


class Grade(StrEnum):
    """How many constraints a step needs: one, two, or three to eight."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
