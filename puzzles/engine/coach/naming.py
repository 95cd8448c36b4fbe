"""What the coach calls cells and clues, so that a player can find them on the screen."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from puzzles.engine.coach.english import listing, spell
from puzzles.engine.coach.results import Tag
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.constraints import Constraint, Source, SourceKind, shown
from puzzles.engine.rules.view import View

AXES = (SourceKind.ROW, SourceKind.COLUMN)


class Naming:
    """Rows and columns where the board has them, as drawn. Elsewhere, letters given on demand."""

    def __init__(self, view: View, *, turned: bool = False) -> None:
        self._view = view
        self._grid = view.geometry
        self._turned = turned
        self._axes = AXES[::-1] if turned else AXES
        self._letters: dict[Cell | int, str] = {}

    @property
    def tags(self) -> tuple[Tag, ...]:
        """The letters used so far, for the client to draw."""
        return tuple(
            Tag(text, at, None) if isinstance(at, Cell) else Tag(text, None, at)
            for at, text in self._letters.items()
        )

    def place(self, cell: Cell) -> str:
        """As it reads after "at"."""
        if not self._grid.has_rows:
            return self._letter(cell)
        row, col = reversed(cell) if self._turned else cell
        return f"row {row + 1}, column {col + 1}"

    def shown(self, constraint: Constraint) -> int:
        return shown(self._view, constraint.source)

    def sights(self, constraints: Sequence[Constraint]) -> str:
        """Where a step's clues are. It uses no letters, which appear only with the answer."""
        numbers, lines, colours = (
            [each for each in constraints if each.source.kind is kind]
            for kind in (SourceKind.NUMBER, SourceKind.LINE, SourceKind.COLOUR)
        )
        sights = []
        if numbers:
            sights.append(self._sight_of(numbers))
        sights += [_total_for(name, many) for name, many in self._rows_and_columns(constraints)]
        if lines:
            many = len(lines) > 1
            sights.append(f"the {spell(len(lines))} lit lines" if many else "the lit line")
        sights += [self._colour(each.source) for each in colours]
        sights += ["the mine counter" for each in constraints if _is_total(each)]
        if len(sights) > 1 and any(" and " in each or "," in each for each in sights[:-1]):
            return f"{', '.join(sights[:-1])}, and {sights[-1]}"
        return listing(sights)

    def clues(self, named: Sequence[Constraint], among: Sequence[Constraint] = ()) -> str:
        """Such as "the two 1s, the 3 and row 4". A number with a twin `among` them is placed."""
        twins = Counter(self.shown(each) for each in among if _is_number(each))
        named = self.in_order(named)
        numbers = [each for each in named if _is_number(each)]
        names = []
        for value, times in Counter(map(self.shown, numbers)).items():
            name = f"the {value}" if times == 1 else f"the {spell(times)} {value}s"
            if twins[value] > times:
                same = [self._grid.cell(n.source.at) for n in numbers if self.shown(n) == value]
                name += f" ({'; '.join(map(self.place, same))})"
            names.append(name)
        axes = self._rows_and_columns(named)
        # Side by side, a bare row and column would read as the place of one cell.
        names += [_total_for(name, many) if len(axes) > 1 else name for name, many in axes]
        lines = sum(each.source.kind is SourceKind.LINE for each in among or named)
        for source, _, _ in named:
            if source.kind is SourceKind.LINE:
                names.append(f"line {self._letter(source.at)}" if lines > 1 else "the lit line")
        names += [self._colour(s) for s, _, _ in named if s.kind is SourceKind.COLOUR]
        return listing(names + ["the mine counter" for each in named if _is_total(each)])

    def in_order(self, named: Sequence[Constraint]) -> list[Constraint]:
        """The order in which `clues` mentions them."""
        values = [self.shown(each) for each in named if _is_number(each)]
        kinds = [
            SourceKind.NUMBER,
            *self._axes,
            SourceKind.LINE,
            SourceKind.COLOUR,
            SourceKind.TOTAL,
        ]

        def turn(each: Constraint) -> tuple[int, int]:
            kind, at = each.source
            return kinds.index(kind), values.index(self.shown(each)) if _is_number(each) else at

        return sorted(named, key=turn)

    def _sight_of(self, numbers: Sequence[Constraint]) -> str:
        first, is_alone = numbers[0], len(numbers) == 1
        several = f"the {spell(len(numbers))} lit numbers"
        if not self._grid.has_rows:
            return f"the lit {self.shown(first)}" if is_alone else several
        where = self.place(self._grid.cell(first.source.at))
        return f"the {self.shown(first)} at {where}" if is_alone else f"{several} near {where}"

    def _rows_and_columns(self, constraints: Sequence[Constraint]) -> list[tuple[str, bool]]:
        """Such as "rows 2 and 5" and "column 3", each with whether it is a plural."""
        names = []
        for word, kind in zip(AXES, self._axes, strict=True):
            if lines := sorted(
                source.at + 1 for source, _, _ in constraints if source.kind is kind
            ):
                many = len(lines) > 1
                names.append((f"{word}{'s' * many} {listing([*map(str, lines)])}", many))
        return names

    def _colour(self, source: Source) -> str:
        return f"the {self._grid.groups[source.at].name} group"

    def _letter(self, at: Cell | int) -> str:
        rounds, place = divmod(len(self._letters), len(ascii_uppercase))
        return self._letters.setdefault(at, ascii_uppercase[place] * (rounds + 1))


def _total_for(lines: str, many: bool) -> str:
    return f"the total{'s' * many} for {lines}"


def _is_number(constraint: Constraint) -> bool:
    return constraint.source.kind is SourceKind.NUMBER


def _is_total(constraint: Constraint) -> bool:
    return constraint.source.kind is SourceKind.TOTAL
