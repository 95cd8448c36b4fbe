"""From bytes to lines of words, whatever editor or spreadsheet saved them."""

import codecs
import re
import unicodedata
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import InvalidBoard

READABLE = Phrase("What can be read: a grid as text or CSV, MBF, RAWVF and .puz.")
NO_BOARD = Phrase(
    "This is no board file, though it may be a replay or a link from another program. {readable}",
    readable=READABLE,
)

# A board's own symbols are ASCII, so a title in another code page does no harm as one of these.
NARROW = ["utf_8", "cp1252", "latin_1"]
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# To name what a damaged file was. UTF-32's little-endian mark begins like UTF-16's.
MARKED_ENCODINGS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
BINARY_BYTE = re.compile(rb"[\x00-\x08]")
# Any bytes pass for UTF-16, but few of them then come out as plain characters.
MOSTLY_NOISE = 0.25
# The largest board as hexadecimal, with one byte a line, has fewer.
MAX_LINES = 25_000
# Word processors put in no-break spaces and ellipses.
PLAIN = re.compile(r"[\t\n\r -~\xa0…]+")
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
        return InvalidBoard(Phrase("Line {number} {cause}", number=self.number, cause=cause))


def decode(data: bytes) -> str | None:
    """The file's text, or None if it is binary."""
    # A grid is no language: the library would call it garbled, and rank its readings by chance.
    readings = from_bytes(data, cp_isolation=WIDE if 0 in data else NARROW, threshold=inf)
    text = max(map(str, readings), key=_plain_share, default="")
    is_noise = BINARY_BYTE.search(data) and _plain_share(text) < MOSTLY_NOISE
    return None if is_noise or BINARY_BYTE.search(text.encode()) else text


def _plain_share(text: str) -> float:
    """How much of the text could have been typed on a plain keyboard."""
    return sum(map(len, PLAIN.findall(text))) / max(len(text), 1)


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything, if only delimiters, numbered as an editor numbers them."""
    # NFKC undoes autocorrection, such as three dots turned into an ellipsis.
    plain = WRAPPING.sub("", unicodedata.normalize("NFKC", text)).lower()
    if len(list(filter(None, plain.splitlines()))) > MAX_LINES:
        raise InvalidBoard(
            Phrase("The file has over {most:,} lines, which no board needs.", most=MAX_LINES)
        )
    lines = (
        Line(number, [field.strip() for field in DELIMITER.split(line)])
        for number, line in enumerate(plain.splitlines(), start=1)
    )
    return [line for line in lines if any(line.fields) or len(line.fields) > 1]


def filled(lines: list[Line]) -> list[Line]:
    return [line for line in lines if any(line.fields)]
