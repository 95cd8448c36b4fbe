"""Tells an argument one sentence at a time, each with what to show on the board."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from puzzles.engine.coach.differences import Sum
from puzzles.engine.coach.knowledge import cells_in
from puzzles.engine.coach.naming import Naming, of_kind
from puzzles.engine.coach.results import Message, say
from puzzles.engine.coach.techniques import RUNS, Argument
from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.constraints import Constraint, SourceKind
from puzzles.engine.rules.grades import MAX_STEP_SIZE


class Sentence(NamedTuple):
    text: Message
    lit: Sequence[Constraint] = ()
    cells: CellSet = 0  # those that it speaks of
    proves: CellSet = 0
    # Within a trial: the lit clues that are its second side, and all that is supposed so far.
    second: Sequence[Constraint] = ()
    supposed_safe: CellSet = 0
    supposed_mines: CellSet = 0
    broken: bool = False


class Telling:
    def __init__(self, argument: Argument, naming: Naming, *, opens_cells: bool) -> None:
        self._argument, self._naming, self._opens = argument, naming, opens_cells
        step = argument.step
        self._all, self._safe, self._mines = step.constraints, step.safe, step.mines
        self._numbers = of_kind(SourceKind.NUMBER, self._all)
        self._total = of_kind(SourceKind.TOTAL, self._all)

    def sentences(self) -> Iterator[Sentence]:
        heavy, light = self._argument.heavy, self._argument.light
        if len(self._all) == 1:
            return self._single(self._all[0])
        if self._argument.technique in RUNS.values():
            return self._run()
        if not heavy:
            return self._cases()
        if not self._argument.is_plain:
            return self._overlapping_sides(heavy, light)
        if self._total:
            others = light if self._total[0] in heavy else heavy
            return (self._shared_mines if Sum.of(others).overlaps else self._against_total)(others)
        return (self._pair if len(self._all) == 2 else self._two_sides)(heavy, light)

    def _single(self, only: Constraint) -> Iterator[Sentence]:
        if self._total:
            yield self._say("total-used-up" if self._safe else "total-full", proves=only.cells)
            return
        known = self._naming.shown(only) - only.mines
        key = "clue-full" if self._mines else "clue-satisfied" if known else "clue-empty"
        side = self._side("a", [only])
        yield self._say(key, proves=only.cells, **side, known=known, number=bool(self._numbers))

    def _run(self) -> Iterator[Sentence]:
        pattern = "-".join(str(number.mines) for number in self._all)
        shown = "-".join(str(self._naming.shown(number)) for number in self._all)
        key = "run-read" if shown == pattern else "run-reduced"
        yield self._say(key, cells_in(self._all), pattern=pattern, shown=shown)
        yield self._say(f"run-{self._argument.technique}", proves=self._mines)
        yield self._say("run-satisfied", proves=self._safe, count=len(self._all))

    def _against_total(self, others: Sequence[Constraint]) -> Iterator[Sentence]:
        side = self._side("a", others)
        if self._safe:
            yield self._say("total-all-needed", proves=self._safe, **side)
        else:
            yield self._say("total-partly-needed", cells_in(others), **side)
            yield self._say("total-leaves", proves=self._mines)

    def _shared_mines(self, others: Sequence[Constraint]) -> Iterator[Sentence]:
        """The mine total against constraints that share cells, where one mine may serve two."""
        side, spare = self._side("a", others), self._total[0].mines - Sum.of(others).mines
        yield self._say("sharing-short" if spare < 0 else "sharing", cells_in(others), **side)
        if spare < 0:
            yield self._say("sharing-forced", proves=self._mines)
            if self._safe:
                yield self._say("sharing-uses-all", proves=self._safe)
        elif self._mines:
            yield self._say("sharing-leaves", proves=self._mines, spare=spare)
            yield self._say("sharing-rest", proves=self._safe, a_mines=side["a_mines"])
        else:
            yield self._say("sharing-covers-all", proves=self._safe)

    def _pair(self, heavy: Sequence[Constraint], light: Sequence[Constraint]) -> Iterator[Sentence]:
        first = again = self._side("a", heavy) | self._side("b", light)
        values = {self._naming.shown(each) for each in self._numbers}
        if len(self._numbers) == 2 and len(values) == 1:
            value = values.pop()
            twins = {"a": say("first-twin", value=value), "b": say("second-twin", value=value)}
            first = first | {
                at: say("placed", **first[at].args | {"name": twins[at]}) for at in "ab"
            }
            again = again | twins
        shared = heavy[0].cells & light[0].cells
        if self._mines:
            yield self._say("pair-differs", shared, **first)
            yield self._say("pair-shares", shared, self._safe | self._mines, **again)
        else:
            is_number = light[0] in self._numbers
            yield self._say(
                "pair-within", shared, **first, shared=shared.bit_count(), number=is_number
            )
            yield self._say("pair-same", proves=self._safe, **again)

    def _two_sides(
        self, heavy: Sequence[Constraint], light: Sequence[Constraint]
    ) -> Iterator[Sentence]:
        yield from self._sides(heavy, light)
        shared, allowed = cells_in(heavy) & cells_in(light), Sum.of(light).mines
        if not self._mines:
            yield self._say("sides-within", shared)
            yield self._say("sides-same", proves=self._safe, allowed=allowed)
            return
        yield self._say("sides-share", shared, self._mines, allowed=allowed)
        if self._safe:
            yield self._say("sides-share-exactly", shared, self._safe, allowed=allowed)

    def _overlapping_sides(
        self, heavy: Sequence[Constraint], light: Sequence[Constraint]
    ) -> Iterator[Sentence]:
        yield from self._sides(heavy, light)
        yield self._say("sums-count", cells_in(self._all))
        if not self._mines:
            yield self._say("sums-never-ahead", cells_in(heavy))
            yield self._say("sums-equal", proves=self._safe)
            return
        ahead = Sum.of(heavy).mines - Sum.of(light).mines
        yield self._say("sums-ahead", proves=self._mines, ahead=ahead)
        if self._safe:
            yield self._say("sums-just-enough", proves=self._safe)

    def _sides(
        self, heavy: Sequence[Constraint], light: Sequence[Constraint]
    ) -> Iterator[Sentence]:
        """Each side is lit in its own way, so its numbers need no places."""
        totals = [each for each in self._all if each not in self._numbers]
        for key, members in (("first-side", heavy), ("second-side", light)):
            terms = " + ".join(str(each.mines) for each in self._naming.in_order(members))
            text = say(key, **self._naming.side("a", members, totals), terms=terms)
            yield Sentence(text, members, cells_in(members))

    def _cases(self) -> Iterator[Sentence]:
        """For a step that no short trial explains."""
        others = [each for each in self._all if each not in self._total]
        if self._total:
            yield self._say("cases-left")
        is_short = len(others) <= MAX_STEP_SIZE
        clues = self._naming.clues(others, self._all) if is_short else say("lit-clues")
        yield self._say("cases-try", cells_in(others), clues=clues)
        yield self._say("cases-agree", proves=self._safe | self._mines, counted=bool(self._total))

    def _side(self, letter: str, members: Sequence[Constraint]) -> dict[str, Any]:
        return self._naming.side(letter, members, self._all)

    def _say(self, key: str, cells: CellSet = 0, proves: CellSet = 0, **args: Any) -> Sentence:
        args |= {"safe": self._safe.bit_count(), "mines": self._mines.bit_count()}
        if self._total:
            args["left"] = self._total[0].mines
        return Sentence(say(key, **args, opens=self._opens), self._all, cells or proves, proves)
