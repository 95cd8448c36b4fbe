"""A move's time is its arrival, on a clock that can be trusted."""

import time
from types import SimpleNamespace

import pytest

from games import clock as game_clock
from leaderboards.models import Score
from tests.support.play import API, begin, move, play, start, winning_moves

WASTED = move("reveal", 0, 0)


@pytest.fixture
def machine(clock, monkeypatch):
    """Time that passes on both of the machine's clocks. `clock.shift` sets only the wall's."""
    steady = [1000.0]
    readings = SimpleNamespace(time=time.time, monotonic=lambda: steady[0])
    monkeypatch.setattr(game_clock, "time", readings)
    monkeypatch.setattr(game_clock, "BOOT", "this-boot")

    def wait(seconds):
        steady[0] += seconds
        clock.shift(seconds)

    return SimpleNamespace(wait=wait)


def test_a_wait_for_its_turn_costs_a_move_no_time(me, clock):
    game = begin(me, start(me))
    arrived = {"surefoot.arrived": time.time() + 20}
    clock.shift(26)
    body = {"seq": game["seq"], "moves": winning_moves(game)}
    won = me.post(f"{API}/games/{game['id']}/moves/", body, **arrived).json()
    assert (won["result"]["time_ms"], Score.objects.get().time_ms) == (20_000, 20_000)


@pytest.mark.parametrize(
    ("step", "reason"), [(-5, "clock_stepped"), (-60, "clock_stepped"), (-0.1, None), (5, None)]
)
def test_a_step_back_between_two_distant_moves_unranks_the_win(me, clock, machine, step, reason):
    game = begin(me, start(me))
    machine.wait(10)
    clock.shift(step)
    machine.wait(10)
    assert play(me, game, *winning_moves(game))["unranked_reason"] == reason
    assert Score.objects.count() == (reason is None)


def test_another_machine_notices_a_batch_that_comes_before_the_last(
    me, clock, machine, monkeypatch
):
    game = begin(me, start(me))
    monkeypatch.setattr(game_clock, "BOOT", "another-boot")
    machine.wait(7)
    game = play(me, game, WASTED)
    clock.shift(-5)
    game = play(me, game, WASTED)
    assert (game["unranked_reason"], game["elapsed_ms"]) == ("clock_stepped", 7000)


def test_a_restart_of_the_machine_is_no_step(me, machine, monkeypatch):
    game = begin(me, start(me))
    machine.wait(60)
    monkeypatch.setattr(game_clock, "BOOT", "another-boot")
    monkeypatch.setattr(game_clock.time, "monotonic", lambda: 10**6)
    assert play(me, game, *winning_moves(game))["ranked"] is True
