"""The values in an element of a .puz file. Every refusal says which element, and why."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from puzzles.engine.geometry.grid import Point
from puzzles.engine.rules.board import InvalidBoard

ID = re.compile(r"-?[0-9]{1,10}")
NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]{1,3})?", re.IGNORECASE)
LARGEST = 1e12
QUOTED = 20


@dataclass(frozen=True, slots=True)
class Fields:
    element: Element
    name: str  # as a message calls it

    def error(self, cause: str) -> InvalidBoard:
        return InvalidBoard(f"{self.name} {cause}")

    def text(self, tag: str) -> str:
        return " ".join(self.element.findtext(tag, "").split())

    def is_set(self, tag: str) -> bool:
        value = self.text(tag)
        if value.lower() not in ("true", "false", ""):
            raise self._not_a("true or false", tag, value)
        return value.lower() == "true"

    def ids(self, tag: str) -> list[int]:
        return [int(word) for word in self._words(tag, ID, "a whole number")]

    def points(self, tag: str) -> list[Point]:
        numbers = [float(word) for word in self._words(tag, NUMBER, "a number")]
        if not numbers:
            raise self.error(f"has no {tag}.")
        if len(numbers) % 2:
            raise self.error(f"has an odd count of numbers in {tag}, which holds x,y pairs.")
        if max(map(abs, numbers)) > LARGEST:
            raise self.error(f"has a number in {tag} that is too large.")
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def point(self, tag: str) -> Point:
        first, *more = self.points(tag)
        if more:
            raise self.error(f"has more than one x,y pair in {tag}.")
        return first

    def _words(self, tag: str, pattern: re.Pattern[str], what: str) -> list[str]:
        words = [word.strip() for word in self.text(tag).rstrip(", ").split(",")]
        if words == [""]:
            return []
        for word in words:
            if not pattern.fullmatch(word):
                raise self._not_a(what, tag, word)
        return words

    def _not_a(self, what: str, tag: str, value: str) -> InvalidBoard:
        return self.error(f"has {value[:QUOTED]!r} in {tag}, which is not {what}.")
