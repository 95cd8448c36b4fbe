"""Tells a trial link by link, and says which clue it breaks and how."""

from collections.abc import Sequence

from puzzles.engine.coach.differences import Difference, Sum
from puzzles.engine.coach.english import (
    are_mines,
    are_safe,
    count,
    listing,
    prose,
    several,
    verb,
)
from puzzles.engine.coach.naming import Naming
from puzzles.engine.coach.trials import Trial
from puzzles.engine.geometry.grid import CellSet, Geometry, first_index
from puzzles.engine.rules.constraints import MINE_TOTAL, Constraint, SourceKind


class TrialWording:
    def __init__(self, grid: Geometry, naming: Naming, among: Sequence[Constraint]) -> None:
        self._grid = grid
        self._naming = naming
        self._among = among

    def proof(self, trial: Trial, alike: int) -> str:
        """`alike` is how many other cells the same clues count."""
        where = self._place(trial.cell)
        found = f"so the cell at {where} is {_state(not trial.is_mine)}"
        if alike:
            found += f", as {verb('are', alike)} the other {several(alike, 'cell')}"
            found += " that the same clues count"
        opening = f"suppose that the cell at {where} is {_state(trial.is_mine)}"
        return prose(opening, *self._consequences(trial), found)

    def objection(self, trial: Trial) -> str:
        """Why a player's mark on the trial's cell cannot be right."""
        return prose(
            f"suppose that this cell is {_state(trial.is_mine)}", *self._consequences(trial)
        )

    def _consequences(self, trial: Trial) -> list[str]:
        told = [
            f"{'now' if position % 2 else 'then'} {self._link(link)}"
            for position, link in enumerate(trial.links)
        ]
        if trial.clash:
            return [*told, f"{'but then' if told else 'then'} {self._clash(trial.clash)}"]
        for fork, lead in zip(trial.forks, ("next, try", "try instead"), strict=True):
            told.append(f"{lead} the cell at {self._place(fork.cell)} as {_state(fork.is_mine)}")
            told += self._consequences(fork)
        return [*told, "both ways fail"]

    def _link(self, link: Difference) -> str:
        heavy, light = link
        mines, safe = link.mines.bit_count(), link.safe.bit_count()
        found_mines = f"other {several(mines, 'cell')} {are_mines(mines)}"
        found_safe = f"other {several(safe, 'cell')} {are_safe(safe)}"
        if not heavy.members:
            if _is_total(light):
                return "no mines are left, so every other cell is safe"
            return f"{self._name(light)} is satisfied, so its {found_safe}"
        if _is_total(heavy):
            taken = f"{self._needs(light, 'only ')}, " if light.members else ""
            return f"{_mines_left(heavy)}{', and ' if taken else ', '}{taken}so the {found_mines}"
        if not light.members:
            last = f"last {several(mines, 'cell')} {are_mines(mines)}"
            return f"{self._needs(heavy)}, so its {last}"
        if _is_total(light):
            last = f"{verb('need', len(heavy.members))} the last {several(light.mines, 'mine')}"
            return f"{self._name(heavy)} {last} on the board, so every other cell is safe"
        if not mines:
            return (
                f"{self._needs(heavy)}, in cells where {self._name(light)} "
                f"{verb('allow', len(light.members))} no more than that, "
                f"so the other {several(safe, 'cell')} of {self._name(light)} {are_safe(safe)}"
            )
        found = [f"{_its(heavy)} {found_mines}"]
        if safe:
            found.append(
                f"the other {several(safe, 'cell')} of {self._name(light)} {are_safe(safe)}"
            )
        return (
            f"{self._needs(heavy)} and can share only {light.mines} with {self._name(light)}, "
            f"so {listing(found)}"
        )

    def _clash(self, clash: Difference) -> str:
        heavy, light = clash
        room = clash.mines.bit_count()
        if not heavy.members:
            (broken,) = light.members
            allowed = self._naming.shown(broken)
            held = count(allowed - broken.mines, "mine")
            if _is_total(light):
                return f"the board would hold {held}, and it has only {allowed}"
            if broken.source.kind is SourceKind.NUMBER:
                return f"{self._name(light)} would touch {held}, which is too many"
            return f"{self._name(light)} would hold {held}, and its total is {allowed}"
        cells = f"only {count(room, 'cell')}" if room else "no cell"
        if _is_total(heavy) and light.members:
            others = f"room for only {room} more" if room else "no room for more"
            return (
                f"{_mines_left(heavy)}, while {self._needs(light, 'only ')} and there is {others}"
            )
        if _is_total(heavy):
            return f"{_mines_left(heavy)}, with {cells} to go in"
        if not light.members:
            return f"{self._needs(heavy)} and has {cells} left"
        if _is_total(light):
            return f"{self._needs(heavy)}, and only {_mines_left(light)}"
        # Named first, so that letters come in the order in which they are read.
        needs = self._needs(heavy)
        limit = f"only {light.mines}{' more' if self._is_rest(light) else ''}"
        shared = f"{self._name(light)} {verb('allow', len(light.members))} {limit}"
        if not room:
            return f"{needs}, in cells where {shared}"
        return (
            f"{needs} and can get only {light.mines + room}: {shared} in the cells "
            f"they share, and there {verb('are', room)} just {count(room, 'other cell')}"
        )

    def _needs(self, side: Sum, only: str = "") -> str:
        mines = count(side.mines, "more mine" if self._is_rest(side) else "mine")
        if len(side.members) == 1:
            return f"{self._name(side)} needs {only}{mines}"
        return f"{self._name(side)} need {only}{mines} between them"

    def _is_rest(self, side: Sum) -> bool:
        return any(self._naming.shown(each) != each.mines for each in side.members)

    def _name(self, side: Sum) -> str:
        return self._naming.clues(side.members, self._among)

    def _place(self, cell: CellSet) -> str:
        return self._naming.place(self._grid.cell(first_index(cell)))


def _state(is_mine: bool) -> str:
    return "a mine" if is_mine else "safe"


def _its(side: Sum) -> str:
    return "its" if len(side.members) == 1 else "their"


def _is_total(side: Sum) -> bool:
    return [each.source for each in side.members] == [MINE_TOTAL]


def _mines_left(total: Sum) -> str:
    return f"{count(total.mines, 'mine')} {verb('are', total.mines)} left"
