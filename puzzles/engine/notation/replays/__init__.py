"""Desktop replays: AVF, RMV, MVF, EVF and RAWVF. Only the board and the clicks are read."""

import json
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from puzzles.engine.geometry.grid import Cell
from puzzles.engine.notation.lines import decode, split_lines
from puzzles.engine.notation.rawvf import read_rawvf
from puzzles.engine.notation.replays.mouse import Event, Habits, moves_of
from puzzles.engine.phrases import Phrase, phrase_of
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.rules.ruleset import Ruleset

PARSER = Path(__file__).with_name("parser_process.py")
# The parser's own limit is on processor time. This one is for a machine that gives it none.
WAIT_SECONDS = 20
MAX_MOVES = 10_000
MAX_GAME_MS = 24 * 3600 * 1000

READABLE = Phrase("What can be read: AVF, RMV, EVF, RAWVF, and the MVF of Minesweeper Clone 0.97.")
MVF_START = b"\x11Minesweeper Clone"
MVF_READABLE = MVF_START + b"\x092004-2005"
EVF_VERSIONS = range(5)
EVENT_NAMES = {"lc", "lr", "rc", "rr", "mc", "mr", "cc", "sc", "pf", "l", "r", "m"}

# A time, the event, perhaps a column and a row, and then pixels. Programs count columns from 0 or
# from 1, so only the pixels are read.
RAWVF_EVENT = re.compile(
    r"^(-?\d{1,6}[.,]\d{1,6})[ \t]+([lrm][cr]|sc)[\d \t-]{0,20}\((-?\d{1,6}) +(-?\d{1,6})\)",
    re.MULTILINE,
)
RAWVF_SETTING = re.compile(r"^(\w+) ?: ?(\w+)", re.MULTILINE)
RAWVF_HEAD = 32 * 1024


class UnreadableReplay(ValueError):
    """The message names the cause, in words fit for a player."""


class Replay(NamedTuple):
    play: Play  # as the game ended
    moves: list[Move]  # timed from the first reveal


def read_replay(data: bytes, variant: Ruleset) -> Replay:
    try:
        board, events, habits = _read(data)
    except InvalidBoard as error:
        raise UnreadableReplay(phrase_of(error)) from None
    play = Play(variant, board)
    moves, began, now = [], None, 0
    for move in islice(moves_of(play, events, habits), MAX_MOVES + 1):
        if began is None and move.action is Action.REVEAL and play.opened:
            began = move.at_ms
        if began is not None:
            now = max(now, (move.at_ms or 0) - began)
        moves.append(move._replace(at_ms=now))
    if began is None:
        raise UnreadableReplay(Phrase("No cell is opened in this replay. The file may be cut."))
    if len(moves) > MAX_MOVES or now > MAX_GAME_MS:
        raise UnreadableReplay(
            Phrase("A replay may have at most {most:,} clicks, and last a day.", most=MAX_MOVES)
        )
    return Replay(play, moves)


def _read(data: bytes) -> tuple[Board, list[Event], Habits]:
    if not data:
        raise UnreadableReplay(Phrase("The file is empty."))
    if data.startswith(b"*rmv"):
        return _parse("rmv", data)
    if data.startswith(MVF_READABLE):
        return _parse("mvf", data)
    if data.startswith(MVF_START):
        raise UnreadableReplay(
            Phrase(
                "This MVF is from another version of Minesweeper Clone. Only the MVF of "
                "version 0.97 can be read."
            )
        )
    if re.search(rb"board *:", data[:RAWVF_HEAD].replace(b"\0", b""), re.IGNORECASE):
        return _read_rawvf(decode(data) or "")
    return _parse("evf" if data[0] in EVF_VERSIONS else "avf", data)


def _parse(kind: str, data: bytes) -> tuple[Board, list[Event], Habits]:
    try:
        # When the library aborts, it leaves a log in its working folder.
        with TemporaryDirectory() as folder:
            done = subprocess.run(
                [sys.executable, "-I", str(PARSER), kind],
                input=data,
                capture_output=True,
                cwd=folder,
                env={},
                timeout=WAIT_SECONDS,
                check=True,
            )
        parsed = json.loads(done.stdout)
    except (subprocess.SubprocessError, ValueError):
        raise UnreadableReplay(
            Phrase("The file is damaged or cut, or is no replay. {readable}", readable=READABLE)
        ) from None
    events = [
        Event(at_ms, name, Cell(row, col))
        for at_ms, name, row, col in parsed["events"]
        if name in EVENT_NAMES
    ]
    return Board.from_layout(parsed["layout"]), events, Habits()


def _read_rawvf(text: str) -> tuple[Board, list[Event], Habits]:
    text = "\n".join(line.strip() for line in text.lower().splitlines())
    board = read_rawvf(split_lines(text[:RAWVF_HEAD]))
    if board is None:
        raise UnreadableReplay(Phrase("The file is no replay. {readable}", readable=READABLE))
    settings = dict(RAWVF_SETTING.findall(text[:RAWVF_HEAD]))
    size = settings.get("squaresize", "")
    pixels = (int(size[:4]) if size.isdecimal() else 0) or 16
    events = []
    for seconds, name, x, y in RAWVF_EVENT.findall(text):
        at_ms = round(1000 * float(seconds.replace(",", ".")))
        events.append(Event(at_ms, name, Cell(int(y) // pixels, int(x) // pixels)))
    marks = "on" in (settings.get("marks"), settings.get("questionmarks"))
    return (
        Board(board.geometry, board.mines),
        events,
        Habits(marks, settings.get("superclick") == "on"),
    )
