from random import Random
from zlib import crc32

import pytest

from harness.hint_player import moves_for, take_hint
from puzzles.engine.coach import COACH_VERSION
from puzzles.engine.coach.results import MoveVerdict, Technique
from puzzles.engine.coach.review import review_game
from puzzles.engine.coach.techniques import RUNS
from puzzles.engine.generation.generator import generate
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.grades import Grade
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.rules.play import Play
from puzzles.engine.solver import find_steps
from puzzles.engine.variants import QUICK_KINDS
from puzzles.wording import document
from tests.puzzles.engine.coach.positions import (
    CLASSIC,
    TAMETSI,
    TENTAIZU,
    cells_with_chance,
    small_game,
    true_chances,
)
from tests.puzzles.engine.pictures import board_of

WORK = 10_000_000
# The start opens the two lower rows, which end in 1-2-1 under the mines.
ONE_TWO_ONE = "*... *.*. .... >..."
# The start opens all but the mine and the cell beside it, which nothing tells apart.
COIN_FLIP = "*... .... **.. .... ...>"


def reveal(row, col):
    return Move(Action.REVEAL, Cell(row, col))


def flag(row, col):
    return Move(Action.FLAG, Cell(row, col))


def review(picture, *moves, variant=CLASSIC, work=WORK):
    """Of a game that opens its start and then makes these moves, a second apart."""
    board = board_of(picture)
    moves = [reveal(*board.start), *moves] if board.start else moves
    timed = [(move, 1000 * index) for index, move in enumerate(moves)]
    return review_game(Play(variant, board), timed, work)


def verdicts(result):
    return [each.verdict for each in result.moves]


def random_game(play, random):
    """Each move with the true chances before it. The player is lucky nine times in ten."""
    while not play.is_over:
        shut = play.geometry.all & ~play.opened
        cell = random.choice(
            play.geometry.cells(shut & play.board.safe if random.random() < 0.9 else shut)
        )
        yield reveal(*cell), true_chances(play.view())
        play.apply(reveal(*cell))


@pytest.mark.parametrize("variant", [CLASSIC, TAMETSI], ids=str)
def test_verdicts_chances_and_losses_agree_with_brute_force(variant):
    random, seen = Random(7), set()
    for _ in range(120):
        play = small_game(random, variant)
        fresh = Play(variant, play.board, play.text)
        moves, chances = zip(*random_game(play, random), strict=True)
        result = review_game(fresh, [(move, 0) for move in moves], WORK)
        for judged, move, chance in zip(result.moves, moves, chances, strict=True):
            risk = chance[move.cell]
            could_avoid = variant.guaranteed or risk == 1 or cells_with_chance(chance, 0)
            guess = MoveVerdict.NEEDLESS_GUESS if could_avoid else MoveVerdict.FORCED_GUESS
            assert judged.verdict is (guess if risk else MoveVerdict.PROVED)
            if risk and variant is CLASSIC:
                assert judged.mine_probability == pytest.approx(float(risk))
            seen.add(judged.verdict)
        assert bool(result.loss) == bool(play.opened & play.board.mines)
        if result.loss:
            safe, mines = (cells_with_chance(chances[-1], chance) for chance in (0, 1))
            assert set(result.loss.safe) <= safe
            assert set(result.loss.mines) <= mines
            if variant is CLASSIC:
                assert (set(result.loss.safe), set(result.loss.mines)) == (safe, mines)
    assert len(seen) == (3 if variant is CLASSIC else 2)


@pytest.mark.parametrize("kind", [kind for kind in QUICK_KINDS if kind.grade == "hard"], ids=str)
def test_a_game_won_by_hints_has_no_guess(kind):
    board = generate(kind, Random(1)).board
    play, moves = Play(kind.variant, board), []
    while not play.is_over:
        move = moves_for(play, take_hint(play).hint)[0]
        play.apply(move)
        moves.append((move, 0))
    result = review_game(Play(kind.variant, board), moves, WORK)
    assert set(verdicts(result)) == {MoveVerdict.PROVED}
    assert document(result.summary).endswith("was proved: no guesses.")
    assert (result.complete, result.loss) == (True, None)


def test_a_loss_shows_the_position_before_it_and_the_step_that_was_missed():
    result = review(ONE_TWO_ONE, reveal(1, 2))
    loss = result.loss
    assert document(result.summary) == "1 of 2 reveals was proved. The game had 1 needless guess."
    assert (loss.index, loss.cell, loss.board) == (1, (1, 2), ["....", "....", "1211", "0000"])
    assert loss.hint.technique is Technique.ONE_TWO_ONE
    assert loss.cell in loss.hint.mines
    assert document(loss.text) == (
        "The cell opened, at row 2, column 3, was provably a mine. "
        "2 other cells were provably safe."
    )


def test_a_mine_that_no_single_step_proves_is_said_to_be_harder_to_see():
    loss = review(">.... ..... *..** ...*.", reveal(2, 0)).loss
    assert loss.cell not in loss.hint.mines
    assert "provably a mine, though it took more than one step to see" in document(loss.text)


def test_a_loss_is_explained_by_the_simplest_step_and_the_mine_by_its_own():
    board = Board.from_layout(["*.....", "*.*...", "......", "......"])
    play = Play(CLASSIC, board, ".....0\n......\n1211..\n0000..")
    loss = review_game(play, [(reveal(1, 2), 0)], WORK).loss
    assert len(loss.hint.reasons) == 1
    assert loss.cell not in loss.hint.mines
    assert loss.cell in loss.mine_hint.mines
    assert "more than one step" not in document(loss.text)


