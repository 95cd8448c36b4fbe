"""Puts an argument into words.

A narrow screen turns the board on its side, so nothing here says left or right, and a cell's
place is given only where the lit cells would leave doubt.
"""

from collections import Counter
from collections.abc import Sequence

from puzzles.engine.coach.english import (
    all_of,
    are_mines,
    are_safe,
    belonging,
    count,
    every_cell,
    listing,
    place,
    prose,
    several,
    verb,
)
from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.coach.results import Technique
from puzzles.engine.coach.techniques import RUNS, Argument
from puzzles.engine.constraints import MINE_TOTAL, Constraint, Source, SourceKind
from puzzles.engine.grades import MAX_STEP_SIZE
from puzzles.engine.view import View

LINES = (SourceKind.ROW, SourceKind.COLUMN)
SPELLED = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]


class Wording:
    def __init__(self, view: View, argument: Argument, *, opens_cells: bool) -> None:
        self._view = view
        self._argument = argument
        self._all = argument.step.constraints
        self._safe = argument.step.safe.bit_count()
        self._mines = argument.step.mines.bit_count()
        self._numbers = [each for each in self._all if each.source.kind is SourceKind.NUMBER]
        self._total = [each for each in self._all if each.source == MINE_TOTAL]
        self._lines = [each for each in self._all if each.source.kind in LINES]
        self._hidden = "hidden" if opens_cells else "unmarked"

    def look(self) -> str:
        """Where to look, without the answer."""
        sights = ["the mine counter"] * len(self._total)
        if self._lines:
            lines = listing([_line_name(line.source) for line in self._lines])
            sights.append(f"the {'total' if len(self._lines) == 1 else 'totals'} for {lines}")
        if self._numbers:
            first = self._numbers[0]
            where = place(self._view.grid.cell(first.source.at))
            if len(self._numbers) == 1:
                sights.append(f"the {self._shown(first)} at {where}")
            else:
                sights.append(f"the {self._spell(len(self._numbers))} lit numbers near {where}")
        return f"Look at {(', and ' if len(self._lines) > 1 else ' and ').join(sights)}."

    def text(self) -> str:
        if len(self._all) == 1:
            return self._single(self._all[0])
        if self._argument.technique in RUNS.values():
            return self._run()
        return self._subtraction() if self._argument.heavy else self._cases()

    def _single(self, only: Constraint) -> str:
        shown, size = self._shown(only), only.cells.bit_count()
        known = shown - only.mines
        noun = f"{self._hidden} {'neighbour' if self._numbers else 'cell'}"
        if self._total and self._safe:
            return f"The mine total is used up, so the last {several(size, noun)} {are_safe(size)}."
        if self._total:
            left = f"{_mines_left(only)}, with only {count(size, noun)} to go in"
            return f"{left}, so {every_cell(size)} {are_mines(size)}."
        name = self._name([only])
        if self._mines:
            only_room = f"has only {count(size, noun)}{' left' if known else ''}"
            found = f"{every_cell(size)} {are_mines(size)}"
            return prose(f"{name} {self._needs([only])} and {only_room}, so {found}")
        holds = "touches" if self._numbers else "holds"
        if not shown:
            return prose(f"{name} {holds} no mines, so its {several(size, noun)} {are_safe(size)}")
        return prose(
            f"{name} already {holds} {count(known, 'known mine')}, which is all it needs, "
            f"so its other {several(size, noun)} {are_safe(size)}"
        )

    def _run(self) -> str:
        pattern = self._argument.technique.label
        shown = "-".join(str(self._shown(number)) for number in self._all)
        opening = (
            f"The lit numbers read {pattern}."
            if shown == pattern
            else f"Take away the known mines, and the lit {shown} becomes {pattern}."
        )
        if self._argument.technique is Technique.ONE_TWO_ONE:
            reason = "Each 1 allows only one mine in the cells it shares with the 2, so the 2's "
            reason += "two outer cells are mines."
        else:
            reason = "Each 2 can share only one mine with the 1 next to it, so the two middle "
            reason += "cells are mines."
        rest = f"their other {several(self._safe, 'cell')} {are_safe(self._safe)}"
        return f"{opening} {reason} That satisfies all {self._spell(len(self._all))}, so {rest}."

    def _subtraction(self) -> str:
        heavy, light = self._argument.heavy, self._argument.light
        if self._total in ([*heavy], [*light]):
            others = light if self._total[0] in heavy else heavy
            return self._shared_mines(others) if _overlap(others) else self._against_total(others)
        if _overlap(heavy) or _overlap(light):
            return self._total_decides() + self._weighed_difference(heavy, light)
        return self._difference(heavy, light)

    def _against_total(self, others: Sequence[Constraint]) -> str:
        total, name = self._total[0], self._name(others)
        needs = verb("need", len(others))
        rest = f"the other {several(self._safe or self._mines, f'{self._hidden} cell')}"
        if self._safe:
            need_all = f"{name} {needs} {all_of(total.mines)}"
            return f"{_mines_left(total)}, and {need_all}, so {rest} {are_safe(self._safe)}."
        needed = _mines_in(others)
        return (
            f"{_mines_left(total)}, and {name} {needs} only {needed} of them. "
            f"That leaves {total.mines - needed}, so {rest} {are_mines(self._mines)}."
        )

    def _shared_mines(self, others: Sequence[Constraint]) -> str:
        """The mine total against constraints that share cells, where one mine may serve two."""
        total, needed = self._total[0], _mines_in(others)
        opening = f"{_mines_left(total)}, and {self._name(others)} need {needed} between them"
        mines, safe = several(self._mines, "cell"), several(self._safe, "cell")
        if needed > total.mines:
            found = f"the {mines} they share {are_mines(self._mines)}"
            if self._safe:
                found += f", and the {safe} that none of them covers {are_safe(self._safe)}"
            return prose(opening, f"so few mines are enough only if {found}")
        shared = f"no mine can count twice, so the {safe} they share {are_safe(self._safe)}"
        if not self._mines:
            return prose(opening, f"they cover every {self._hidden} cell, and {shared}")
        outside = f"the {mines} that none of them covers {are_mines(self._mines)}"
        return prose(opening, f"the rest only just fit elsewhere, so {outside}", f"then {shared}")

    def _difference(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> str:
        first, second = self._name(heavy, light), self._name(light, heavy)
        first_again, second_again = first, second
        if len(heavy) > 1 and len(light) > 1:
            first_again, second_again = "the first group", "the second group"
        if len(self._numbers) == len(self._all) == 2 and self._name(heavy) == self._name(light):
            shown = self._shown(heavy[0])
            first, first_again = f"one of the {shown}s", f"the first {shown}"
            second, second_again = f"the other {shown}", f"the second {shown}"
        opening = f"{first} {self._needs(heavy)}"
        allowed, needs = _mines_in(light), verb("need", len(light))
        safe, mines = (f"other {several(size, 'cell')}" for size in (self._safe, self._mines))
        if not self._mines:
            covers = verb("touch" if self._numbers == [*self._all] else "cover", len(light))
            they, their = (second_again, "its") if len(light) == 1 else ("the latter", "their")
            shared = count(cells_in(heavy).bit_count(), "cell")
            return prose(
                f"{opening}, in {shared} that {second} also {covers}",
                f"{they} {needs} just {self._wanted(light)} too, "
                f"so {their} {safe} {are_safe(self._safe)}",
            )
        found = f"{belonging(mines, first_again)} {are_mines(self._mines)}"
        if self._safe:
            found += f", and {belonging(safe, second_again)} {are_safe(self._safe)}"
        return prose(
            f"{opening}, but {second} {needs} only {allowed}{self._more(light)}",
            f"the cells they share hold at most {allowed}, so {found}",
        )

    def _weighed_difference(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> str:
        """Where a group overlaps itself, what matters is how often each group counts a cell."""
        opening = (
            f"{self._name(heavy, light)} {self._needs(heavy)}, "
            f"while {self._name(light, heavy)} {self._needs(light)}"
        )
        safe = f"the {several(self._safe, 'cell')} that the latter side counts more often"
        safe += f" {are_safe(self._safe)}"
        if not self._mines:
            return prose(opening, f"the latter side counts every cell at least as often, so {safe}")
        found = (
            f"the difference of {_mines_in(heavy) - _mines_in(light)} is reached only if the "
            f"{several(self._mines, 'cell')} that the former side counts more often "
            f"{are_mines(self._mines)}"
        )
        return prose(opening, f"{found}, and {safe}" if self._safe else found)

    def _cases(self) -> str:
        others = [each for each in self._all if each not in self._total]
        name = self._name(others) if len(others) <= MAX_STEP_SIZE else "the lit numbers"
        outcomes = [f"{several(self._safe, 'cell')} {are_safe(self._safe)}"] * bool(self._safe)
        outcomes += [f"{several(self._mines, 'cell')} {are_mines(self._mines)}"] * bool(self._mines)
        found = listing([f"the same {outcome}" for outcome in outcomes])
        fits = "fits the count" if self._total else "fits them all"
        return self._total_decides() + prose(
            f"try each way to satisfy {name}", f"in every one that {fits}, {found}"
        )

    def _total_decides(self) -> str:
        return "".join(f"The mine total decides this: {_mines_left(t)}. " for t in self._total)

    def _name(self, group: Sequence[Constraint], rivals: Sequence[Constraint] = ()) -> str:
        """Such as "the two 1s, the 3 and row 4". A number that a rival also shows is placed."""
        ambiguous = {self._shown(each) for each in rivals if each in self._numbers}
        numbers = [each for each in group if each in self._numbers]
        names = []
        for shown, times in Counter(map(self._shown, numbers)).items():
            name = f"the {shown}" if times == 1 else f"the {self._spell(times)} {shown}s"
            if shown in ambiguous:
                same = [each.source.at for each in numbers if self._shown(each) == shown]
                name += f" ({'; '.join(place(self._view.grid.cell(at)) for at in same)})"
            names.append(name)
        for line in group:
            if line in self._lines:
                names.append("the lit line" if len(self._lines) == 1 else _line_name(line.source))
        return listing(names + ["the mine total" for each in group if each in self._total])

    def _needs(self, group: Sequence[Constraint]) -> str:
        mines = self._wanted(group)
        return f"needs {mines}" if len(group) == 1 else f"need {mines} between them"

    def _wanted(self, group: Sequence[Constraint]) -> str:
        return count(_mines_in(group), "more mine" if self._more(group) else "mine")

    def _more(self, group: Sequence[Constraint]) -> str:
        return " more" if any(self._shown(each) != each.mines for each in group) else ""

    def _shown(self, constraint: Constraint) -> int:
        view, (kind, at) = self._view, constraint.source
        if kind is SourceKind.NUMBER:
            return view.number(at)
        totals = view.row_totals if kind is SourceKind.ROW else view.col_totals
        return totals[at] if totals and kind is not SourceKind.TOTAL else view.mine_count

    @staticmethod
    def _spell(number: int) -> str:
        return SPELLED[number] if number < len(SPELLED) else str(number)


def _line_name(line: Source) -> str:
    return f"{line.kind} {line.at + 1}"


def _mines_in(group: Sequence[Constraint]) -> int:
    return sum(each.mines for each in group)


def _mines_left(total: Constraint) -> str:
    return f"{count(total.mines, 'mine')} {verb('are', total.mines)} left"


def _overlap(group: Sequence[Constraint]) -> bool:
    return sum(each.cells.bit_count() for each in group) > cells_in(group).bit_count()
