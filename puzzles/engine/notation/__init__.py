"""Board files: MBF, RAWVF, .puz, and text grids as people type or save them."""

from puzzles.engine.notation.lines import (
    MARKED_ENCODINGS,
    NO_BOARD,
    READABLE,
    decode,
    filled,
    split_lines,
)
from puzzles.engine.notation.mbf import (
    begins_as_mbf,
    is_hexadecimal,
    is_whole_mbf,
    read_hexadecimal,
    read_mbf,
    write_mbf,
)
from puzzles.engine.notation.puz.level import PuzLevel
from puzzles.engine.notation.puz.reading import MAX_PUZ_BYTES, is_puz, read_puz
from puzzles.engine.notation.puz.writing import write_puz
from puzzles.engine.notation.rawvf import read_rawvf
from puzzles.engine.notation.text import read_text, write_text
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board, InvalidBoard

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_PUZ_BYTES",
    "PuzLevel",
    "is_puz",
    "read_board",
    "read_puz",
    "write_mbf",
    "write_puz",
    "write_text",
]

# The largest board fits even as hexadecimal in UTF-16.
MAX_FILE_BYTES = 256 * 1024
# A replay's events may run on for megabytes, but its board comes within this.
REPLAY_HEAD_BYTES = 32 * 1024

FOREIGN_FILES = {
    b"PK\x03\x04": Phrase("a spreadsheet or an archive"),
    b"\xd0\xcf\x11\xe0": Phrase("a spreadsheet or a document"),
    b"\x1f\x8b\x08": Phrase("an archive"),
    b"\x89PNG": Phrase("an image"),
    b"\xff\xd8\xff": Phrase("an image"),
    b"%PDF": Phrase("a PDF"),
    b"{\\rtf": Phrase("rich text"),
}


def read_board(data: bytes) -> Board:
    """The layout in a file of any known form, and its clues if it shows some; never a start.

    Raises InvalidBoard, naming the line and the cause.
    """
    if is_puz(data):
        return read_puz(data).board
    if len(data) > MAX_FILE_BYTES:
        head = decode(data[:REPLAY_HEAD_BYTES]) or ""
        if "board" in head.lower() and (board := read_rawvf(filled(split_lines(head)))):
            return board
        raise InvalidBoard(
            Phrase("The file is too large: the limit is {most} KB.", most=MAX_FILE_BYTES // 1024)
        )
    if is_whole_mbf(data):
        return read_mbf(data)
    for signature, name in FOREIGN_FILES.items():
        if data.startswith(signature):
            raise InvalidBoard(
                Phrase("The file is {name}. Save the board as plain text, CSV or MBF.", name=name)
            )
    text = decode(data)
    if text is None:
        return _read_binary(data)
    all_lines = split_lines(text)
    lines = filled(all_lines)
    if not lines:
        raise InvalidBoard(Phrase("The file is empty."))
    if any(line.words[:2] == ["hexcells", "level"] and len(line.words) == 3 for line in lines):
        raise InvalidBoard(Phrase("The file is a Hexcells level. {readable}", readable=READABLE))
    if board := read_rawvf(lines):
        return board
    return read_hexadecimal(lines) if is_hexadecimal(lines) else read_text(all_lines)


def _read_binary(data: bytes) -> Board:
    for mark, encoding in MARKED_ENCODINGS.items():
        if data.startswith(mark):
            last = data.rstrip(b"\0\n").count(b"\n") + 1
            raise InvalidBoard(
                Phrase(
                    "Line {last} is not valid {encoding}: the file is cut or damaged.",
                    last=last,
                    encoding=encoding.upper(),
                )
            )
    if not begins_as_mbf(data):
        raise InvalidBoard(NO_BOARD)
    return read_mbf(data)
