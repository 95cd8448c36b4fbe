"""Puts an argument into words. A narrow screen turns the board, so none says left or right."""

from collections.abc import Sequence

from puzzles.engine.coach.differences import Sum
from puzzles.engine.coach.english import (
    all_of,
    are_mines,
    are_safe,
    belonging,
    count,
    every_cell,
    listing,
    prose,
    several,
    spell,
    verb,
)
from puzzles.engine.coach.naming import Naming
from puzzles.engine.coach.results import Technique
from puzzles.engine.coach.techniques import RUNS, Argument
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind
from puzzles.engine.rules.grades import MAX_STEP_SIZE
from puzzles.engine.rules.view import View


class Wording:
    def __init__(
        self, view: View, argument: Argument, *, opens_cells: bool, naming: Naming | None = None
    ) -> None:
        self._naming = naming or Naming(view)
        self._shown = self._naming.shown
        self._argument = argument
        self._all = argument.step.constraints
        self._safe = argument.step.safe.bit_count()
        self._mines = argument.step.mines.bit_count()
        self._numbers = [each for each in self._all if each.source.kind is SourceKind.NUMBER]
        self._total = [each for each in self._all if each.source == MINE_TOTAL]
        self._hidden = "hidden" if opens_cells else "unmarked"

    def look(self) -> str:
        """Where to look, without the answer."""
        return f"Look at {self._naming.sights(self._all)}."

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
        return f"{opening} {reason} That satisfies all {spell(len(self._all))}, so {rest}."

    def _subtraction(self) -> str:
        heavy, light = self._argument.heavy, self._argument.light
        if not self._argument.is_plain:
            return self._overlapping_sides(heavy, light)
        if self._total:
            others = light if self._total[0] in heavy else heavy
            if Sum.of(others).overlaps:
                return self._shared_mines(others)
            return self._against_total(others)
        if len(self._all) == 2:
            return self._pair(heavy, light)
        return self._two_sides(heavy, light)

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
        need = f"need {needed}{self._more(others)} between them"
        opening = f"{_mines_left(total)}, and {self._name(others)} {need}"
        mines, safe = several(self._mines, "cell"), several(self._safe, "cell")
        if needed > total.mines:
            twice = "a mine has to" if self._mines == 1 else "some mines have to"
            found = [
                f"{opening}, so {twice} serve more than one of them",
                f"that is enough only if the {mines} they share {are_mines(self._mines)}",
            ]
            if self._safe:
                outside = f"the {safe} that none of them covers {are_safe(self._safe)}"
                found.append(f"they still use up every mine, so {outside}")
            return prose(*found)
        shared = f"no mine can count twice, so the {safe} they share {are_safe(self._safe)}"
        if not self._mines:
            return prose(opening, f"they cover every {self._hidden} cell, and {shared}")
        return prose(
            opening,
            f"that leaves at least {total.mines - needed} for the {mines} that none of them "
            f"covers, so {every_cell(self._mines)} {are_mines(self._mines)}",
            f"they must then hold {all_of(needed)} of the rest: {shared}",
        )

    def _pair(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> str:
        first = first_again = self._name(heavy)
        second = second_again = self._name(light)
        if len(self._numbers) == 2 and self._shown(heavy[0]) == self._shown(light[0]):
            first, second = first.replace("the", "the first"), second.replace("the", "the second")
            first_again = f"the first {self._shown(heavy[0])}"
            second_again = f"the second {self._shown(light[0])}"
        opening = f"{first} needs {self._wanted(heavy)}"
        safe, mines = (f"other {several(size, 'cell')}" for size in (self._safe, self._mines))
        if not self._mines:
            covers = "touches" if light[0] in self._numbers else "covers"
            shared = count(heavy[0].cells.bit_count(), "cell")
            return prose(
                f"{opening}, in {shared} that {second} also {covers}",
                f"{second_again} needs just {self._wanted(light)} too, "
                f"so its {safe} {are_safe(self._safe)}",
            )
        allowed = _mines_in(light)
        found = f"{belonging(mines, first_again)} {are_mines(self._mines)}"
        if self._safe:
            found += f", and {belonging(safe, second_again)} {are_safe(self._safe)}"
        return prose(
            f"{opening}, but {second} needs only {allowed}{self._more(light)}",
            f"the cells they share hold at most {allowed}, so {found}",
        )

    def _two_sides(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> str:
        told = self._sides(heavy, light)
        allowed = _mines_in(light)
        safe = f"the second side's other {several(self._safe, 'cell')} {are_safe(self._safe)}"
        if not self._mines:
            return prose(
                *told,
                "every cell of the first side also belongs to the second",
                f"so they need the same {several(allowed, 'mine')}, and {safe}",
            )
        told.append(
            f"the cells they share hold at most {allowed}, which leaves {self._mines} for the "
            f"first side's other {several(self._mines, 'cell')}: "
            f"{every_cell(self._mines)} {are_mines(self._mines)}"
        )
        if self._safe:
            told.append(f"the shared cells then hold exactly {allowed}, so {safe}")
        return prose(*told)

    def _overlapping_sides(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> str:
        told = self._sides(heavy, light)
        told.append("each mine adds 1 to a side for each of that side's clues that counts it")
        safe = f"{several(self._safe, 'cell')} with more clues of the second side than of the first"
        if not self._mines:
            return prose(
                *told,
                "no cell has more clues of the first side than of the second, so none can put the "
                "first side ahead",
                f"the sums are equal, so the {safe} {are_safe(self._safe)}",
            )
        told.append(
            f"the first side is {_mines_in(heavy) - _mines_in(light)} ahead, and only "
            f"{count(self._mines, 'cell')} {'has' if self._mines == 1 else 'have'} more of its "
            "clues than of the second side's, "
            f"so {every_cell(self._mines)} {are_mines(self._mines)}"
        )
        if self._safe:
            told.append(f"that is only just enough, so the {safe} {are_safe(self._safe)}")
        return prose(*told)

    def _sides(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> list[str]:
        """Each side is lit in its own way, so its numbers need no places."""
        totals = [each for each in self._all if each not in self._numbers]
        return [
            f"the {side} side is {self._naming.clues(members, totals)}, "
            f"which {self._needs(members)}"
            for side, members in (("first", heavy), ("second", light))
        ]

    def _cases(self) -> str:
        """For a step that no short trial explains."""
        others = [each for each in self._all if each not in self._total]
        name = self._name(others) if len(others) <= MAX_STEP_SIZE else "the lit clues"
        outcomes = [f"{several(self._safe, 'cell')} {are_safe(self._safe)}"] * bool(self._safe)
        outcomes += [f"{several(self._mines, 'cell')} {are_mines(self._mines)}"] * bool(self._mines)
        found = listing([f"the same {outcome}" for outcome in outcomes])
        left = [_mines_left(total) for total in self._total]
        fits = "fits the count" if left else "fits them all"
        return prose(*left, f"try each way to satisfy {name}", f"in every one that {fits}, {found}")

    def _name(self, group: Sequence[Constraint]) -> str:
        return self._naming.clues(group, self._all)

    def _needs(self, group: Sequence[Constraint]) -> str:
        mines = self._wanted(group)
        if len(group) == 1:
            return f"needs {mines}"
        return (
            f"need {' + '.join(str(each.mines) for each in self._naming.in_order(group))} = {mines}"
        )

    def _wanted(self, group: Sequence[Constraint]) -> str:
        return count(_mines_in(group), "more mine" if self._more(group) else "mine")

    def _more(self, group: Sequence[Constraint]) -> str:
        return " more" if any(self._shown(each) != each.mines for each in group) else ""


def _mines_in(group: Sequence[Constraint]) -> int:
    return sum(each.mines for each in group)


def _mines_left(total: Constraint) -> str:
    return f"{count(total.mines, 'mine')} {verb('are', total.mines)} left"
