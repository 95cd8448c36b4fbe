from functools import cache

import pytest

from games.fairplay.clicks import Effort, clicks_of
from games.fairplay.signs import THOUGHT_POINTS, Signal, is_suspect, signals_of
from harness.scripted_games import PEOPLE, SCRIPTS, as_received, reader, scripted_game, tapper
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import VARIANTS

LINKS = [(0, True), (200, True), (200, False)]


@cache
def game_of(style, seed=100):
    return scripted_game(style, 16, 16, 40, seed)


def clicks(board, batches):
    return list(clicks_of(Play(VARIANTS["classic"], board), batches))


def signals(board, batches):
    return {signal.name: signal for signal in signals_of(clicks(board, batches))}


def suspect(board, batches):
    return is_suspect(signals(board, batches).values())


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("style", SCRIPTS + PEOPLE)
def test_scripts_are_suspect_and_careful_people_are_not_over_any_link(style, link):
    games = [game_of(style, seed) for seed in range(100, 105)]
    verdicts = {suspect(board, as_received(moves, *link)) for board, moves in games}
    assert verdicts == {style in SCRIPTS}


def test_stamps_that_the_servers_clock_belies_are_not_believed():
    board, moves = game_of(tapper)
    one_a_second = [(1000 * place, [move]) for place, move in enumerate(moves)]
    assert {click.gap_ms for click in clicks(board, one_a_second)[10:]} == {1000}
    assert suspect(board, one_a_second)


def test_a_game_sent_in_one_batch_is_judged_without_its_times():
    board, moves = game_of(reader)
    at_once = [(0, moves[:1]), (600_000, moves[1:])]
    assert "travel" not in signals(board, at_once)
    assert suspect(board, at_once)


@pytest.mark.parametrize("requests", [1, 2])
def test_a_persons_own_clicks_are_suspect_if_the_whole_solution_comes_at_once(requests):
    board, moves = game_of(tapper)
    size = len(moves) // requests + 1
    parts = [moves[first : first + size] for first in range(1, len(moves), size)]
    found = signals(board, [(0, moves[:1]), *((part[-1][3], part) for part in parts)])
    assert is_suspect([found["bulk"], Signal("thought", 1, -THOUGHT_POINTS, "At its kindest.")])


def test_two_thumbs_that_take_turns_are_not_taken_for_a_leaping_mouse():
    board = Board.from_text("\n".join(["." * 30, "*" * 30, "." * 30]))
    left, right, at_ms, moves = 0, 29, 0, []
    for step in (1, 3, 1, 2, 1, 3, 1, 2):
        left, right = left + step, right - step
        for col in (left, right):
            at_ms += 150 * step + col
            moves.append(["reveal", 0, col, at_ms])
    assert signals(board, as_received(moves, 0))["travel"].value > 0.8


@pytest.mark.parametrize(
    ("cell", "step", "wasted"),
    [((1, 2), Effort.MEDIUM, False), ((0, 0), Effort.BEYOND, False), ((3, 0), None, True)],
)
def test_a_click_is_graded_by_what_the_screen_proved(cell, step, wasted):
    # The third row shows 1 1 1 1 1, and a 1-1 from either wall proves the cell above its middle.
    board = Board.from_text("\n".join(["..*..", ".*..*", ".....", "....."]))
    first, second = (0, [["reveal", 3, 2, None]]), (400, [["reveal", *cell, None]])
    click = clicks(board, [first, second])[1]
    assert (click.step, click.wasted, click.gap_ms) == (step, wasted, 400)


def test_knowing_the_mines_shows_as_luck():
    board, _ = game_of(reader)
    play, moves = Play(VARIANTS["classic"], board), []
    for cell in sorted(board.geometry.cells(board.safe), key=lambda cell: cell.col * 7 % 16):
        moves.append(["reveal", *cell, 300 * len(moves)])
    found = list(clicks_of(play, as_received(moves, 0)))
    assert Effort.BEYOND in {click.step for click in found}
    assert {each.name: each for each in signals_of(found)}["luck"].points > 0


def test_a_game_of_a_few_clicks_shows_nothing():
    board, moves = game_of(reader)
    assert signals(board, as_received(moves[:4], 0)) == {}


def test_marks_before_the_clock_starts_do_not_hide_a_script():
    board, moves = game_of(reader)
    padding = [(0, [["flag", 0, 0, 0], ["clear", 0, 0, 0]] * 1500)]
    batches = as_received(moves, 0)
    assert signals(board, padding + batches) == signals(board, batches)