def test_no_loss_is_explained_by_a_harder_step_than_the_position_offered():
    random, told = Random(3), 0
    for _ in range(150):
        play = small_game(random)
        view, hit = play.view(), random.choice(play.geometry.cells(play.board.mines))
        loss = review_game(play, [(reveal(*hit), 0)], WORK).loss
        for size, grade in enumerate((Grade.EASY, Grade.MEDIUM), start=1):
            if any(step.safe for step in find_steps(view, grade)):
                assert len(loss.hint.reasons) <= size or loss.hint.technique in RUNS.values()
                told += bool(loss.mine_hint)
                break
    assert told > 5


def test_a_loss_is_also_told_for_a_board_that_is_drawn_transposed():
    result = review(ONE_TWO_ONE, reveal(1, 2))
    turned = document(result.loss, turned=True)
    assert turned["text"].startswith("The cell opened, at row 3, column 2, was")
    assert turned["hint"]["look"] == "Look at the three lit numbers near row 1, column 3."
    assert turned["cell"] == result.loss.cell._asdict()


def test_a_game_with_nothing_proved_is_summed_up_in_plain_english():
    layout = "*... .... .... ..**"
    assert document(review(layout, reveal(0, 0)).summary).startswith(
        "The only reveal was not proved."
    )
    assert document(review(layout, reveal(0, 1), reveal(0, 0)).summary).startswith(
        "No reveal was proved."
    )


def test_a_change_to_what_reviews_say_comes_with_a_new_version():
    """If this fails, raise COACH_VERSION, so that stored reviews are made again."""
    games = [
        review(ONE_TWO_ONE, flag(1, 1), Move(Action.CHORD, Cell(2, 0))),
        review(ONE_TWO_ONE, reveal(1, 2)),
        review(COIN_FLIP, reveal(3, 0), reveal(1, 1), reveal(0, 1), reveal(0, 0)),
        review(">.... ..... *..** ...*.", reveal(2, 0), variant=TAMETSI),
    ]
    assert (COACH_VERSION, crc32(repr(games).encode())) == (2, 443415019)


def test_a_chord_on_a_wrong_flag_is_named_as_the_cause():
    loss = review(ONE_TWO_ONE, flag(1, 1), Move(Action.CHORD, Cell(2, 0))).loss
    assert document(loss.text).startswith(
        "The chord trusted a wrong flag. The cell that the chord opened"
    )
    assert (loss.cell, loss.hint.wrong_flags) == ((1, 0), ((1, 1),))


def test_a_lost_coin_flip_is_bad_luck():
    result = review(COIN_FLIP, reveal(3, 0), reveal(1, 1), reveal(0, 1), reveal(0, 0))
    assert result.moves[-1].verdict is MoveVerdict.FORCED_GUESS
    assert result.moves[-1].mine_probability == 0.5
    assert document(result.loss.text).endswith("No cell had better odds: that was bad luck.")


def test_a_forced_guess_at_a_riskier_cell_is_told_the_best_odds():
    loss = review(">*.. .... .... ...*", reveal(0, 1)).loss
    assert "its chance of being a mine was 33.3%" in document(loss.text)
    assert document(loss.text).endswith("The best odds were 8.3%.")


def test_only_the_first_reveal_of_an_own_layout_is_a_guess():
    def first_verdict(**options):
        play = Play(CLASSIC, Board.from_layout(["*...", "....", "....", "...*"]))
        return verdicts(review_game(play, [(reveal(0, 1), 0)], WORK, **options))

    assert first_verdict() == [MoveVerdict.FORCED_GUESS]
    assert first_verdict(first_reveal_is_safe=True) == [MoveVerdict.PROVED]


def test_tentaizu_is_judged_by_its_marks():
    moves = Move(Action.SAFE, Cell(0, 1)), flag(1, 1), flag(3, 3)
    result = review("0... .... .... ..**", *moves, variant=TENTAIZU)
    assert verdicts(result) == [
        MoveVerdict.PROVED,
        MoveVerdict.NEEDLESS_GUESS,
        MoveVerdict.NEEDLESS_GUESS,
    ]
    assert document(result.summary) == "1 of 3 marks was proved. The game had 2 needless guesses."


def test_the_time_is_split_by_what_each_move_was_and_long_pauses_are_named():
    moves = [reveal(3, 0), flag(1, 0), reveal(3, 3), reveal(0, 3), reveal(1, 1)]
    times = [0, 9000, 9100, 9600, 12_600]
    play = Play(CLASSIC, board_of(ONE_TWO_ONE))
    time = review_game(play, list(zip(moves, times, strict=True)), WORK).time
    spent = time.marking_ms, time.wasted_ms, time.guessing_ms, time.proved_ms, time.unknown_ms
    assert spent == (9000, 100, 500, 3000, 0)
    assert [(pause.index, pause.ms) for pause in time.pauses] == [(1, 9000), (4, 3000)]
    assert time.pauses[0].technique is Technique.ONE_TWO_ONE


def test_moves_past_the_budget_are_unknown_rather_than_guesses():
    result = review(ONE_TWO_ONE, reveal(1, 1), work=0)
    assert verdicts(result) == [MoveVerdict.PROVED, MoveVerdict.UNKNOWN]
    assert not result.complete
    assert document(result.summary).endswith("reached its limit before 1 reveal could be judged.")


def test_a_game_without_a_reveal_has_nothing_to_judge():
    result = review("*... .... .... ....", flag(0, 0))
    assert (document(result.summary), result.moves) == (
        "The game ended before its first reveal.",
        (),
    )


def test_a_win_by_flags_says_that_they_were_not_judged():
    moves = [reveal(3, 0), flag(0, 0), flag(1, 0), flag(1, 2)]
    result = review_game(Play(TAMETSI, board_of(ONE_TWO_ONE)), [(move, 0) for move in moves], WORK)
    assert document(result.summary) == (
        "Flags won the game, and they are not judged. Every reveal was proved: no guesses."
    )
