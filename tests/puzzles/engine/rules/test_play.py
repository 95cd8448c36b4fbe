import pytest

from puzzles.engine.geometry.grid import Cell, Grid
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, IllegalMove, Move
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.engine.variants import VARIANTS
from tests.puzzles.engine.pictures import board_of, rows

WIDE = """
    ...*..
    ......
    ....*.
    *.....
"""
WIDE_WITH_START = WIDE.replace(".", ">", 1)
MINES = "flag 0 3, flag 2 4, flag 3 0"


def play(script, picture=WIDE, variant="classic"):
    game = Play(VARIANTS[variant], board_of(picture))
    carry_on(game, script)
    return game


def carry_on(game, script):
    """Make moves such as "reveal 0 0, flag 0 3", and return the cells that the last one changed."""
    for action, row, col in map(str.split, script.split(",")):
        changed = game.apply(Move(Action(action), Cell(int(row), int(col))))
    return game.geometry.cells(changed)


def test_a_number_opens_alone():
    assert play("reveal 1 3").text == rows("""
        ......
        ...2..
        ......
        ......
    """)


def test_a_zero_floods_up_to_the_numbers_around_it():
    game = play("reveal 0 0")
    assert game.status is PlayStatus.PLAYING
    assert game.text == rows("""
        001...
        0012..
        1101..
        .101..
    """)


def test_a_flood_does_not_wrap_around_the_edge_of_a_tall_board():
    assert play("reveal 0 3", ".*.. .*.. .*.. .*.. .*..").text == rows("""
        ..20
        ..30
        ..30
        ..30
        ..20
    """)


def test_a_flood_leaves_flags_shut_and_opens_question_marks():
    assert play("flag 2 2, question 0 1, reveal 0 0").text == rows("""
        001...
        001...
        11F...
        ......
    """)


def test_a_mine_loses_the_game():
    game = play("reveal 0 3")
    assert (game.status, game.text[:6]) == (PlayStatus.LOST, "...X..")


def test_a_mark_sets_the_cell_and_never_toggles():
    game = play("flag 0 0, flag 0 0, flag 0 1, question 0 1, flag 0 2, clear 0 2")
    assert game.text[:6] == "F?...."
    assert game.geometry.cells(game.flags) == [(0, 0)]
    assert game.status is PlayStatus.READY


@pytest.mark.parametrize(
    "move",
    ["reveal 0 3", "reveal 0 0", "flag 0 0", "clear 0 0", "chord 1 3", "chord 0 5", "chord 0 3"],
)
def test_a_move_with_no_effect_is_accepted(move):
    game = play("reveal 0 0, flag 0 3")
    before = game.text
    assert carry_on(game, move) == []
    assert game.text == before


def test_a_chord_opens_the_other_neighbours():
    game = play("reveal 0 0, flag 0 3, flag 2 4, question 1 4")
    assert carry_on(game, "chord 1 3") == [(0, 4), (1, 4)]


def test_a_chord_with_too_many_flags_does_nothing():
    assert carry_on(play("reveal 0 0, flag 2 4, flag 3 4"), "chord 2 3") == []


def test_a_chord_trusts_a_wrong_flag():
    game = play("reveal 0 0, flag 3 4, chord 2 3")
    assert game.status is PlayStatus.LOST
    assert game.text == rows("""
        001...
        00122.
        1101X.
        .101F.
    """)


@pytest.mark.parametrize("variant", ["classic", "noguess", "tametsi"])
def test_opening_every_safe_cell_wins(variant):
    game = play("reveal 0 0, reveal 0 5, reveal 2 5, reveal 3 5", WIDE_WITH_START, variant)
    assert game.status is PlayStatus.PLAYING
    carry_on(game, "reveal 3 4")
    assert game.status is PlayStatus.WON


@pytest.mark.parametrize(("variant", "status"), [("tametsi", "won"), ("noguess", "playing")])
def test_flagging_exactly_the_mines_wins_only_tametsi(variant, status):
    assert play(f"reveal 0 0, {MINES}", WIDE_WITH_START, variant).status == status


def test_one_flag_too_many_does_not_win_until_it_is_taken_away():
    game = play(f"reveal 0 0, flag 0 5, {MINES}", WIDE_WITH_START, "tametsi")
    assert game.status is PlayStatus.PLAYING
    carry_on(game, "question 0 5")
    assert game.status is PlayStatus.WON


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("reveal 1 1", r"\(0, 0\) is the start cell"),
        ("flag 0 0", r"\(0, 0\) is the start cell"),
        ("reveal 4 0", r"\(4, 0\) is off the 4 × 6 board"),
        ("reveal 0 6", "is off the"),
        ("reveal 0 -1", "is off the"),
        ("safe 0 0", "has no 'safe' move"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        play(move, WIDE_WITH_START, "tametsi")


def test_only_tametsi_shows_line_totals():
    view = Play(VARIANTS["tametsi"], board_of(WIDE_WITH_START)).view()
    assert (view.row_totals, view.col_totals) == ((1, 0, 1, 1), (1, 0, 0, 1, 1, 0))
    assert Play(VARIANTS["noguess"], board_of(WIDE_WITH_START)).view().row_totals is None


def test_tentaizu_shows_its_clues_and_is_won_by_flags():
    game = play("safe 0 0, flag 1 3, flag 3 3", "...* 0..1 .... *1..", "tentaizu")
    assert (game.status, game.text) == (PlayStatus.PLAYING, rows("S... 0..1 .... .1.F"))
    carry_on(game, "flag 0 3, flag 3 0, clear 3 3")
    assert game.status is PlayStatus.WON


def test_classic_lays_its_mines_clear_of_the_first_reveal():
    game = Play(VARIANTS["classic"], Board(Grid.of(4, 5), 0), mine_count=11)
    carry_on(game, "reveal 1 2")
    assert game.board.text == rows("*...* *...* *...* *****")
    assert game.status is PlayStatus.WON


def test_revealing_a_flag_first_lays_no_mines():
    game = Play(VARIANTS["classic"], Board(Grid.of(4, 5), 0), mine_count=3)
    carry_on(game, "flag 1 2, reveal 1 2")
    assert (game.board.mines, game.status) == (0, PlayStatus.READY)


def test_a_game_resumes_from_what_its_board_showed():
    game = play("reveal 0 0, flag 0 3, flag 2 4")
    resumed = Play(game.variant, game.board, game.text)
    assert carry_on(resumed, "chord 1 3") == carry_on(game, "chord 1 3")
    assert resumed.text == game.text
