import pytest
import yaml
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from rest_framework.exceptions import ValidationError

from games import store
from games.api.requests.batches import read_batch
from games.models import Batch
from games.play import record_hint
from harness.environment import ROOT
from puzzles.api import ACTIONS
from tests.games.boards import SMALL
from tests.support.play import (
    API,
    assert_problem,
    begin,
    create,
    mine_cells,
    move,
    play,
    read,
    resign,
    safe_cells,
    send,
    start,
)

OPEN = move("reveal", 0, 0)


@pytest.fixture
def game(me, clock):
    return create(me, layout=SMALL)


def test_a_batch_applies_in_order(me):
    game = create(me, layout=["....*", "....*", "*...*", "..*.."])
    game = play(me, game, OPEN, move("flag", 2, 0), move("question", 3, 4), move("chord", 1, 1))
    assert game["board"] == ["0002.", "1103.", "F213.", "....?"]
    assert (game["seq"], game["mines_left"], game["status"]) == (4, 4, "playing")


def test_the_result_comes_from_the_servers_clock(me, game, clock):
    clock.shift(100)
    game = play(me, game, move("flag", 3, 1), move("flag", 3, 2), move("flag", 3, 3))
    clock.shift(100)
    game = play(me, game, OPEN)
    clock.shift(1.5)
    assert read(me, game)["elapsed_ms"] == 1500
    clock.shift(2.5)
    game = play(me, game, move("clear", 3, 2, at_ms=1), move("reveal", 3, 2, at_ms=2))
    game = play(me, game, move("clear", 3, 1), move("clear", 3, 3), move("chord", 3, 2))
    clock.shift(100)
    result = read(me, game)["result"]
    assert (result["time_ms"], result["bbbv"], result["clicks"]) == (4000, 1, 9)
    assert (result["bbbv_per_s"], result["efficiency"], result["nf"]) == (0.25, 1 / 9, False)


def test_a_loss_is_measured_by_what_was_solved(me, clock):
    game = play(me, create(me, layout=["....*", "....*", "**..*", "..*.."]), OPEN)
    clock.shift(2)
    game = play(me, game, move("reveal", 2, 0))
    assert (game["status"], game["board"][2][0]) == ("lost", "X")
    assert (game["result"]["bbbv_solved"], game["result"]["bbbv_per_s"]) == (1, 0.5)
    assert game["result"]["bbbv"] > 1


def test_a_flag_win_counts_the_whole_board(me, clock):
    game = begin(me, start(me, "tametsi", "expert"))
    clock.shift(50)
    result = play(me, game, *(move("flag", *cell) for cell in mine_cells(game)))["result"]
    assert result["bbbv_solved"] < result["bbbv"] == pytest.approx(result["bbbv_per_s"] * 50)
    assert result["efficiency"] == result["bbbv"] / 100


def test_an_instant_win_takes_a_millisecond(me, game):
    assert play(me, game, OPEN)["result"]["time_ms"] == 1


def test_moves_after_the_last_are_dropped(me, game):
    assert play(me, game, OPEN, move("reveal", 3, 0), move("flag", 3, 4))["seq"] == 1
    assert Batch.objects.get().moves == [["reveal", 0, 0, None]]


def test_a_move_without_effect_counts_as_a_click(me, game):
    game = play(me, game, move("flag", 3, 0), move("reveal", 3, 0), move("chord", 0, 0))
    assert (game["status"], game["seq"], game["board"][3]) == ("ready", 3, "F....")


@pytest.mark.parametrize("moves", [[move("flag", 3, 0)], [OPEN, move("flag", 3, 0)]])
def test_the_last_batch_can_be_sent_again(me, game, moves):
    first, again = send(me, game, moves), send(me, game, moves)
    assert (again.status_code, again.json()) == (200, first.json())
    assert Batch.objects.count() == 1


@pytest.mark.parametrize(("seq", "col"), [(0, 0), (1, 2), (3, 1)])
def test_any_other_wrong_seq_is_stale(me, game, seq, col):
    game = play(me, play(me, game, move("flag", 3, 0)), move("flag", 3, 1))
    assert_problem(send(me, game, [move("flag", 3, col)], seq=seq), 409, "stale_seq")
    assert read(me, game) == game


def test_a_finished_game_takes_no_new_batch(me, game):
    assert_problem(send(me, play(me, game, OPEN), [OPEN]), 409, "game_over")


@pytest.mark.parametrize("bad", [move("reveal", 4, 0), move("flag", 0, 5), move("safe", 1, 1)])
def test_an_illegal_move_undoes_its_whole_batch(me, game, bad):
    problem = assert_problem(send(me, game, [move("flag", 3, 0), bad]), 400, "illegal_move")
    assert problem["detail"].startswith("moves.1: ")
    assert read(me, game) == game
    assert not Batch.objects.exists()


