"""What a player sees. Whatever is handed only a View cannot know where the mines are."""

from dataclasses import dataclass, field

from puzzles.engine.geometry.grid import Cell, CellSet, Geometry, Group, cells_showing
from puzzles.engine.rules.board import grid_of
from puzzles.engine.rules.moves import BLANK, COUNTS, FLAG, SAFE_MARK


@dataclass(frozen=True, slots=True)
class View:
    text: str  # newline-joined rows of the symbols in `moves`
    mine_count: int
    start: Cell | None = None
    row_totals: tuple[int, ...] | None = None
    col_totals: tuple[int, ...] | None = None
    group_totals: tuple[int, ...] | None = None  # for groups other than rows and columns
    shape: Geometry | None = field(default=None, compare=False)  # else the text's rectangle

    @property
    def geometry(self) -> Geometry:
        return self.shape or grid_of(self.text)

    @property
    def totals(self) -> tuple[int, ...]:
        """The mines in each of `groups`."""
        return self.group_totals or (self.row_totals or ()) + (self.col_totals or ())

    @property
    def groups(self) -> tuple[Group, ...]:
        """The groups whose totals are on show."""
        return self.geometry.groups if self.totals else ()

    @property
    def opened(self) -> CellSet:
        """Open numbers, open blanks and given clues."""
        return cells_showing(self.text, COUNTS + BLANK)

    @property
    def numbered(self) -> CellSet:
        return cells_showing(self.text, COUNTS)

    @property
    def blanks(self) -> CellSet:
        """Open ones only: a hidden blank looks like any other cell."""
        return cells_showing(self.text, BLANK)

    @property
    def flags(self) -> CellSet:
        return cells_showing(self.text, FLAG)

    @property
    def safe_marks(self) -> CellSet:
        return cells_showing(self.text, SAFE_MARK)

    def number(self, index: int) -> int:
        return int(self.text[index], len(COUNTS))
