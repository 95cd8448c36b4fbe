"""Small pieces of grammar."""

from collections.abc import Sequence

from puzzles.engine.geometry.grid import Cell

SPELLED = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def count(number: int, noun: str) -> str:
    ending = "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{'' if number == 1 else ending}"


def spell(number: int) -> str:
    return SPELLED[number] if number < len(SPELLED) else str(number)


def listing(items: Sequence[str]) -> str:
    *rest, last = items
    return f"{', '.join(rest)} and {last}" if rest else last


def verb(stem: str, subjects: int) -> str:
    if subjects != 1:
        return stem
    return {"are": "is", "were": "was", "touch": "touches"}.get(stem, f"{stem}s")


def several(number: int, noun: str) -> str:
    """As it reads after "the" or "its": "cell", or "3 cells"."""
    return noun if number == 1 else count(number, noun)


def are_safe(number: int) -> str:
    return f"{verb('are', number)} safe"


def are_mines(number: int) -> str:
    return "is a mine" if number == 1 else "are mines"


def all_of(number: int) -> str:
    return {1: "it", 2: "both"}.get(number, f"all {number}")


def every_cell(number: int) -> str:
    return "that cell" if number == 1 else all_of(number)


def belonging(thing: str, owner: str) -> str:
    """Such as "the 3's other cell", but "the other cell of the 3 and row 4"."""
    is_long = " and " in owner or owner.endswith((")", "s"))
    return f"the {thing} of {owner}" if is_long else f"{owner}'s {thing}"


def place(cell: Cell) -> str:
    return f"row {cell.row + 1}, column {cell.col + 1}"


def prose(*sentences: str) -> str:
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in sentences)


def percent(probability: float) -> str:
    """Never rounded to a certainty."""
    if probability < 0.001:
        return "under 0.1%"
    return "over 99.9%" if probability > 0.999 else f"{100 * probability:.1f}%".replace(".0%", "%")
