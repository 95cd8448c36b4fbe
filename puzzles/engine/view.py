"""What a player sees. Whatever is handed only a View cannot know where the mines are."""

from dataclasses import dataclass

from puzzles.engine.board import grid_of
from puzzles.engine.grid import Cell, CellSet, Grid, cells_showing
from puzzles.engine.moves import FLAG, NUMBERS, SAFE_MARK


@dataclass(frozen=True, slots=True)
class View:
    text: str  # newline-joined rows of the symbols in `moves`
    mine_count: int
    start: Cell | None = None
    row_totals: tuple[int, ...] | None = None
    col_totals: tuple[int, ...] | None = None

    @property
    def grid(self) -> Grid:
        return grid_of(self.text)

    @property
    def opened(self) -> CellSet:
        """Open numbers and given clues."""
        return cells_showing(self.text, NUMBERS)

    @property
    def flags(self) -> CellSet:
        return cells_showing(self.text, FLAG)

    @property
    def safe_marks(self) -> CellSet:
        return cells_showing(self.text, SAFE_MARK)

    def number(self, index: int) -> int:
        return int(self.text[index])
