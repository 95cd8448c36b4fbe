"""Tells a text grid's rows from the titles above it and the notes below.

A line that could be a row counts as one, so that it is reported rather than skipped.
"""

import re
from collections import Counter
from itertools import pairwise

from puzzles.engine.notation.lines import NO_BOARD, Line
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, MIN_SIDE, InvalidBoard

DASHES = frozenset("-_")
EVERYDAY = frozenset("*x1.0")
SYMBOLS = EVERYDAY | DASHES | frozenset("2345678")
ADVICE = Phrase("Use '*', 'x' or '1' for a mine, and '.' or '0' for a safe cell.")

# A spreadsheet or a numeric library may write 1 as 1.0 or as 1.00e+00.
DECIMAL = re.compile(r"[0-8](\.0+)?(e\+?0+)?")
SIZE = re.compile(r"[1-9]\d{0,2}( ?[x× ] ?[1-9]\d{0,3}){1,2}")
DATE = re.compile(r"(19|20)\d\d-\d\d-\d\d|\d\d-\d\d-(19|20)\d\d")
BANNER = re.compile(r"[-_]{2}.*[-_]{2}")
LINK = re.compile(r".*[:=?/].*")
# Other programs save a game in play as its numbers, with letters for hidden and flagged cells.
POSITION_ROW = re.compile(r"[0-8f]*[h?][0-8hf?]*")


def cells_of(line: Line) -> str:
    words = line.words
    if len(words) > 1 and all(map(DECIMAL.fullmatch, words)):
        return "".join(word[0] for word in words)
    return "".join(words)


def find_rows(lines: list[Line]) -> list[Line]:
    """The grid's lines, which are all as wide and hold only its symbols."""
    texts = [cells_of(line) for line in lines]
    clean = [cells for cells in texts if SYMBOLS.issuperset(cells) and not DATE.fullmatch(cells)]
    widths = Counter(map(len, clean))
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    if not width:
        raise _no_grid(lines)
    _check_one_board(lines)
    dashes = _safe_dashes([cells for cells in clean if len(cells) == width])

    found: list[int] = []
    for position, line in enumerate(lines):
        if _is_row(line, width, dashes, may_be_title=not found):
            found.append(position)
    if len(found) > 1 and _states_size(lines[found[0]], len(found) - 1, width):
        del found[0]
    rows = lines[found[0] : found[-1] + 1] if found else lines
    for line in rows:
        _check_symbols(line, dashes)
        _check_width(line, rows, width)
    _check_sides(rows, width)
    return rows


def _check_one_board(lines: list[Line]) -> None:
    """A stray blank line is forgiven, unless it parts grids of one height or of two widths."""
    rows = [line for line in lines if SYMBOLS.issuperset(cells_of(line))]
    if len(rows) < 2 * MIN_SIDE:
        return
    spacing = min(later.number - earlier.number for earlier, later in pairwise(rows))
    blocks = [[rows[0]]]
    for earlier, later in pairwise(rows):
        if later.number - earlier.number > spacing:
            blocks.append([])
        blocks[-1].append(later)
    grids = [block for block in blocks if len(block) >= MIN_SIDE]
    for upper, lower in pairwise(grids):
        between = lines[lines.index(upper[-1]) + 1 : lines.index(lower[0])]
        width = len(cells_of(upper[-1]))
        if between and any(_is_row(line, width, DASHES, may_be_title=True) for line in between):
            continue  # a row with a slip in it, which gets a message of its own
        if between or len(upper) == len(lower) or len(cells_of(lower[0])) != width:
            raise lower[0].error(
                Phrase("begins a second grid: the file holds two boards. Keep one.")
            )


def _safe_dashes(rows: list[str]) -> frozenset[str]:
    """The dashes that are cells. A grid may also be underlined, or headed as in --- x ---."""
    dashed = [cells for cells in rows if DASHES.intersection(cells)]
    if len(dashed) <= 2 and all(map(BANNER.fullmatch, dashed)):
        return frozenset()
    return DASHES.intersection("".join(cells for cells in dashed if not DASHES.issuperset(cells)))


def _no_grid(lines: list[Line]) -> InvalidBoard:
    first = lines[0]
    if len(lines) == 1 and LINK.fullmatch(cells_of(first)):
        return InvalidBoard(NO_BOARD)
    advice = NO_BOARD if len(lines) < MIN_SIDE else ADVICE
    for line in lines:
        if POSITION_ROW.fullmatch(cells_of(line)):
            return _position(line)
    return first.error(
        Phrase("holds {found!r}. {advice}", found=_strange(first) or cells_of(first), advice=advice)
    )


