"""The look-ahead in the API. The engine's tests show that it holds only what is proved."""

import pytest

from tests.support.play import API, begin, create, lose, move, play, post, start

LAYOUT = ["..*...", "......", "..*...", "..*...", "..*..*"]


def ahead_of(client, game):
    return client.get(f"{API}/games/{game['id']}/?ahead=true").json()["ahead"]


def digits_in(rows):
    return {
        (row, col): symbol
        for row, symbols in enumerate(rows)
        for col, symbol in enumerate(symbols)
        if symbol != "."
    }


@pytest.mark.parametrize("variant", ["tametsi", "noguess"])
def test_an_easy_board_is_won_by_opening_what_it_names_and_each_digit_comes_true(me, variant):
    game = begin(me, start(me, variant, "intermediate", grade="easy"))
    ahead = ahead_of(me, game)
    while game["status"] == "playing":
        promised = digits_in(ahead)
        assert not promised.keys() & digits_in(game["board"])
        moves = [move("reveal", *cell) for cell in promised]
        body = {"seq": game["seq"], "moves": moves, "ahead": True}
        game = me.post(f"{API}/games/{game['id']}/moves/", body).json()
        assert promised.items() <= digits_in(game["board"]).items()
        ahead = game["ahead"]
    assert (game["status"], ahead) == ("won", None)


def test_it_is_sent_only_when_asked_for_and_ignores_flags_and_leaves_the_game_ranked(me):
    game = begin(me, start(me, "tametsi", "expert"))
    before = ahead_of(me, game)
    assert (game["ahead"], len(before), len(before[0])) == (None, 16, 30)
    game = play(me, game, *(move("flag", *cell) for cell in digits_in(before)))
    assert (ahead_of(me, game), game["ranked"]) == (before, True)


def test_there_is_none_before_the_start_in_a_pause_after_the_end_or_when_ranked_by_time(me):
    paused = begin(me, start(me, "tametsi", "expert"))
    post(me, paused, "pause")
    games = [start(me), paused, lose(me, start(me)), create(me, variant="tentaizu")]
    assert [ahead_of(me, game) for game in games] == [None] * 4


def test_the_operator_can_turn_it_off(me, settings):
    game = play(me, create(me, layout=LAYOUT), move("reveal", 4, 0))
    assert digits_in(ahead_of(me, game))
    settings.LOOK_AHEAD = False
    assert ahead_of(me, game) is None
