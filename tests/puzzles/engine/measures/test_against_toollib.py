"""ms-toollib is the tool that the community measures with."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from random import Random

import ms_toollib
import pytest

from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.measures.evf import Heading, NoEvf, write_evf
from puzzles.engine.measures.figures import figures_of
from puzzles.engine.measures.metrics import islands, openings, zini
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import VARIANTS

CLASSIC = VARIANTS["classic"]
SIZES = [(8, 8, 10), (9, 9, 10), (16, 16, 40), (16, 30, 99)]
BEGAN = datetime(2030, 5, 6, 12, tzinfo=UTC)
HEADING = Heading("Zoë", BEGAN, BEGAN.replace(minute=5), 1000)


def random_board(random, rows, cols, mines):
    grid = Grid.of(rows, cols)
    return Board(grid, lay_mines(grid, mines, 0, random))


def numbers(board):
    def number(index):
        return -1 if board.mines >> index & 1 else board.number(index)

    grid = board.geometry
    return [
        [number(row * grid.stride + col) for col in range(grid.cols)] for row in range(grid.rows)
    ]


def untidy_game(board, random, desktop_moves):
    """A game with wasted clicks, wrong flags and rash chords, which is won or lost."""
    play, grid = Play(CLASSIC, board), board.geometry
    marks = [Action.FLAG] if desktop_moves else [Action.FLAG, Action.QUESTION, Action.CLEAR]
    moves = []
    while not play.is_over:
        action = Action.REVEAL
        if moves:
            action = random.choice([Action.REVEAL, Action.CHORD, Action.CHORD, *marks])
        cell = random.choice(grid.cells(grid.all))
        shut = grid.cells(board.safe & ~play.opened)
        if action is Action.REVEAL and (not moves or random.random() < 0.99):
            cell = random.choice(shut)
        elif action is Action.FLAG and random.random() < 0.9:
            cell = random.choice(grid.cells(board.mines))
        if action is Action.FLAG and desktop_moves and grid.bit(cell) & play.flags:
            action = Action.CLEAR
        if action is Action.REVEAL and grid.bit(cell) & play.flags and random.random() < 0.5:
            action = Action.CLEAR
        # It ignores a chord on a zero, and counts an opening that flags once split as solved early.
        if action is not Action.REVEAL and desktop_moves and grid.bit(cell) & board.zeros:
            continue
        moves.append(Move(action, cell, 130 * len(moves)))
        play.apply(moves[-1])
    return play, moves


def read_back(board, moves, time_ms):
    file = write_evf(Play(CLASSIC, board), moves, HEADING._replace(time_ms=time_ms))
    video = ms_toollib.EvfVideo(raw_data=list(file))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return video


def test_openings_islands_and_zini_agree_on_a_thousand_boards():
    random = Random(0)
    for number in range(1000):
        rows, cols = random.randint(4, 16), random.randint(4, 16)
        size = rows, cols, random.randint(1, rows * cols // 2)
        board = random_board(random, *(random.choice(SIZES) if number % 2 else size))
        theirs = ms_toollib.Board(numbers(board))
        ours = len(list(openings(board))), islands(board), zini(board)
        assert ours == (theirs.op, theirs.isl, theirs.zini), board.text


@pytest.mark.parametrize("size", SIZES[:3], ids=str)
def test_a_replay_has_the_same_figures_there(size):
    random = Random(1)
    outcomes = set()
    for _ in range(15):
        board = random_board(random, *size)
        play, moves = untidy_game(board, random, desktop_moves=True)
        time_ms = moves[-1].at_ms + random.choice([40, 300, 70_000])
        ours = figures_of(Play(CLASSIC, board), moves, time_ms)
        video = read_back(board, moves, time_ms)
        outcomes.add(play.status)
        assert (video.board, video.player_identifier) == (numbers(board), "Zoë")
        assert (video.rtime_ms, video.is_completed) == (time_ms, play.status == "won")
        assert video.start_time == BEGAN.timestamp() * 1e6
        assert (video.left, video.right, video.double) == (ours.reveals, ours.flags, ours.chords)
        assert video.cl - video.ce == ours.wasted
        theirs = video.ioe, video.thrp, video.corr, video.rqp, video.stnb
        assert theirs == pytest.approx(
            (ours.ioe, ours.throughput, ours.correctness, ours.rqp or 0, ours.stnb or 0)
        )
        assert 1000 * video.etime == pytest.approx(ours.estimated_ms or 0, abs=1)
    assert outcomes == {"won", "lost"}


def test_moves_that_desktop_programs_lack_still_leave_the_same_position_there():
    random = Random(2)
    for _ in range(60):
        board = random_board(random, 7, 9, 6)
        play, moves = untidy_game(board, random, desktop_moves=False)
        video = read_back(board, moves, moves[-1].at_ms + 1)
        shown = {
            (row, col)
            for row, line in enumerate(video.game_board)
            for col, value in enumerate(line)
            if value <= 8
        }
        assert shown == set(board.geometry.cells(play.opened & board.safe))


READER = """if True:
    import json, sys, ms_toollib
    for line in sys.stdin:
        video = ms_toollib.EvfVideo(raw_data=list(bytes.fromhex(line)))
        video.parse()
        video.analyse()
        video.current_time = 1e9
        print(json.dumps({name: getattr(video, name) for name in sys.argv[1:]}))
