"""What a draft's verdict and a picture's finishing cost, in CPU time."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import cycle, islice
from math import atan2, cos, dist
from random import Random
from statistics import median
from time import process_time

from benchmarks.generation import report
from puzzles.engine.generation.finishing import Unfinishable, finish
from puzzles.engine.generation.generator import generate_on
from puzzles.engine.generation.tessera import draw_canvas
from puzzles.engine.generation.verification import verify
from puzzles.engine.geometry.grid import Cell, centre_of, indices
from puzzles.engine.geometry.tilings import TILINGS, Tiling
from puzzles.engine.notation.sketch import Canvas, colour_groups
from puzzles.engine.rules.board import Board, lay_mines
from puzzles.engine.rules.grades import Grade
from puzzles.engine.variants import VARIANTS, Kind

TESSERA = VARIANTS["tessera"]
GOALS = {"median_ms": 100, "slowest_ms": 2000, "ratio": 2, "finished": 0.9}
# As the workshop allows a verdict.
LIVE_SECONDS = 1.5

random = Random(1)


def picture(tiling: Tiling, cells: int) -> Board:
    """A blob, star or ring, stretched, in one to four bands of colour."""
    arms, swell = random.randint(2, 6), random.uniform(0, 0.5)
    stretch, hole = random.uniform(0.7, 1.4), random.choice((0, 0, 2))
    hub = centre_of(tuple(tiling.outline(20, 20)))

    def reach(cell: Cell) -> float:
        x, y = centre_of(tuple(tiling.outline(*cell)))
        x, y = (x - hub[0]) * stretch, y - hub[1]
        radius = dist((x, y), (0, 0))
        return radius / (1 + swell * cos(arms * atan2(y, x))) if radius >= hole else 99

    canvas = Canvas(tiling, sorted((Cell(*divmod(n, 40)) for n in range(1600)), key=reach)[:cells])
    letters = random.sample("roygb", random.randint(1, 4))
    order = enumerate(indices(canvas.shape.all))
    bands = colour_groups({at: letters[rank * len(letters) // cells] for rank, at in order})
    return Board(canvas.shape.with_groups(bands), 0)


def drafts(tiling: Tiling) -> Iterator[Board]:
    """Of 220 cells: a hard board with one mine moved or one cell shut, and mines at random."""
    board = finish(picture(tiling, 220), 0, Grade.HARD, random)
    shape = board.geometry
    yield board
    for _ in range(10):
        lifted = lay_mines(shape, 1, board.safe, random)
        laid = lay_mines(shape, 1, board.mines | board.clues | board.blanks, random)
        yield replace(board, mines=board.mines ^ lifted ^ laid)
        yield replace(board, clues=board.clues ^ lay_mines(shape, 1, ~board.clues, random))
        mines = lay_mines(shape, random.randint(20, 90), 0, random)
        yield Board(shape, mines, clues=lay_mines(shape, random.randint(0, 50), mines, random))


def measure_verdicts() -> list[bool]:
    costs, unsure = [], 0
    for board in (board for tiling in TILINGS.values() for board in drafts(tiling)):
        began = process_time()
        verdict = verify(TESSERA, board, LIVE_SECONDS)
        costs.append(1000 * (process_time() - began))
        unsure += not (verdict.solvable or verdict.needs_guess)
    print(f"Verdicts on {len(costs)} drafts of 220 cells; {unsure} could not tell")
    return [
        report("median", f"{median(costs):8.0f} ms", median(costs) <= GOALS["median_ms"]),
        report("slowest", f"{max(costs):8.0f} ms", max(costs) <= GOALS["slowest_ms"]),
    ]


def largest_kind(tiling: Tiling) -> Kind:
    """Hard boards of nearly 130 cells. On some tilings the generator's outlines stop short."""
    drawn = (draw_canvas(tiling, range(80, 131), random) for _ in range(100))
    most = max(each[0].shape.all.bit_count() for each in drawn if each)
    print(f"  generated on {tiling.name}: {most - 10} to {most} cells")
    level = replace(TESSERA.levels[1], cells=(most - 10, most))
    depth = Kind(TESSERA, TESSERA.levels[1], Grade.HARD).depth
    TESSERA.depths = {**TESSERA.depths, (level, Grade.HARD): depth}
    return Kind(TESSERA, level, Grade.HARD)


def measure_finishing(count: int) -> list[bool]:
    """A picture that fails counts with all the time that it took."""
    kinds = {tiling.name: largest_kind(tiling) for tiling in TILINGS.values()}
    finishing, generating, finished = [], [], 0
    for tiling in islice(cycle(TILINGS.values()), count):
        drawn, began = picture(tiling, 130), process_time()
        with suppress(Unfinishable):
            finished += verify(TESSERA, finish(drawn, 0, Grade.HARD, random)).grade is Grade.HARD
        between = process_time()
        generate_on(tiling, kinds[tiling.name], random)
        finishing.append(between - began)
        generating.append(process_time() - between)
    ratio = sum(finishing) / sum(generating)
    print(
        f"Hard boards of 130 cells, in the mean: {sum(finishing) / count:.1f} s to finish, "
        f"{sum(generating) / count:.1f} s to generate"
    )
    return [
        report("finishing / generating", f"{ratio:8.2f}", ratio <= GOALS["ratio"]),
        report("finished", f"{finished:5} of {count}", finished >= GOALS["finished"] * count),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=15, help="pictures to finish; default: 15")
    count = parser.parse_args().count
    if not all([*measure_verdicts(), *measure_finishing(count)]):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
