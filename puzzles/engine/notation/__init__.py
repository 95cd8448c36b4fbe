"""Board files: MBF, binary or as hexadecimal, and text grids as people type or save them."""

from puzzles.engine.board import Board, InvalidBoard
from puzzles.engine.notation.lines import decode, split_lines
from puzzles.engine.notation.mbf import (
    is_hexadecimal,
    is_whole_mbf,
    read_hexadecimal,
    read_mbf,
    write_mbf,
)
from puzzles.engine.notation.text import read_text, write_text

__all__ = ["MAX_FILE_BYTES", "read_board", "write_mbf", "write_text"]

# The largest board fits even as hexadecimal in UTF-16.
MAX_FILE_BYTES = 256 * 1024

FOREIGN_FILES = {
    b"PK\x03\x04": "a spreadsheet or an archive",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    b"\x1f\x8b\x08": "an archive",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


def read_board(data: bytes) -> Board:
    """The layout in a file of any known form, and its clues if it shows some; never a start.

    Raises InvalidBoard, naming the line and the cause.
    """
    if len(data) > MAX_FILE_BYTES:
        raise InvalidBoard(f"The file is too large: the limit is {MAX_FILE_BYTES // 1024} KB.")
    if is_whole_mbf(data):
        return read_mbf(data)
    for signature, name in FOREIGN_FILES.items():
        if data.startswith(signature):
            raise InvalidBoard(f"The file is {name}. Save the board as plain text, CSV or MBF.")
    text = decode(data)
    if text is None:
        return read_mbf(data)
    lines = split_lines(text)
    if not lines:
        raise InvalidBoard("The file is empty.")
    return read_hexadecimal(lines) if is_hexadecimal(lines) else read_text(lines)
