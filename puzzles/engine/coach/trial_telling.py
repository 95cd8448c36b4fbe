"""Tells a trial link by link, and says which clue it breaks and how."""

from collections.abc import Iterator, Sequence
from typing import Any

from puzzles.engine.coach.differences import Difference, Sum
from puzzles.engine.coach.naming import Naming
from puzzles.engine.coach.results import Message, say
from puzzles.engine.coach.telling import Sentence
from puzzles.engine.coach.trials import Trial
from puzzles.engine.geometry.grid import CellSet, first_index
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind
from puzzles.engine.solver import Step


class TrialTelling:
    """Twins are told apart `among` all that is lit. With none, each link is lit by itself."""

    def __init__(self, naming: Naming, among: Sequence[Constraint] = ()) -> None:
        self._naming = naming
        self._among = among

    def proof(self, trial: Trial, step: Step) -> Iterator[Sentence]:
        yield from self._follow("trial-suppose", trial)
        alike = step.cells.bit_count() - 1
        text = say("trial-proves", place=self._place(trial), mine=not trial.is_mine, alike=alike)
        yield Sentence(text, step.constraints, step.cells, step.cells)

    def objection(self, trial: Trial) -> Iterator[Sentence]:
        """Why a player's mark on the trial's cell cannot be right."""
        yield Sentence(say("trial-object", mine=trial.is_mine))
        yield from self._consequences(trial, *_supposing(trial, 0, 0))

    def _follow(
        self, key: str, trial: Trial, safe: CellSet = 0, mines: CellSet = 0
    ) -> Iterator[Sentence]:
        safe, mines = _supposing(trial, safe, mines)
        text = say(key, place=self._place(trial), mine=trial.is_mine)
        yield Sentence(text, cells=trial.cell, supposed_safe=safe, supposed_mines=mines)
        yield from self._consequences(trial, safe, mines)

    def _consequences(self, trial: Trial, safe: CellSet, mines: CellSet) -> Iterator[Sentence]:
        def tell(key: str, link: Difference, cells: CellSet, **args: Any) -> Sentence:
            text = say(key, **self._arguments(link), **args)
            second = link.light.members if link.heavy.members else ()
            return Sentence(text, link.constraints, cells, 0, second, safe, mines, link.slack < 0)

        for position, link in enumerate(trial.links):
            key = _link_key(link)
            has_two_parts = key == "link-shares" and link.safe
            found = link.mines if has_two_parts else link.mines | link.safe
            safe, mines = safe | link.safe & found, mines | link.mines
            yield tell(key, link, found, first=position % 2 == 0)
            if has_two_parts:
                safe |= link.safe
                yield tell("link-shared", link, link.safe)
        if clash := trial.clash:
            broken = clash.constraints[0]
            shown = self._naming.shown(broken)
            cells = clash.heavy.cells if clash.heavy.members else mines & self._counted(broken)
            args = {"first": not trial.links, "shown": shown, "held": shown - broken.mines}
            most = clash.light.mines + clash.mines.bit_count()
            yield tell(_clash_key(clash), clash, cells, **args, most=most)
            return
        for key, fork in zip(("trial-fork", "trial-other-fork"), trial.forks, strict=True):
            yield from self._follow(key, fork, safe, mines)
        yield Sentence(say("trial-forks-fail"), (), trial.forks[0].cell, 0, (), safe, mines)

    def _arguments(self, link: Difference) -> dict[str, Any]:
        args = {"safe": link.safe.bit_count(), "mines": link.mines.bit_count()}
        for letter, side in zip("ab", link, strict=True):
            if _is_total(side):
                args["left"] = side.mines
            elif side.members:
                args |= self._naming.side(letter, side.members, self._among or link.constraints)
        return args

    def _counted(self, constraint: Constraint) -> CellSet:
        return constraint.source.cells(self._naming.view.geometry)

    def _place(self, trial: Trial) -> Message:
        return self._naming.place(first_index(trial.cell))


def _supposing(trial: Trial, safe: CellSet, mines: CellSet) -> tuple[CellSet, CellSet]:
    return (safe, mines | trial.cell) if trial.is_mine else (safe | trial.cell, mines)


def _link_key(link: Difference) -> str:
    heavy, light = link
    if not heavy.members:
        return "link-none-left" if _is_total(light) else "link-satisfied"
    if _is_total(heavy):
        return "link-left-over" if light.members else "link-left-full"
    if not light.members:
        return "link-full"
    if _is_total(light):
        return "link-needs-all"
    return "link-shares" if link.mines else "link-within"


def _clash_key(clash: Difference) -> str:
    heavy, light = clash
    if not heavy.members:
        if _is_total(light):
            return "clash-board-over"
        is_number = light.members[0].source.kind is SourceKind.NUMBER
        return "clash-number-over" if is_number else "clash-group-over"
    if _is_total(heavy):
        return "clash-left-over" if light.members else "clash-left-no-room"
    if not light.members:
        return "clash-no-room"
    if _is_total(light):
        return "clash-too-few-left"
    return "clash-shares" if clash.mines else "clash-within"


def _is_total(side: Sum) -> bool:
    return [each.source for each in side.members] == [MINE_TOTAL]