@pytest.mark.parametrize("first", [move("reveal", 0, 1), move("flag", 0, 0), move("chord", 0, 0)])
def test_only_the_start_cell_may_come_first(me, first):
    assert_problem(send(me, start(me), [first]), 400, "illegal_move")


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"moves": [OPEN]}, "seq"),
        ({"seq": -1, "moves": [OPEN]}, "seq"),
        ({"seq": 2**31, "moves": [OPEN]}, "seq"),
        ({"seq": False, "moves": [OPEN]}, "seq"),
        ({"seq": 0}, "moves"),
        ({"seq": 0, "moves": []}, "moves"),
        ({"seq": 0, "moves": [OPEN] * 257}, "moves"),
        ({"seq": 0, "moves": [OPEN, "reveal"]}, "moves.1"),
        ({"seq": 0, "moves": [move(["reveal"], 0, 0)]}, "moves.0.action"),
        ({"seq": 0, "moves": [move("reveal", -1, 0)]}, "moves.0.row"),
        ({"seq": 0, "moves": [move("reveal", 0, 0.5)]}, "moves.0.col"),
        ({"seq": 0, "moves": [move("reveal", 0, 0, at_ms=-1)]}, "moves.0.at_ms"),
        ({"seq": 0, "moves": [OPEN], "ahead": "please"}, "ahead"),
    ],
)
def test_a_malformed_batch_is_refused_as_its_schema_says(me, game, batch_schema, body, field):
    response = me.post(f"{API}/games/{game['id']}/moves/", body)
    assert field in assert_problem(response, 400, "invalid")["errors"]
    assert not batch_schema.is_valid(body)


@pytest.fixture(scope="module")
def batch_schema():
    document = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    return Draft202012Validator({"$ref": "#/components/schemas/BatchRequest", **document})


def around(*edges):
    return st.sampled_from([edge + step for edge in edges for step in (0, 0, 0, 1, -1)])


MOVES = st.fixed_dictionaries(
    {"action": st.sampled_from([*ACTIONS, "dig"]), "row": around(1, 99), "col": around(0, 98)},
    optional={"at_ms": st.none() | around(0, 2**40), "unknown": st.just("ignored")},
)
BATCHES = st.fixed_dictionaries(
    {
        "seq": around(0, 2**31 - 1),
        "moves": st.lists(MOVES, max_size=2) | around(256).map(lambda count: [OPEN] * count),
    },
    optional={"ahead": st.booleans()},
)


def test_a_batch_is_accepted_exactly_when_the_openapi_document_allows_it(batch_schema):
    accepted = []

    @hypothesis_settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(BATCHES)
    def compare(body):
        accepted.append(batch_schema.is_valid(body))
        if not accepted[-1]:
            with pytest.raises(ValidationError):
                read_batch(body)
            return
        moves = [(m["action"], (m["row"], m["col"]), m.get("at_ms")) for m in body["moves"]]
        assert read_batch(body) == (body["seq"], moves, body.get("ahead", False))

    compare()
    assert min(accepted.count(True), accepted.count(False)) > 20


def test_a_game_has_only_so_many_moves(me, game, settings):
    settings.MAX_MOVES_PER_GAME = 2
    game = play(me, game, move("flag", 3, 0), move("clear", 3, 0))
    assert_problem(send(me, game, [OPEN]), 409, "too_many_moves")
    assert resign(me, game)["status"] == "abandoned"


def test_nobody_else_can_move_or_resign(other, game):
    assert_problem(send(other, game, [OPEN]), 404, "not_found")
    assert_problem(other.post(f"{API}/games/{game['id']}/resign/"), 404, "not_found")


def test_a_hint_taken_while_the_winning_move_is_worked_out_still_counts(me, monkeypatch):
    game = begin(me, start(me, "noguess", "intermediate"))
    load_game = store.load_game

    def load_then_hint(player, game_id):
        loaded = load_game(player, game_id)
        record_hint(player, game_id)
        return loaded

    monkeypatch.setattr(store, "load_game", load_then_hint)
    game = play(me, game, *(move("reveal", *cell) for cell in safe_cells(game)))
    assert (game["status"], game["unranked_reason"]) == ("won", "hint")


def test_a_move_takes_two_reads_and_one_write_early_and_late(me):
    def statements(game):
        with CaptureQueriesContext(connection) as queries:
            game = play(me, game, OPEN)
        texts = [query["sql"].removeprefix("1 times: ") for query in queries]
        verbs = [text.split()[0] for text in texts if "SAVEPOINT" not in text]
        write = ["WITH"] if connection.vendor == "postgresql" else ["UPDATE", "INSERT"]
        assert verbs == ["SELECT", "SELECT", *write]
        return game, sum(len(query["sql"]) for query in queries)

    game, early = statements(begin(me, start(me, "tametsi", "expert")))
    _, late = statements(play(me, game, *[OPEN] * 2000))
    assert late < early + 30


def test_a_finishing_move_writes_its_game_once(me, game):
    with CaptureQueriesContext(connection) as queries:
        won = play(me, game, OPEN)
    assert sum("UPDATE games_game" in query["sql"].replace('"', "") for query in queries) == 1
    assert read(me, game) == won


def test_resigning_twice_is_safe_but_a_win_cannot_be_resigned(me, game):
    resigned = resign(me, game)
    assert (resigned["status"], resigned["result"]["layout"]) == ("abandoned", SMALL)
    assert resign(me, game) == resigned
    won = play(me, create(me, layout=SMALL), OPEN)
    assert_problem(me.post(f"{API}/games/{won['id']}/resign/"), 409, "game_over")


def test_classic_resigned_before_its_mines_are_laid_has_no_board(me):
    game = resign(me, play(me, start(me, "classic"), move("flag", 1, 1)))
    assert (game["result"]["layout"], game["result"]["bbbv"]) == (None, 0)
    assert_problem(me.get(f"{API}/games/{game['id']}/mbf/"), 404, "not_found")
    assert len(me.get(f"{API}/games/{game['id']}/replay/").json()["moves"]) == 1
