"""The pacer's game on a race's board, at the pace of those whom it races."""

from random import SystemRandom
from statistics import median

from accounts.models import Player
from games.models import Game, Source, Status
from games.races.lineup import progress_on
from games.races.models import TIME_LIMIT, Pacer, Race, Racer
from puzzles.engine.measures.metrics import solved_bbbv
from puzzles.engine.pacer import pace_of, pacer_moves
from puzzles.engine.rules.play import Play, PlayStatus
from puzzles.models import Puzzle

RECENT_GAMES, RECENT_WINS = 200, 7
# A pace is that of wins alone, and people also hit mines. So each result nudges the next pacer.
HANDICAP_STEP, LEAST_HANDICAP, MOST_HANDICAP = 1.06, 0.7, 1.8
LONGEST_MS = 500 * TIME_LIMIT.total_seconds()


def plan_pacer(race: Race, puzzle: Puzzle, players: list[Player]) -> Pacer:
    """An unsaved row. It solves the board, so call it under no lock."""
    handicap = _handicap_for(players[0]) if race.is_quick else 1
    pace = handicap * median(_recent_pace(player, race) for player in players)
    rules, board = puzzle.rules, puzzle.board
    moves = pacer_moves(rules, board, min(pace * puzzle.par_ms, LONGEST_MS), SystemRandom())
    play = Play(rules, board)
    percent_ms: list[int | None] = []
    for move in moves:
        play.apply(move)
        percent = int(100 * progress_on(rules, play.text, board.mine_count))
        percent_ms += [move.at_ms] * (percent - len(percent_ms))
    has_won = play.status is PlayStatus.WON
    return Pacer(
        race=race,
        moves=[[move.action, *move.cell, move.at_ms] for move in moves],
        percent_ms=percent_ms,
        time_ms=max(1, moves[-1].at_ms or 0),
        solved=1 if has_won else solved_bbbv(board, play.opened) / puzzle.bbbv,
        handicap=handicap,
    )


def _recent_pace(player: Player, race: Race) -> float:
    """By wins at this kind or, failing those, at whatever is most like it."""
    recent = player.games.order_by("-created_at").values("pk")[:RECENT_GAMES]
    sources = [Source.LEVEL, Source.DAILY, Source.RACE]
    wins = (
        Game.objects.filter(pk__in=recent, status=Status.WON, hinted=False, source__in=sources)
        .select_related("puzzle")
        .defer("puzzle__proof", "puzzle__shape", "puzzle__text")
        .order_by("-created_at")
    )
    of_variant = wins.filter(variant=race.variant)
    for some in of_variant.filter(level=race.level), of_variant, wins:
        times = [(g.time_ms, g.puzzle.par_ms) for g in some[:RECENT_WINS] if g.time_ms and g.puzzle]
        if times:
            break
    return pace_of(times)


def _handicap_for(player: Player) -> float:
    paced = Racer.objects.filter(
        player=player, race__is_quick=True, race__has_pacer=True, place__isnull=False
    )
    last = paced.order_by("-pk").values_list("race__pacer__handicap", "place").first()
    if last is None:
        return 1
    handicap, place = last
    return next_handicap(handicap, player_won=place == 1)


def next_handicap(handicap: float, player_won: bool) -> float:
    nudged = handicap / HANDICAP_STEP if player_won else handicap * HANDICAP_STEP
    return min(max(LEAST_HANDICAP, nudged), MOST_HANDICAP)