def _is_row(line: Line, width: int, dashes: frozenset[str], may_be_title: bool) -> bool:
    words, cells = line.words, cells_of(line)
    if DATE.fullmatch(cells):
        return False
    symbols = SYMBOLS - DASHES | dashes
    known = sum(symbol in symbols for symbol in cells)
    if len(cells) == width:
        return 2 * known >= width or not (may_be_title and _is_wording(cells))
    if SIZE.fullmatch(" ".join(words)) and not re.fullmatch(r"1( 1)*", " ".join(words)):
        return False
    if 2 * sum(word in symbols for word in words) > max(width, len(words)):
        return True  # however long the slip is, such as #REF! in a spreadsheet's cell
    if abs(len(cells) - width) <= 2 and not cells.isdigit():
        repeats_letters = cells.isalnum() and 2 * len(set(cells)) <= len(cells)
        if known == len(cells) or repeats_letters:
            return True
    return 3 * sum(symbol in EVERYDAY | dashes for symbol in cells) >= 2 * len(cells)


def _is_wording(text: str) -> bool:
    """Words use many letters, where a row in other symbols than ours repeats a few."""
    letters = [symbol for symbol in text if symbol.isalpha()]
    has_vowel = any(letter in "aeiouy" or not letter.isascii() for letter in letters)
    return has_vowel and len(set(letters)) >= min(max(len(letters) // 2 + 1, 3), 7)


def _states_size(line: Line, height: int, width: int) -> bool:
    """A title such as 10x4 can be as long as a row, and hold only symbols that a row may."""
    text = " ".join(line.words)
    sides = sorted(map(int, re.findall(r"\d+", text)[:2])) if SIZE.fullmatch(text) else []
    return sides == sorted((height, width))


def _strange(line: Line) -> str | None:
    return next((symbol for symbol in cells_of(line) if symbol not in SYMBOLS), None)


def _position(line: Line) -> InvalidBoard:
    return line.error(
        Phrase(
            "holds {found!r}. This looks like a position in play, which does not say where "
            "the mines are.",
            found=_strange(line),
        )
    )


def _check_symbols(line: Line, dashes: frozenset[str]) -> None:
    cells = cells_of(line)
    if POSITION_ROW.fullmatch(cells):
        raise _position(line)
    if strange := _strange(line):
        raise line.error(Phrase("holds {found!r}. {advice}", found=strange, advice=ADVICE))
    if "-1" in line.words:
        raise line.error(Phrase("holds {found!r}. {advice}", found="-1", advice=ADVICE))
    if (DASHES - dashes).intersection(cells):
        raise line.error(Phrase("could be a rule or a row. Remove it, or write its cells as '.'."))


def _check_width(line: Line, rows: list[Line], width: int) -> None:
    count = len(cells_of(line))
    if _gaps(line) != _gaps(rows[0]):
        culprit = max(line, rows[0], key=lambda each: len(_gaps(each)))
        raise culprit.error(Phrase("has an empty cell. {advice}", advice=ADVICE))
    if count != width:
        cause = Phrase("has {count} cells, but other rows have {width}.", count=count, width=width)
        if line is rows[-1] and count < width:
            cause = Phrase("{cause} The file may be cut.", cause=cause)
        raise line.error(cause)
    if 1 < sum(map(bool, line.fields)) < width:
        raise line.error(
            Phrase("has several symbols in one cell. Put each row on a line of its own.")
        )


def _check_sides(rows: list[Line], width: int) -> None:
    limits = Phrase("A board has {least} to {most} cells a side.", least=MIN_SIDE, most=MAX_SIDE)
    if not MIN_SIDE <= width <= MAX_SIDE:
        raise rows[0].error(Phrase("has {width} cells. {limits}", width=width, limits=limits))
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE].error(
            Phrase("is row {most}. {limits}", most=MAX_SIDE + 1, limits=limits)
        )
    if len(rows) < MIN_SIDE:
        raise rows[-1].error(
            Phrase("ends the board after row {count}. {limits}", count=len(rows), limits=limits)
        )


def _gaps(line: Line) -> list[int]:
    """The empty fields before the last cell. Those that every row has are only spare columns."""
    filled = [position for position, field in enumerate(line.fields) if field]
    return sorted(set(range(filled[-1])) - set(filled)) if len(filled) > 1 else []
