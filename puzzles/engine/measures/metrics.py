"""How much work a board is: its 3BV, openings, islands and ZiNi."""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush

from puzzles.engine.geometry.grid import CellSet, first_index, indices
from puzzles.engine.rules.board import Board


def openings(board: Board) -> Iterator[CellSet]:
    """Each connected region of zeros."""
    zeros = board.zeros
    while zeros:
        region = board.geometry.flood(zeros & -zeros, zeros, zeros)
        zeros ^= region
        yield region


def bbbv(board: Board) -> int:
    """The fewest reveals that clear the board."""
    return solved_bbbv(board, board.safe)


def solved_bbbv(board: Board, opened: CellSet) -> int:
    """The openings whose zeros are all open, plus the open cells that touch no zero."""
    isolated = board.safe & ~board.geometry.grow(board.zeros)
    cleared = sum(not region & ~opened for region in openings(board))
    return cleared + (isolated & opened).bit_count()


def islands(board: Board) -> int:
    """The connected regions of numbers that no opening shows."""
    lone = board.safe & ~board.geometry.grow(board.zeros)
    count = 0
    while lone:
        lone ^= board.geometry.flood(lone & -lone, lone, lone)
        count += 1
    return count


def zini(board: Board) -> int:
    """Greedy ZiNi: the clicks of always flagging and chording where that saves most.

    Ties go to the leftmost column, and within it to the top.
    """
    clearing = _Clearing(board)
    by_column = sorted(indices(board.safe), key=clearing.order)
    # Each cell that is worth a chord, best first. An entry is stale once its saving has changed.
    offers = [offer for index in by_column if (offer := clearing.offer(index))]
    heapify(offers)
    unsolved = (index for index in by_column if clearing.unit_at.get(index) in clearing.unsolved)
    while clearing.unsolved:
        if not offers:
            changed = clearing.click(next(unsolved))
        elif (best := heappop(offers)) == clearing.offer(index := best[-1]):
            changed = clearing.chord(index)
        else:
            continue
        for index in indices(board.geometry.grow(changed) & clearing.safe):
            if offer := clearing.offer(index):
                heappush(offers, offer)
    return clearing.clicks


class _Clearing:
    """A board being cleared by someone who knows it. A unit is one point of its 3BV."""

    def __init__(self, board: Board) -> None:
        grid = self.geometry = board.geometry
        self.safe, self.unflagged, self.shut = board.safe, board.mines, board.safe
        self.clicks = 0
        regions = list(openings(board))
        lone = [1 << index for index in indices(board.safe & ~grid.grow(board.zeros))]
        # A unit is named by its first cell, and solved by opening any of its cells.
        self.unit_at = {
            index: first_index(cells) for cells in regions + lone for index in indices(cells)
        }
        self.opens = {first_index(region): grid.grow(region) for region in regions}
        self.unsolved = set(self.unit_at.values())
        self.units_near = {index: self._units_near(index) for index in indices(board.safe)}

    def order(self, index: int) -> tuple[int, int]:
        row, col = self.geometry.cell(index)
        return col, row

    def offer(self, index: int) -> tuple[int, tuple[int, int], int] | None:
        """A cell's place in the queue, unless a chord there costs more clicks than it solves."""
        flags = (self.geometry.around(index) & self.unflagged).bit_count()
        cost = (self.shut >> index & 1) + flags + 1
        saving = len(self.units_near[index] & self.unsolved) - cost
        return (-saving, self.order(index), index) if saving >= 0 else None

    def click(self, index: int) -> CellSet:
        self.clicks += 1
        return self._open(index)

    def chord(self, index: int) -> CellSet:
        """Open the cell if it is shut, flag around it and chord. Returns what changed."""
        around = self.geometry.around(index)
        changed = around & self.unflagged
        self.unflagged ^= changed
        self.clicks += changed.bit_count() + 1
        if self.shut >> index & 1:
            changed |= self.click(index)
        for neighbour in indices(around & self.shut):
            changed |= self._open(neighbour)
        return changed

    def _open(self, index: int) -> CellSet:
        unit = self.unit_at.get(index, -1)
        opened = self.opens.get(unit, 1 << index) & self.shut
        self.unsolved.discard(unit)
        self.shut ^= opened
        return opened

    def _units_near(self, index: int) -> set[int]:
        near = indices(self.geometry.around(index) | 1 << index)
        return {self.unit_at[each] for each in near if each in self.unit_at}
