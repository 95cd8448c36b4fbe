"""From bytes to lines of words, whatever editor or spreadsheet saved them."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from puzzles.engine.board import InvalidBoard

# UTF-32's little-endian mark begins like UTF-16's, so it is tried first.
MARKED_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
BINARY_BYTE = re.compile(rb"[\x00-\x08]")
DELIMITER = re.compile(r"[,;\t|]")
# Quotes, brackets, and marks that an editor does not show.
WRAPPING = re.compile(r"[\"'`\u2018\u2019\u201c\u201d\[\]\u200b-\u200f\u2060\ufeff\x1a]")


class Line(NamedTuple):
    number: int
    fields: list[str]  # in lower case; a line without delimiters is one field

    @property
    def words(self) -> list[str]:
        return " ".join(self.fields).split()

    def error(self, cause: str) -> InvalidBoard:
        return InvalidBoard(f"Line {self.number} {cause}")


def decode(data: bytes) -> str | None:
    """The file's text, or None if it is binary."""
    if encoding := _declared_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            number = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise InvalidBoard(
                f"Line {number} is not valid {encoding.upper()}: the file is cut or damaged."
            ) from None
    if BINARY_BYTE.search(data):
        return None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything, numbered as an editor numbers them."""
    # NFKC undoes autocorrection, such as three dots turned into an ellipsis.
    plain = WRAPPING.sub("", unicodedata.normalize("NFKC", text)).lower()
    lines = (
        Line(number, [field.strip() for field in DELIMITER.split(line)])
        for number, line in enumerate(plain.splitlines(), start=1)
    )
    return [line for line in lines if any(line.fields)]


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKED_ENCODINGS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if len(high_bytes) >= 8 and high_bytes.count(0) > 0.9 * len(high_bytes):
            return encoding
    return None
