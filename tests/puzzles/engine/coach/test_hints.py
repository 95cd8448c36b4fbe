from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.hint_player import follow_hints, take_hint
from puzzles.engine.coach import choosing
from puzzles.engine.coach.hints import find_hint
from puzzles.engine.coach.results import Technique
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.engine.variants import QUICK_KINDS, VARIANTS
from puzzles.wording import document
from tests.puzzles.engine.coach.positions import (
    CLASSIC,
    TAMETSI,
    TENTAIZU,
    cells_with_chance,
    fitting_layouts,
    hint_for,
    scatter_marks,
    small_game,
    true_chances,
    view_of,
)

each_kind = pytest.mark.parametrize("kind", QUICK_KINDS, ids=str)
NEEDS_THREE_NUMBERS = "00001. 11113. ..3... ......"


def check_against_the_layout(play, hint):
    grid, view = play.geometry, play.view()
    assert hint.guess is None
    assert not grid.set_of(hint.safe + hint.wrong_flags) & play.board.mines
    assert not grid.set_of(hint.mines + hint.wrong_safe_marks) & play.board.safe
    assert not grid.set_of(hint.safe) & (view.opened | view.safe_marks)
    assert not grid.set_of(hint.mines) & view.flags
    for reason in hint.reasons:
        assert (grid.set_of(reason.cells) & play.board.mines).bit_count() == reason.mines


@each_kind
def test_following_hints_alone_wins(kind):
    random = Random(str(kind))
    for _ in range(2):
        play = Play(kind.variant, generate(kind, random).board)
        for hint, _ in follow_hints(play):
            check_against_the_layout(play, hint)
        assert play.status is PlayStatus.WON


@pytest.mark.parametrize("kind", [kind for kind in QUICK_KINDS if kind.level.rows < 10], ids=str)
def test_following_hints_wins_whatever_the_player_had_marked(kind):
    random = Random(str(kind))
    for marks in (2, 10, 81):
        play = Play(kind.variant, generate(kind, random).board)
        list(islice(follow_hints(play), 3))
        scatter_marks(play, random, marks)
        for hint, _ in follow_hints(play):
            check_against_the_layout(play, hint)
        assert play.status is PlayStatus.WON


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.integers(), st.sampled_from([*VARIANTS.values()]))
def test_two_layouts_that_look_the_same_get_the_same_hint(seed, variant):
    random = Random(seed)
    while len(layouts := fitting_layouts((play := small_game(random, variant, 2)).view())) < 2:
        pass
    one, other = (
        Play(variant, Board(play.geometry, play.geometry.set_of(mines)), play.text)
        for mines in random.sample(layouts, 2)
    )
    assert one.board != other.board
    assert take_hint(one).hint == take_hint(other).hint


@pytest.mark.parametrize("variant", [CLASSIC, TAMETSI, TENTAIZU], ids=str)
def test_a_hint_claims_what_brute_force_proves_and_finds_every_wrong_mark(variant):
    random = Random(2)
    for _ in range(150):
        view = small_game(random, variant, marks=random.randint(0, 6)).view()
        hint, chances = find_hint(view, variant), true_chances(view)
        safe, mines = cells_with_chance(chances, 0), cells_with_chance(chances, 1)
        flags, marked = (
            set(view.geometry.cells(view.flags)),
            set(view.geometry.cells(view.safe_marks)),
        )
        assert set(hint.safe) <= safe - marked
        assert set(hint.mines) <= mines - flags
        assert bool(hint.safe or hint.mines) == bool(safe - marked or mines - flags), view
        assert set(hint.wrong_flags) == flags & safe
        assert set(hint.wrong_safe_marks) == marked & mines
        if hint.guess:
            assert hint.guess.mine_probability == float(min(chances.values()))


def test_of_equally_simple_steps_the_nearest_to_the_last_move_is_chosen():
    rows = ".1001. 110011 000000 000000 ......"
    assert hint_for(rows, 2, near=Cell(0, 1)).mines == (Cell(0, 0),)
    assert hint_for(rows, 2, near=Cell(0, 4)).mines == (Cell(0, 5),)


