"""Tells whether two boards are the same puzzle, however they are drawn and addressed."""

from hashlib import blake2b

from puzzles.engine.geometry.grid import indices
from puzzles.engine.rules.board import Board


def signature_of(board: Board) -> str:
    """The same when the board is turned, mirrored or moved, or its colours change names.

    Cells and totals are each labelled by what they are and then, round by round, by the labels of
    what they count and what counts them, until that tells no more of them apart. This is the
    Weisfeiler-Leman test, which needs no geometry and so serves every shape.
    """
    geometry = board.geometry
    cells = list(indices(geometry.all))
    counted = {at: list(indices(geometry.around(at))) for at in cells}
    labels = {
        at: _digest([each >> at & 1 for each in (board.mines, board.clues, board.blanks)])
        for at in cells
    }
    for number, group in enumerate(board.groups, start=1):
        counted[-number], labels[-number] = list(indices(group.cells)), _digest(group.kind.value)
    counters: dict[int, list[int]] = {at: [] for at in counted}
    for counter, its_cells in counted.items():
        for at in its_cells:
            counters[at].append(counter)

    kinds = 0
    while kinds < (kinds := len(set(labels.values()))):
        labels = {
            at: _digest(
                [label, *(sorted(map(labels.__getitem__, way[at])) for way in (counted, counters))]
            )
            for at, label in labels.items()
        }
    return _digest(sorted(labels.values()))


def _digest(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=16).hexdigest()
