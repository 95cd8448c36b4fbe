"""EVF version 4, the replay file of the desktop players' tools. Numbers are big-endian."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from struct import Struct
from typing import NamedTuple

from puzzles.engine.geometry.grid import Cell, indices
from puzzles.engine.measures.figures import is_minesweeper
from puzzles.engine.measures.metrics import bbbv
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MINE, SAFE, Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.ruleset import Ruleset

# Version, summary, settings, rows, columns, mines, a cell's pixels, mode, 3BV, time, country,
# and the start and the end in microseconds.
HEADER = Struct(">BBBBBHBHHI2sQQ")
# An event's kind, and how the time and the pointer have moved since the one before.
EVENT = Struct(">BBhh")
GAP = Struct(">BH")
GAP_EVENT = 255
MAX_EVENT_MS, MAX_GAP_MS, MAX_GAME_MS = 2**8 - 1, 2**16 - 1, 2**32 - 1
EMPTY_FIELD = bytes(2)

VERSION = 4
COMPLETED, NO_FLAGS = 0x80, 0x10
NO_QUESTION_MARKS = 0x80
# The format's "standard", "upk", "competitive solvable" and "no rule".
STANDARD_MODE, KNOWN_BOARD_MODE, NO_GUESS_MODE, OTHER_RULES_MODE = 0, 1, 5, 2**16 - 1
NO_COUNTRY = b"XX"
CELL_PIXELS = 16
EPOCH = datetime.fromtimestamp(0, UTC)

# The event of pressing each button. That of letting it go is one more.
LEFT, RIGHT, MIDDLE = 2, 4, 6


class Click(NamedTuple):
    button: int
    cell: Cell
    at_ms: int


class Heading(NamedTuple):
    """What the file says of a game, beyond its board and moves."""

    player: str
    started_at: datetime
    finished_at: datetime
    time_ms: int
    is_known_board: bool = False


class NoEvf(ValueError):
    """The message says why the game cannot be written."""


def write_evf(play: Play, moves: Sequence[Move], heading: Heading) -> bytes:
    """`play` is the game before its first move, and each move's `at_ms` is its time."""
    time_ms = heading.time_ms
    if not is_minesweeper(play):
        raise NoEvf(Phrase("EVF holds only games that begin on a rectangle with every cell shut."))
    if time_ms > MAX_GAME_MS:
        raise NoEvf(Phrase("EVF holds no game that took over 49 days."))
    board, grid = play.board, play.geometry
    clicks: list[Click] = []
    has_flagged = False
    for number, move in enumerate(moves, start=1):
        made = list(_clicks(play, move))
        has_flagged = has_flagged or bool(play.flags & board.mines)
        # Readers time a game by its events, and the server's clock is the one that counts.
        at_ms = time_ms if number == len(moves) and play.is_over else min(move.at_ms or 0, time_ms)
        # A pause before the first click aborts ms-toollib's reader.
        at_ms = at_ms if clicks else min(at_ms, MAX_EVENT_MS)
        clicks += [Click(button, cell, at_ms) for button, cell in made]
    if not play.opened:
        raise NoEvf(Phrase("The game ended before its first reveal."))

    # The format counts only a flag on a mine against "no flags".
    summary = COMPLETED * (play.opened == board.safe) | NO_FLAGS * (not has_flagged)
    size = grid.rows, grid.cols, board.mine_count, CELL_PIXELS
    mode = _mode(play.variant, heading)
    clock = time_ms, NO_COUNTRY, _stamp(heading.started_at), _stamp(heading.finished_at)
    return b"".join(
        [
            HEADER.pack(VERSION, summary, NO_QUESTION_MARKS, *size, mode, bbbv(board), *clock),
            f"Surefoot\0{heading.player}\0\0\0".encode(),  # program, player, contest, unique name
            EMPTY_FIELD,  # device
            _mine_bits(board),
            EMPTY_FIELD,  # the program's own measures
            *_events(clicks),
            EMPTY_FIELD,  # checksum
        ]
    )


def _mode(variant: Ruleset, heading: Heading) -> int:
    # A board that needs its line totals is not solvable by any of the format's rules.
    if variant.shows_groups:
        return OTHER_RULES_MODE
    if heading.is_known_board:
        return KNOWN_BOARD_MODE
    return NO_GUESS_MODE if variant.guaranteed else STANDARD_MODE


def _stamp(moment: datetime) -> int:
    return (moment - EPOCH) // timedelta(microseconds=1)


def _clicks(play: Play, move: Move) -> Iterator[tuple[int, Cell]]:
    """Make a move, and give the clicks that do the same in a desktop program."""
    grid, flags = play.geometry, play.flags
    index = grid.index(move.cell)
    changed = play.apply(move)
    if not (changed or play.opened):
        # Before the game has begun, a chord aborts their reader, and a click on a flag misleads it.
        return
    if move.action is Action.REVEAL:
        yield LEFT, move.cell
    elif move.action is not Action.CHORD:
        # There a right click only toggles a flag, or is wasted on an open cell.
        if play.flags != flags or play.opened >> index & 1:
            yield RIGHT, move.cell
    elif changed and play.symbol(index) == "0":
        # They ignore a chord on a zero, which here opens what a flag had kept from the flood.
        yield from ((LEFT, grid.cell(each)) for each in indices(changed & grid.around(index)))
    else:
        yield MIDDLE, move.cell


def _events(clicks: Iterable[Click]) -> Iterator[bytes]:
    x = y = now = 0
    for button, cell, at_ms in clicks:
        while at_ms - now > MAX_EVENT_MS:
            gap = min(at_ms - now, MAX_GAP_MS)
            now += gap
            yield GAP.pack(GAP_EVENT, gap)
        to_x, to_y = (CELL_PIXELS * each + CELL_PIXELS // 2 for each in (cell.col, cell.row))
        yield EVENT.pack(button, at_ms - now, to_x - x, to_y - y)
        yield EVENT.pack(button + 1, 0, 0, 0)
        x, y, now = to_x, to_y, at_ms
    yield b"\0"


def _mine_bits(board: Board) -> bytes:
    bits = "".join(board.layout).replace(MINE, "1").replace(SAFE, "0")
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8)