"""


def read_apart(files, *names):
    """In a child process, since a file that it cannot follow aborts the reader."""
    lines = "".join(f"{file.hex()}\n" for file in files)
    out = subprocess.check_output([sys.executable, "-c", READER, *names], input=lines, text=True)
    return [json.loads(line) for line in out.splitlines()]


SMALL = Board.from_text("*....\n.....\n.....\n....*")
SWEEP = [Move(Action.REVEAL, Cell(0, 1)), Move(Action.REVEAL, Cell(0, 4))]


def test_every_field_of_the_header_is_read_as_it_was_meant():
    expected = {
        **{"row": 4, "column": 5, "mine_num": 2, "pix_size": 16, "bbbv": 1, "rtime_ms": 1000},
        **{"is_completed": True, "country": "XX"},
        **{"software": "Surefoot", "player_identifier": "Zoë", "race_identifier": ""},
        "start_time": BEGAN.timestamp() * 1e6,
        "end_time": (BEGAN.timestamp() + 300) * 1e6,
    }
    file = write_evf(Play(CLASSIC, SMALL), SWEEP, HEADING)
    assert read_apart([file], *expected) == [expected]
    # The reader works out "official" and "fair" for itself, so those are read from the bytes.
    assert list(file[:3]) == [4, 0b1001_0000, 0b1000_0000]


def test_the_mode_claims_no_rule_that_the_game_did_not_have():
    modes = {("classic", False): 0, ("classic", True): 1, ("noguess", False): 5}
    modes |= {("noguess", True): 1, ("tametsi", False): 65535, ("tametsi", True): 65535}
    files = [
        write_evf(Play(VARIANTS[name], SMALL), SWEEP, HEADING._replace(is_known_board=known))
        for name, known in modes
    ]
    assert [each["mode"] for each in read_apart(files, "mode")] == list(modes.values())


def test_any_moves_before_the_first_reveal_are_read_and_only_a_right_flag_ends_no_flags():
    random, files = Random(3), []
    for _ in range(300):
        play, moves = Play(CLASSIC, SMALL), []
        while not play.is_over:
            action = random.choice(CLASSIC.actions)
            moves.append(Move(action, Cell(random.randrange(2), random.randrange(5)), len(moves)))
            play.apply(moves[-1])
            if len(moves) > 8 and play.opened:
                break
        files.append(write_evf(Play(CLASSIC, SMALL), moves, HEADING))
    no_flags = [bool(file[1] & 0x10) for file in files]
    assert no_flags == [each["rce"] == 0 for each in read_apart(files, "rce")]
    assert set(no_flags) == {True, False}


def test_a_game_that_the_format_cannot_hold_is_refused():
    board = random_board(Random(0), 7, 7, 10)
    with pytest.raises(NoEvf, match="over 49 days"):
        write_evf(Play(CLASSIC, board), [], HEADING._replace(time_ms=2**32))
    with pytest.raises(NoEvf, match="every cell shut"):
        write_evf(Play(VARIANTS["tentaizu"], board), [], HEADING)
