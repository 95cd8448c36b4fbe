"""Whether a position that somebody typed is that of a game. It compares only what is on show."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.engine.geometry.grid import indices
from puzzles.engine.rules.moves import NUMBERS
from puzzles.engine.rules.view import View

# So many numbers above zero do not agree by chance, even where a few others were changed.
TELLING_NUMBERS = 8
MOST_CHANGED = 0.1


class Picture(NamedTuple):
    rows: list[str]
    row_totals: tuple[int, ...]
    col_totals: tuple[int, ...]

    @classmethod
    def of(cls, view: View) -> "Picture":
        return cls(view.text.split("\n"), view.row_totals or (), view.col_totals or ())

    @property
    def numbers(self) -> dict[tuple[int, int], str]:
        return {
            (row, col): symbol
            for row, line in enumerate(self.rows)
            for col, symbol in enumerate(line)
            if symbol in NUMBERS
        }

    def turnings(self) -> Iterator["Picture"]:
        """The eight ways to turn and mirror it."""
        columns = ["".join(column) for column in zip(*self.rows, strict=True)]
        for rows, of_rows, of_cols in self, (columns, self.col_totals, self.row_totals):
            for down, across in (1, 1), (1, -1), (-1, 1), (-1, -1):
                lines = [line[::across] for line in rows[::down]]
                yield Picture(lines, of_rows[::down], of_cols[::across])


def is_position_of(typed: View, game: View) -> bool:
    """Whether it is an earlier or later moment of that game, perhaps turned or a little altered."""
    if not (typed.geometry.has_rows and game.geometry.has_rows):
        return _is_on_same_shape(typed, game)
    shown, given = Picture.of(game), Picture.of(typed)
    size = len(shown.rows), len(shown.rows[0])
    turnings = [each for each in given.turnings() if (len(each.rows), len(each.rows[0])) == size]
    if any(_is_much_like(each, shown) for each in turnings):
        return True
    # A small opening turns up on many boards, so all else has to be the same too.
    if given not in turnings or typed.mine_count != game.mine_count:
        return False
    ours, theirs = given.numbers.items(), shown.numbers.items()
    if shown.row_totals or given.row_totals:
        return not given.row_totals and bool(ours) and ours == theirs
    fewer, more = sorted((ours, theirs), key=len)
    return fewer <= more and any(symbol == "0" for _, symbol in fewer)


def _is_on_same_shape(typed: View, game: View) -> bool:
    """A shape's outline and totals tell it from others even while nothing is open."""
    ours, theirs = ((view.geometry.all, sorted(view.totals)) for view in (typed, game))
    both = indices(typed.opened & game.opened)
    return ours == theirs and all(typed.text[at] == game.text[at] for at in both)


def _is_much_like(given: Picture, shown: Picture) -> bool:
    if shown.row_totals and given[1:] == shown[1:]:
        return True
    ours, theirs = given.numbers, shown.numbers
    shared = ours.keys() & theirs.keys()
    same = [ours[cell] for cell in shared if ours[cell] == theirs[cell]]
    is_telling = len(same) - same.count("0") >= TELLING_NUMBERS
    return is_telling and len(same) >= (1 - MOST_CHANGED) * len(shared)
