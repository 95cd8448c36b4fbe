"""What people do to a grid in a spreadsheet: label its lines, and leave its safe cells empty."""

from collections.abc import Iterator
from string import ascii_lowercase

from puzzles.engine.notation.lines import Line, filled
from puzzles.engine.notation.rows import DECIMAL, SYMBOLS
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import MAX_SIDE, MIN_SIDE, SAFE
from puzzles.engine.variants.tentaizu import STANDARD

LABELS = (
    [str(number) for number in range(MAX_SIDE)],
    [str(number + 1) for number in range(MAX_SIDE)],
    [first + second for first in ("", *"abc") for second in ascii_lowercase],
)
MARGIN_ADVICE = Phrase(
    "could be a margin or safe cells. Remove it, or put '.' in one of its cells."
)


def tidy(lines: list[Line], has_clues: bool, *, strip_row_labels: bool) -> list[Line]:
    """The same grid as one would type it, with no labels and with a symbol in every cell."""
    headings = [line for line in lines if _labelled_columns(line)]
    rows = [line for line in lines if line not in headings]
    labelled = _without_row_labels(rows) if strip_row_labels else {}
    rows = [labelled.get(line.number, line) for line in rows]
    width = _labelled_columns(headings[0]) if headings else 0
    complete = _with_safe_cells(rows, has_clues, sorted(labelled), width)
    return [complete.get(line.number, line) for line in rows]


def has_column_labels(lines: list[Line]) -> bool:
    return any(map(_labelled_columns, lines))


def _labelled_columns(line: Line) -> int:
    """How many columns a line of labels names. A row of clues may count up too, but not far."""
    words = line.words
    for labels in (words, words[1:]):
        if len(labels) >= MIN_SIDE and any(labels == each[: len(labels)] for each in LABELS):
            has_corner = labels is not words and words[0] not in SYMBOLS
            if labels is words or has_corner:
                return len(labels)
    return 0


def _without_row_labels(lines: list[Line]) -> dict[int, Line]:
    """The lines that begin or end with a run of labels, by their numbers, less those labels."""
    found: dict[int, Line] = {}
    for side in (0, -1):
        current = filled([found.get(line.number, line) for line in lines])
        run = max(_runs(current, side), key=len, default=[])
        if len(run) >= MIN_SIDE:
            found |= {line.number: _without_end(line, side) for line in run}
    return found


def _runs(lines: list[Line], side: int) -> Iterator[list[Line]]:
    ends = [line.words[side].rstrip(":") for line in lines]
    for labels in LABELS:
        for first in (at for at, end in enumerate(ends) if end == labels[0]):
            pairs = enumerate(zip(ends[first : first + len(labels)], labels, strict=False))
            length = next((at for at, (end, label) in pairs if end != label), len(labels))
            yield lines[first : first + length]


def _without_end(line: Line, side: int) -> Line:
    if len(line.fields) == 1:
        return line._replace(fields=[" ".join(line.words[:-1] if side else line.words[1:])])
    at = [position for position, field in enumerate(line.fields) if field][side]
    return line._replace(fields=line.fields[:at] if side else line.fields[at + 1 :])


def _with_safe_cells(
    lines: list[Line], has_clues: bool, labelled: list[int], labelled_width: int
) -> dict[int, Line]:
    """The rows of a grid whose safe cells are mostly empty, by their numbers; else nothing."""
    of_cells = [line for line in lines if all(map(_is_cell, filter(None, line.fields)))]
    marked = [line for line in of_cells if any(line.fields)]
    if not marked:
        return {}
    first, last = (labelled[0], labelled[-1]) if labelled else (marked[0].number, marked[-1].number)
    rows = [line for line in lines if first <= line.number <= last]
    used = sorted({at for line in marked for at, field in enumerate(line.fields) if field})
    cells = [field for line in marked for field in _padded(line, used[-1] + 1)[used[0] :]]
    written = sum(field[:1] in (".", "-", "_", "." if has_clues else "0") for field in cells)
    has_ragged_rows = len({tuple(map(bool, line.fields)) for line in marked}) > 1
    if cells.count("") <= written or not (has_ragged_rows or labelled):
        return {}

    width = labelled_width or max(len(line.fields) for line in rows)
    margins = [] if labelled else [line for line in of_cells if line not in rows]
    left = 0
    if has_clues and not labelled:
        # A Tentaizu's size is known, which tells its empty lines from margins.
        if len(rows) + len(margins) == STANDARD.rows:
            rows = sorted(rows + margins)
        if len(rows) == STANDARD.rows:
            margins = []
        if used[-1] - used[0] + 1 == STANDARD.cols:
            left, width = used[0], used[-1] + 1
    if margins:
        raise margins[0].error(
            Phrase(
                "is an empty row at the grid's edge, which {margin_advice}",
                margin_advice=MARGIN_ADVICE,
            )
        )
    is_width_known = labelled_width or (has_clues and width - left == STANDARD.cols)
    if not is_width_known and (used[0], used[-1]) != (0, width - 1):
        raise rows[0].error(
            Phrase(
                "has an empty column at the grid's edge, which {margin_advice}",
                margin_advice=MARGIN_ADVICE,
            )
        )
    if used[-1] >= width:
        raise rows[0].error(
            Phrase("begins a grid that is wider than its {width} column labels.", width=width)
        )
    return {
        line.number: line._replace(fields=[each or SAFE for each in _padded(line, width)[left:]])
        for line in rows
    }


def _is_cell(field: str) -> bool:
    return field in SYMBOLS or bool(DECIMAL.fullmatch(field))


def _padded(line: Line, width: int) -> list[str]:
    return (line.fields + [""] * width)[:width]
