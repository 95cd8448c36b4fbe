import pytest

from games.training import drilling
from games.training.models import Attempt
from harness.drill_check import right_answers
from puzzles.drills import stock as shelves
from puzzles.drills.models import Drill
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.moves import Action
from tests.games.training.support import answer, ask, get, right, send, stock, wrong
from tests.support.factories import guest_client, player_client
from tests.support.play import API, assert_problem, move

pytestmark = pytest.mark.django_db


def ratings():
    return dict(Drill.objects.values_list("pk", "rating"))


@pytest.mark.parametrize("variant", ["noguess", "tametsi", "tessera"])
def test_an_independent_check_agrees_with_every_verdict(me, variant):
    for _ in stock(variant):
        drill = ask(me, variant=variant)
        assert not {"technique", "layout", "hint"} & drill.keys()
        stored = Attempt.objects.get(pk=drill["id"]).drill
        for cell, proved in right_answers(drill).items():
            for action in Action.REVEAL, Action.FLAG:
                verdict = drilling.is_right(stored, drilling.Answer(action, Cell(*cell)))
                assert verdict == (action == proved)
        assert answer(me, drill)["correct"]


def test_a_guess_is_refuted_by_a_layout_that_fits(me):
    stock("noguess")
    drill = ask(me)
    row, col = next(cell for cell, claim in right_answers(drill).items() if not claim)
    result = send(me, drill, move("reveal", row, col)).json()
    layout = result["counterexample"]
    assert (result["correct"], layout[row][col]) == (False, "*")
    assert "".join(layout).count("*") == drill["mines"]
    for at, symbols in enumerate(drill["board"]):
        for across, symbol in enumerate(symbols):
            near = (
                line[max(across - 1, 0) : across + 2] for line in layout[max(at - 1, 0) : at + 2]
            )
            assert not symbol.isdigit() or "".join(near).count("*") == int(symbol)


def test_the_wrong_claim_on_a_provable_cell_gets_an_objection(me):
    stock("noguess")
    drill = ask(me, technique="one_one")
    [[row, col], *_] = Attempt.objects.get().drill.step
    result = send(me, drill, move("flag", row, col)).json()
    assert (result["correct"], result["hint"]["technique"]) == (False, "one_one")
    assert result["objection"]["cell"] == {"row": row, "col": col}
    assert result["objection"]["broken"]


def test_a_newcomer_begins_on_boards_of_numbers_alone(me):
    stock("noguess", "tametsi", "tessera")
    rush = me.post(f"{API}/rushes/").json()
    for _ in range(4):
        assert rush["drill"]["variant"] == "noguess"
        rush = answer(me, rush["drill"])["rush"]
    guest = guest_client()
    assert {ask(guest)["variant"] for _ in range(5)} == {"noguess"}


def test_only_the_first_answer_counts(me):
    stock("noguess")
    drill = ask(me)
    first = answer(me, drill, wrong)
    assert first["rating"]["after"] < first["rating"]["before"]
    assert answer(me, drill, right) == first
    assert get(me, "me/training")["answers"] == 1


def test_asking_for_another_counts_as_wrong_and_resuming_does_not(me):
    stock("noguess", "tametsi")
    drill = ask(me, variant="noguess")
    assert ask(me, resume=True) == drill
    assert ask(me, resume=True, variant="tametsi") == {**drill, "left_over": True}
    assert get(me, "me/training")["rating"] == 1000
    assert ask(me)["id"] != drill["id"]
    assert get(me, "me/training")["rating"] < 1000
    result = answer(me, drill)
    assert (result["correct"], result["answer"]) == (False, None)


def test_a_refused_request_leaves_the_open_drill_alone(me):
    stock("noguess")
    drill = ask(me)
    assert_problem(me.post(f"{API}/drills/", {"variant": "tessera"}), 503, "pool_empty")
    assert_problem(me.post(f"{API}/drills/", {"variant": "classic"}), 400, "invalid")
    assert_problem(send(me, drill, move("reveal", 99, 0)), 400, "illegal_move")
    assert_problem(send(player_client(), drill, right(drill)), 404, "not_found")
    assert answer(me, drill)["correct"]


def test_only_a_person_with_an_account_moves_a_drills_rating(me):
    stock("noguess")
    before = ratings()
    for client in guest_client(), player_client(bot=True):
        change = answer(client, ask(client))["rating"]
        assert change["after"] > change["before"]
    assert ratings() == before
    answer(me, ask(me))
    [moved] = [pk for pk, rating in ratings().items() if rating != before[pk]]
    assert ratings()[moved] < before[moved]


def test_a_player_who_runs_out_has_more_made(me, settings):
    settings.DRILL_DEPTH = 0
    asked = {"variant": "noguess", "technique": "one_one"}
    assert_problem(me.post(f"{API}/drills/", asked), 503, "pool_empty")
    assert shelves.top_up(60)
    boards = {tuple(ask(me, **asked)["board"]) for _ in range(shelves.GROWTH)}
    assert len(boards) == shelves.GROWTH
    assert shelves.shortages()


def test_shelves_are_locked_in_one_order_whoever_asks(me, monkeypatch):
    asked = []
    monkeypatch.setattr(shelves, "ask_for_more", asked.append)
    for _ in range(20):
        asked.clear()
        assert_problem(me.post(f"{API}/drills/"), 503, "pool_empty")
        assert len(asked) == 3
        assert asked == sorted(asked)


def test_a_rush_ends_at_the_third_wrong_answer_and_keeps_its_best(me, clock):
    stock("noguess")
    before = ratings()
    rush = me.post(f"{API}/rushes/").json()
    assert me.post(f"{API}/rushes/").json() == rush
    for choose in right, wrong, right, wrong, wrong:
        rush = answer(me, rush["drill"], choose)["rush"]
    assert (rush["score"], rush["strikes"], rush["time_left_ms"], rush["drill"]) == (2, 3, 0, None)
    clock.shift(1)
    assert me.post(f"{API}/rushes/").json()["best"] == 2
    assert (get(me, "me/training")["rating"], ratings()) == (1000, before)


def test_the_server_keeps_a_rushs_clock(me, clock):
    stock("noguess")
    rush = me.post(f"{API}/rushes/").json()
    clock.shift(179)
    rush = answer(me, rush["drill"])["rush"]
    assert rush["time_left_ms"] == 1000
    clock.shift(1)
    assert_problem(send(me, rush["drill"], right(rush["drill"])), 409, "rush_over")
    assert get(me, f"rushes/{rush['id']}")["score"] == 1
