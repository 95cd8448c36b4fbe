"""From bytes to lines of words, whatever editor or spreadsheet saved them."""

import re
import unicodedata
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

from puzzles.engine.board import InvalidBoard

NO_BOARD = (
    "This is no board file, though it may be a replay or a link from another program. "
    "What can be read: a grid as text or CSV, MBF, RAWVF and .puz."
)

# A board's own symbols are ASCII, so a title in another code page does no harm as one of these.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
PLAIN = re.compile(r"[\s!-~]+")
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


def decode(data: bytes) -> str:
    # A grid is no language: the library would call it garbled, and rank its readings by chance.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=inf)
    return max(map(str, readings), key=plain_share, default="")


def plain_share(text: str) -> float:
    """How much of the text could have been typed on a plain keyboard."""
    return sum(map(len, PLAIN.findall(text))) / max(len(text), 1)


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything, numbered as an editor numbers them."""
    # NFKC undoes autocorrection, such as three dots turned into an ellipsis.
    plain = WRAPPING.sub("", unicodedata.normalize("NFKC", text)).lower()
    lines = (
        Line(number, [field.strip() for field in DELIMITER.split(line)])
        for number, line in enumerate(plain.splitlines(), start=1)
    )
    return [line for line in lines if any(line.fields)]
