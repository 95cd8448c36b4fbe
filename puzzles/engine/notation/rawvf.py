"""RAWVF, a replay as text: a header of `Name: value` lines, the board, and then the events."""

import re
from itertools import takewhile

from puzzles.engine.notation.lines import Line
from puzzles.engine.notation.text import read_text
from puzzles.engine.phrases import Phrase
from puzzles.engine.rules.board import Board

SETTING = re.compile(r"(width|height|mines) ?: ?(\d{1,5})(?:\.0+)?")
# Events follow their own heading or, without one, begin with a time.
AFTER_BOARD = re.compile(r"events ?:.*|-?\d+[. ]\d+ [a-z]{2}.*")


def read_rawvf(lines: list[Line]) -> Board | None:
    """The board under `Board:`, or None unless the lines begin as RAWVF does."""
    header = list(takewhile(lambda line: "".join(line.words) != "board:", lines))
    matches = (SETTING.fullmatch(" ".join(line.words)) for line in header)
    stated = {match[1]: int(match[2]) for match in matches if match}
    if len(header) == len(lines) or not {"width", "height"} <= stated.keys():
        return None
    heading, *rest = lines[len(header) :]
    rows = list(takewhile(lambda line: not AFTER_BOARD.fullmatch(" ".join(line.words)), rest))
    if not rows:
        raise heading.error(Phrase("has no board under it. The file may be cut."))
    board = read_text(rows)
    found = {"width": board.geometry.cols, "height": board.geometry.rows, "mines": board.mine_count}
    for name, value in stated.items():
        if found[name] != value:
            raise heading.error(
                Phrase(
                    "begins a board that disagrees with the header: '{name}' is {value} "
                    "there, and {found} here.",
                    name=name.capitalize(),
                    value=value,
                    found=found[name],
                )
            )
    return board
