"""The coach on boards that have no rows: polygons, holes, groups that overlap, and blanks."""

import re
from random import Random

import pytest

from harness.hint_player import follow_hints, moves_for
from puzzles.engine.coach.counting import chains_of
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.probability import exact_chances
from puzzles.engine.coach.results import MoveVerdict, Technique
from puzzles.engine.coach.review import review_game
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.geometry.shape import Shape, Tile
from puzzles.engine.notation.sketch import sketch
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import constraints_of
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.engine.solver import Budget
from puzzles.engine.variants import SLOW_KINDS
from puzzles.wording import document
from tests.puzzles.engine.coach.positions import (
    TESSERA,
    cells_with_chance,
    hexagonal_game,
    true_chances,
)
from tests.puzzles.engine.coach.test_hints import check_against_the_layout
from tests.puzzles.engine.generation.test_verification import long_chain
from tests.puzzles.engine.samples import TILED, sample


def check_names(hint):
    """Each letter in the prose is drawn on the board, and no place is given as a row."""
    prose = document(hint.look + hint.text)
    assert not re.search(r"\b(row|column)\b|Try each way", prose), prose
    assert set(re.findall(r"\b[A-Z]\b", prose)) == {tag.text for tag in hint.tags}, prose


def test_a_hexagonal_board_with_a_hole_and_a_blank_is_hinted_as_brute_force_would():
    random, techniques, blanks = Random(4), set(), 0
    for _ in range(25):
        play = hexagonal_game(random, marks=random.randint(0, 2))
        while not play.is_over:
            view = play.view()
            hint, chances = find_hint(view, TESSERA), true_chances(view)
            safe, mines = cells_with_chance(chances, 0), cells_with_chance(chances, 1)
            flags = set(view.geometry.cells(view.flags))
            assert set(hint.safe) <= safe
            assert set(hint.mines) <= mines - flags
            assert bool(hint.safe or hint.mines) == bool(safe or mines - flags)
            check_names(hint)
            techniques.add(hint.technique)
            blanks += bool(view.blanks)
            if hint.technique is Technique.NONE_FOUND:
                assert document(hint.text).endswith("so you have to guess.")
                break
            assert set(hint.wrong_flags) == flags & safe
            for move in moves_for(play, hint):
                if not play.is_over:
                    play.apply(move)
    assert blanks
    assert {
        Technique.NUMBER_AGAINST_COLOUR,
        Technique.SUBTRACTION,
        Technique.NONE_FOUND,
    } <= techniques


def win_by_hints(variant, board):
    """Each hint is held to the layout, and the review of that game must find no guess."""
    play, moves = Play(variant, board), []
    for hint, _ in follow_hints(play):
        check_against_the_layout(play, hint)
        if variant.shaped:
            check_names(hint)
        moves += [(move, 0) for move in moves_for(play, hint)]
    assert play.status is PlayStatus.WON
    review = review_game(Play(variant, board), moves, 10**7)
    assert {each.verdict for each in review.moves} <= {MoveVerdict.PROVED}


@pytest.mark.parametrize("kind", SLOW_KINDS, ids=str)
def test_hints_alone_win_every_slow_kind(kind):
    win_by_hints(kind.variant, sample(kind).board)


@pytest.mark.parametrize("tiling", TILED)
def test_hints_alone_win_on_every_tiling(tiling):
    win_by_hints(TESSERA, TILED[tiling][1].board)


def test_hints_alone_win_a_level_whose_step_takes_more_clues_than_any_grade():
    play = Play(TESSERA, long_chain(21))
    longest = 0
    for hint, _ in follow_hints(play):
        check_against_the_layout(play, hint)
        longest = max(longest, len(hint.reasons))
    assert longest > 8
    assert play.status is PlayStatus.WON


def test_where_no_graded_step_is_found_one_of_any_length_is_hinted(monkeypatch):
    monkeypatch.setattr("puzzles.engine.coach.choosing.WORK_ON_HARD_STEPS", 0)
    random, long_steps = Random(4), 0
    for _ in range(15):
        play = hexagonal_game(random)
        for hint, _ in follow_hints(play):
            check_against_the_layout(play, hint)
            assert "limit" not in document(hint.text)
            long_steps += len(hint.reasons) > 2
    assert long_steps


def test_a_guess_on_a_board_from_a_file_is_forced_only_if_nothing_was_safe():
    def verdict(layout):
        play = Play(TESSERA, sketch("hexagons", layout))
        hit = Move(Action.REVEAL, play.geometry.cells(play.board.mines)[0])
        review = review_game(play, [(hit, 0)], 10**6, may_need_guess=True)
        assert review.loss.hint.tags[0].cell == hit.cell
        assert "at A" in document(review.loss.text)
        return review.moves[0].verdict

    assert verdict("*... ....") is MoveVerdict.FORCED_GUESS
    assert verdict("*..o ....") is MoveVerdict.NEEDLESS_GUESS


def test_a_number_over_fifteen_that_counts_one_way_is_counted_rightly():
    """A 17 counts twenty cells. An 18 counts those and one more, which is thus a mine."""
    counted = tuple(Cell(1, col) for col in range(20))
    neighbours = {Cell(0, 0): counted, Cell(0, 1): (*counted, Cell(0, 2))}
    shape = Shape(
        {
            Cell(row, col): Tile(
                ((col, row), (col + 1, row), (col, row + 1)), neighbours.get((row, col), ())
            )
            for row, col in (*neighbours, (0, 2), *counted)
        }
    )
    board = Board(shape, shape.set_of([*counted[:17], Cell(0, 2)]), clues=shape.set_of(neighbours))
    *numbers, total = constraints_of(Play(TESSERA, board).view())
    chances = exact_chances([*chains_of(numbers)], total, Budget())
    assert sorted(each.probability for each in chances) == [17 / 20, 1]
