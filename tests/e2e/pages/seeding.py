"""A past for the site to show. It runs in the server's shell, and plays games on a moved clock."""

import json
from datetime import timedelta

import time_machine
from django.utils import timezone

from accounts import services
from accounts.models import Player
from games import starting
from games.play import make_moves
from puzzles.dailies import scheduling
from puzzles.engine.geometry.grid import Cell
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.moves import Action, Move
from puzzles.engine.variants import VARIANTS
from tests.e2e.pages.visitors import PASSWORD, RIVALS, VETERAN, VETERAN_SECONDS
from tests.e2e.table import LAYOUT

CLASSIC = VARIANTS["classic"]
# Each with the seconds before it: the opening, a flag, a needless guess, and a provable mine.
LOSING_MOVES = [
    (0, Action.REVEAL, Cell(6, 0)),
    (2, Action.FLAG, Cell(3, 5)),
    (5, Action.REVEAL, Cell(0, 5)),
    (1, Action.REVEAL, Cell(3, 0)),
]


def open_all_safe(game):
    play = game.position()
    safe = play.geometry.all & ~(play.opened | play.board.mines)
    moves = [Move(Action.REVEAL, cell, None) for cell in play.geometry.cells(safe)]
    return make_moves(game.player, game.id, game.seq, moves)


def win_classic(player, clock, seconds):
    game = starting.start_level(player, CLASSIC, CLASSIC.level("beginner"), None)
    game = make_moves(player, game.id, 0, [Move(Action.REVEAL, Cell(4, 4), None)])
    if game.is_finished:
        # A fluke of one click, which is not ranked and would upset the counts.
        game.delete()
        return win_classic(player, clock, seconds)
    clock.shift(seconds)
    return open_all_safe(game)


def lose(player, clock):
    game = starting.start_own_layout(player, Board.from_text("\n".join(LAYOUT)))
    for seconds, action, cell in LOSING_MOVES:
        clock.shift(seconds)
        game = make_moves(player, game.id, game.seq, [Move(action, cell, None)])
    return game


def seed():
    """Prints what the tests cannot know beforehand."""
    past = (timezone.now() - timedelta(days=2)).replace(hour=12)
    with time_machine.travel(past, tick=False) as clock:
        for place in range(1, RIVALS + 1):
            win_classic(Player.objects.create(username=f"rival{place}"), clock, 10 + place)
        veteran = services.register(None, VETERAN, PASSWORD)
        wins = [win_classic(veteran, clock, seconds) for seconds in VETERAN_SECONDS]
        lost = lose(veteran, clock)
        scheduling.DAYS_AHEAD = 0
        scheduling.schedule(seconds=120)
    print(json.dumps({"day": str(past.date()), "won": str(wins[-1].id), "lost": str(lost.id)}))
