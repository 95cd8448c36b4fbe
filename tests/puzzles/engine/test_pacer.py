from random import Random
from statistics import median

import pytest

from puzzles.engine.coach.guesses import guessed_cells
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.pacer import NEWCOMERS_PACE, pace_of, pacer_moves, par_ms
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade, Stalls
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.engine.variants import VARIANTS, Kind

CLASSIC = VARIANTS["classic"]


def played(variant, board, moves):
    play = Play(variant, board)
    for move in moves:
        assert not play.is_over
        play.apply(move)
    return play


def board_of(variant, grade):
    return generate(Kind(variant, variant.levels[0], grade), Random(1)).board


@pytest.mark.parametrize("name", ["noguess", "tametsi", "tentaizu", "tessera"])
def test_the_pacer_wins_a_proved_board_without_a_guess(name):
    variant = VARIANTS[name]
    board = board_of(variant, Grade.MEDIUM)
    moves = pacer_moves(variant, board, 30_000, Random(1))
    assert played(variant, board, moves).status is PlayStatus.WON
    assert guessed_cells(Play(variant, board), moves, 10_000_000) == 0
    times = [move.at_ms for move in moves]
    assert times[0] > 0
    assert times == sorted(times)


def test_the_pacer_is_faster_than_the_usual_time_about_half_the_time():
    variant = VARIANTS["noguess"]
    board, random = board_of(variant, Grade.EASY), Random(2)
    times = [pacer_moves(variant, board, 20_000, random)[-1].at_ms for _ in range(100)]
    assert 40 <= sum(time < 20_000 for time in times) <= 60
    assert median(times) == pytest.approx(20_000, rel=0.05)


def test_the_pacer_does_not_know_the_side_of_a_coin_flip():
    rows = [["*.", ".."], ["..", "*."]]
    outcomes = set()
    for top, bottom in rows:
        board = Board.from_text(f"{top}....\n{bottom}....", Cell(0, 5))
        outcomes.add(played(CLASSIC, board, pacer_moves(CLASSIC, board, 5000, Random(1))).status)
    assert outcomes == {PlayStatus.WON, PlayStatus.LOST}


def test_par_grows_with_clicks_and_with_thought():
    assert par_ms(CLASSIC, 170, None) == 134_000
    easy, medium, hard = (
        par_ms(VARIANTS["tametsi"], 60, stalls) for stalls in (Stalls(), Stalls(4), Stalls(4, 2))
    )
    assert (easy, medium, hard) == (46_000, 57_000, 77_000)


def test_one_slow_win_does_not_set_a_pace():
    assert pace_of([(15, 10), (30, 20), (900, 10)]) == 1.5
    assert pace_of([]) == NEWCOMERS_PACE
