"""How many games screening finds suspect: those of scripts, of model people, and of real ones.

FOLDER holds real games as JSON files, each with a `layout` and its `moves` as
[action, row, col, milliseconds].
"""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from games.fairplay.clicks import clicks_of
from games.fairplay.signs import SUSPECT_POINTS, signals_of
from harness.scripted_games import PEOPLE, SCRIPTS, Moves, as_received, scripted_game
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.play import Play
from puzzles.engine.variants import VARIANTS

LEVELS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (16, 30, 99)}
# Milliseconds of lag, and whether the client stamps its moves.
LINKS = [(0, True), (200, True), (200, False)]
GOAL = 0.95


def points(board: Board, moves: Moves, lag_ms: int, stamps: bool) -> float:
    clicks = clicks_of(Play(VARIANTS["classic"], board), as_received(moves, lag_ms, stamps))
    return sum(signal.points for signal in signals_of(list(clicks)))


def report(name: str, games: Sequence[tuple[Board, Moves]]) -> list[float]:
    """The share that is suspect over each link."""
    scored = [[points(*game, *link) for game in games] for link in LINKS]
    shares = [sum(each >= SUSPECT_POINTS for each in row) / len(games) for row in scored]
    spread = f"{min(map(min, scored)):.1f} to {max(map(max, scored)):.1f}"
    print(f"{name:<24}{len(games):>6}", *(f"{share:>9.0%}" for share in shares), f"  {spread}")
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--games", type=int, default=50, help="of each style at each level")
    parser.add_argument("--seed", type=int, default=1000, help="the signs were tuned on 0 to 59")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    print(f"{'':<24} games    no lag    200 ms unstamped   points")
    passed, caught = True, []
    for style in SCRIPTS + PEOPLE:
        for level, size in LEVELS.items():
            games = [scripted_game(style, *size, seed) for seed in seeds]
            share = min(report(f"{style.__name__}, {level}", games)[:2])
            if style in SCRIPTS:
                caught.append(share)
                # A beginner game has too few clicks to be sure of, so it counts only in the whole.
                passed &= level == "beginner" or share >= GOAL
    print(f"Of all the scripts' games, {fmean(caught):.1%} are suspect.")
    passed &= fmean(caught) >= GOAL
    if options.folder:
        files = [json.loads(path.read_text()) for path in sorted(options.folder.glob("*.json"))]
        real = [(Board.from_text("\n".join(file["layout"])), file["moves"]) for file in files]
        passed &= not any(report("real people", real))
    if not passed:
        sys.exit(f"A real game is suspect, or under {GOAL:.0%} of the scripts' games are.")


if __name__ == "__main__":
    main()