def test_a_simple_step_far_away_comes_before_a_harder_one_nearby():
    hint = hint_for("....0 ..... ..... 11...", 5, near=Cell(3, 0))
    assert hint.technique is Technique.SATISFIED_NUMBER


def test_a_flag_that_nothing_proves_is_not_built_on():
    hint = hint_for("..... ..... F.... 11...", 5)
    assert hint.technique is Technique.ONE_ONE
    assert Cell(2, 1) not in hint.safe
    assert document(hint.text).endswith("Marks that are not yet proved are left out of this.")


def test_a_flag_that_takes_three_numbers_to_prove_is_built_on_and_not_hinted_again():
    (mine,) = hint_for(NEEDS_THREE_NUMBERS, 8).mines
    flagged = [list(row) for row in NEEDS_THREE_NUMBERS.split()]
    flagged[mine.row][mine.col] = "F"
    assert hint_for(" ".join(map("".join, flagged)), 8).technique is Technique.GUESS


def test_a_wrong_flag_comes_before_a_simpler_step():
    hint = hint_for("....0 ..... ..F.. 11...", 5, near=Cell(0, 4))
    assert hint.technique is Technique.ONE_ONE
    assert hint.wrong_flags == (Cell(2, 2),)
    assert document(hint.look).startswith("Check your flags.")
    assert document(hint.text).endswith("Your flag at row 3, column 3 is wrong.")


def test_a_proof_too_long_for_the_search_is_still_given_and_is_no_guess(monkeypatch):
    monkeypatch.setattr(choosing, "WORK_ON_HARD_STEPS", 0)
    hint = hint_for(NEEDS_THREE_NUMBERS, 8)
    assert hint.guess is None
    assert set(hint.mines) == cells_with_chance(true_chances(view_of(NEEDS_THREE_NUMBERS, 8)), 1)


def test_the_search_finds_a_step_where_counting_runs_out(monkeypatch):
    monkeypatch.setattr(choosing, "WORK_ON_COUNTING", 0)
    assert hint_for(NEEDS_THREE_NUMBERS, 8).technique is Technique.SUBTRACTION


def test_past_the_budget_the_figure_is_called_an_estimate(monkeypatch):
    monkeypatch.setattr(choosing, "WORK_ON_COUNTING", 0)
    hint = hint_for("1... .... .... ....", 3)
    assert not hint.guess.exact
    assert "estimate" in document(hint.text)
    assert "reached its limit" in document(hint.look)


def test_a_guaranteed_board_is_never_told_to_guess(monkeypatch):
    monkeypatch.setattr(choosing, "WORK_ON_COUNTING", 0)
    monkeypatch.setattr(choosing, "WORK_ON_HARD_STEPS", 0)
    hint = hint_for(NEEDS_THREE_NUMBERS, 8, VARIANTS["noguess"])
    assert (hint.technique, hint.guess) == (Technique.NONE_FOUND, None)


def test_the_first_hint_in_classic_is_an_unflagged_cell_near_the_middle():
    play = Play(CLASSIC, Board(Grid.of(9, 9), 0), mine_count=10)
    assert take_hint(play).hint.safe == (Cell(4, 4),)
    play.apply(Move(Action.FLAG, Cell(4, 4)))
    assert take_hint(play).hint.safe == (Cell(3, 4),)


def test_an_own_layout_has_no_safe_first_click():
    hint = take_hint(Play(CLASSIC, Board.from_layout(["*...", "....", "....", "...*"]))).hint
    assert hint.safe == ()
    assert (hint.guess.mine_probability, hint.guess.exact) == (2 / 16, True)


def test_a_count_that_the_sat_solver_cannot_repeat_is_still_a_short_hint():
    kind = next(kind for kind in QUICK_KINDS if str(kind) == "noguess beginner hard")
    play = Play(kind.variant, generate(kind, Random(958)).board)
    texts = [document(taken.hint.text) for taken in follow_hints(play)]
    assert any(text.startswith("6 mines are left, and the three 2s need all 6") for text in texts)
    assert play.status is PlayStatus.WON
