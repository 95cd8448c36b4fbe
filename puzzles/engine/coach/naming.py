"""What the coach calls cells and clues, so that a player can find them on the screen."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from string import ascii_uppercase
from typing import Any

from puzzles.engine.coach.results import Message, Tag, say
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation.puz.level import DARK
from puzzles.engine.rules.constraints import Constraint, SourceKind, shown
from puzzles.engine.rules.view import View

AXES = {SourceKind.ROW: "rows", SourceKind.COLUMN: "columns"}
ORDER = (SourceKind.NUMBER, *AXES, SourceKind.LINE, SourceKind.COLOUR, SourceKind.TOTAL)


class Naming:
    """Rows and columns where the board has them. Elsewhere, letters given on demand."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._geometry = view.geometry
        self._letters: dict[Cell | int, str] = {}

    @property
    def tags(self) -> tuple[Tag, ...]:
        """The letters used so far, for the client to draw."""
        return tuple(
            Tag(text, at, None) if isinstance(at, Cell) else Tag(text, None, at)
            for at, text in self._letters.items()
        )

    def place(self, index: int) -> Message:
        cell = self._geometry.cell(index)
        if self._geometry.has_rows:
            return say("place", row=cell.row + 1, col=cell.col + 1)
        return say("lettered-place", letter=self._letter(cell))

    def shown(self, constraint: Constraint) -> int:
        return shown(self.view, constraint.source)

    def sights(self, constraints: Sequence[Constraint]) -> Message:
        """Where a step's clues are. It uses no letters, which appear only with the answer."""
        sights, has_rows = [], self._geometry.has_rows
        if numbers := of_kind(SourceKind.NUMBER, constraints):
            sight = {"count": len(numbers), "value": self.shown(numbers[0])}
            if has_rows:
                sights.append(say("numbers-near", **sight, place=self.place(numbers[0].source.at)))
            else:
                sights.append(say("lit-numbers", **sight))
        axes = _rows_and_columns(constraints)
        sights += map(_total_for, axes)
        if lines := of_kind(SourceKind.LINE, constraints):
            sights.append(say("lit-lines", count=len(lines)))
        sights += self._colours_and_counter(constraints)
        # A place and a list of lines each have a comma or an "and" of their own.
        is_nested = has_rows and (numbers or any(each.args["count"] > 1 for each in axes))
        return listing(sights, "list-of-lists" if is_nested else "list-end")

    def clues(self, named: Sequence[Constraint], among: Sequence[Constraint]) -> Message:
        """Such as "the two 1s, the 3 and row 4". A number with a twin `among` them is placed."""
        twins = Counter(map(self.shown, of_kind(SourceKind.NUMBER, among)))
        numbers = of_kind(SourceKind.NUMBER, named)
        names = []
        for value, count in Counter(map(self.shown, numbers)).items():
            name = say("numbers", value=value, count=count)
            if twins[value] > count:
                same = [self.place(each.source.at) for each in numbers if self.shown(each) == value]
                name = say("placed", name=name, places=listing(same, "places", "places"))
            names.append(name)
        axes = _rows_and_columns(named)
        # Side by side, a bare row and column would read as the place of one cell.
        names += map(_total_for, axes) if len(axes) > 1 else axes
        for source, _, _ in sorted(of_kind(SourceKind.LINE, named)):
            if len(of_kind(SourceKind.LINE, among)) > 1:
                names.append(say("lettered-line", letter=self._letter(source.at)))
            else:
                names.append(say("lit-lines", count=1))
        return listing(names + self._colours_and_counter(sorted(named)))

    def side(
        self, letter: str, members: Sequence[Constraint], among: Sequence[Constraint]
    ) -> dict[str, Any]:
        """The arguments by which a message speaks of side `a` or `b` of a comparison."""
        return {
            letter: self.clues(members, among),
            f"{letter}_clues": len(members),
            f"{letter}_mines": sum(each.mines for each in members),
            f"{letter}_more": any(self.shown(each) != each.mines for each in members),
        }

    def in_order(self, named: Sequence[Constraint]) -> list[Constraint]:
        """The order in which `clues` mentions them."""
        values = [self.shown(each) for each in of_kind(SourceKind.NUMBER, named)]

        def turn(each: Constraint) -> tuple[int, int]:
            kind, at = each.source
            return ORDER.index(kind), values.index(self.shown(each)) if kind is ORDER[0] else at

        return sorted(named, key=turn)

    def _colours_and_counter(self, constraints: Sequence[Constraint]) -> list[Message]:
        return [
            _colour(self._geometry.groups[each.source.at].name)
            for each in of_kind(SourceKind.COLOUR, constraints)
        ] + [say("counter") for _ in of_kind(SourceKind.TOTAL, constraints)]

    def _letter(self, at: Cell | int) -> str:
        rounds, place = divmod(len(self._letters), len(ascii_uppercase))
        return self._letters.setdefault(at, ascii_uppercase[place] * (rounds + 1))


def of_kind(kind: SourceKind, constraints: Sequence[Constraint]) -> list[Constraint]:
    return [each for each in constraints if each.source.kind is kind]


def listing(
    items: Sequence[Message], end: str = "list-end", middle: str = "list-middle"
) -> Message:
    *rest, last = items
    if not rest:
        return last
    earlier = reduce(lambda earlier, later: say(middle, earlier=earlier, later=later), rest)
    return say(end, earlier=earlier, later=last)


def chance(probability: float) -> Message:
    """Never rounded to a certainty."""
    if probability < 0.001:
        return say("chance-tiny")
    if probability > 0.999:
        return say("chance-huge")
    return say("chance", percent=round(100 * probability, 1))


def _rows_and_columns(constraints: Sequence[Constraint]) -> list[Message]:
    return [
        say(key, count=len(lines), numbers=listing([say("line-number", at=at) for at in lines]))
        for kind, key in AXES.items()
        if (lines := sorted(each.source.at + 1 for each in of_kind(kind, constraints)))
    ]


def _colour(name: str) -> Message:
    return say("colour", name=name.removeprefix(DARK), dark=name.startswith(DARK))


def _total_for(lines: Message) -> Message:
    return say("total-for", lines=lines, count=lines.args["count"])
