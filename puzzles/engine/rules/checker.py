"""Replays a proof as a player would. It shares no deduction with the solver.

A step is judged only by the counts on show. The layout is read for those counts, and a number is
on show only once its cell has been opened, and never on a blank.
"""

from collections.abc import Callable, Iterable, Iterator

from puzzles.engine.geometry.grid import CellSet
from puzzles.engine.rules.board import Board
from puzzles.engine.rules.constraints import MINE_TOTAL, ClueSource, SourceKind, group_sources
from puzzles.engine.rules.grades import MAX_STEP_SIZE, Grade
from puzzles.engine.rules.proof import InvalidProof, Proof, ProofStep
from puzzles.engine.rules.ruleset import Ruleset

__all__ = ["InvalidProof", "ProofTooLong", "check_proof"]

_NUMBER = SourceKind.NUMBER  # looking up an enum's member is slow, and this runs for every step

Count = tuple[CellSet, int]  # undecided cells, and the mines among them


# How many partial layouts may be tried for the steps that are longer than any grade allows.
MAX_TRIES = 100_000


class ProofTooLong(InvalidProof):
    """It may be right, but checking it would take too long."""


def check_proof(
    variant: Ruleset, board: Board, grade: Grade, proof: Proof, longest: int = MAX_STEP_SIZE
) -> None:
    """Raise InvalidProof unless the steps decide every cell and the hardest has this grade."""
    if (proof.geometry.rows, proof.geometry.cols) != (board.geometry.rows, board.geometry.cols):
        raise InvalidProof("The proof is for a board of another size.")
    player = _Player(variant, board, longest)
    for number, step in player.take_easy_steps(proof.steps):
        try:
            player.take(step)
        except InvalidProof as error:
            raise type(error)(f"Step {number}: {error}") from None
    if player.undecided:
        raise InvalidProof(f"The proof leaves {player.undecided.bit_count()} cells undecided.")
    hardest = Grade.of_step(proof.longest)
    if hardest != grade:
        raise InvalidProof(f"The hardest step is {hardest}, not {grade}.")


class _Player:
    def __init__(self, variant: Ruleset, board: Board, longest: int) -> None:
        self._longest, self._tries = longest, 0
        grid = self._grid = board.geometry
        # Only ever counted: so many of them lie around a number as it shows, less its flags.
        self._unflagged = board.mines
        self._zeros = board.zeros if variant.opens_cells else 0
        self._numbered = (board.safe if variant.opens_cells else board.clues) & ~board.blanks
        self._totals = {MINE_TOTAL: grid.all}
        if variant.shows_groups:
            self._totals |= group_sources(grid)
        self.undecided = grid.all

        if variant.starts_open:
            given = board.clues
        elif board.start and board.start in grid:
            given = grid.bit(board.start)
        else:
            raise InvalidProof("The board has no start cell.")
        if given & board.mines:
            raise InvalidProof("The board starts on a mine.")
        self.undecided ^= given if variant.starts_open else grid.flood(given, self._zeros, grid.all)

    def take_easy_steps(self, steps: Iterable[ProofStep]) -> Iterator[tuple[int, ProofStep]]:
        """Nine steps in ten read one number, which is met or needs every cell. Yields the rest."""
        around, numbered, zeros = self._grid.around, self._numbered, self._zeros
        for number, (sources, safe, mines) in enumerate(steps, start=1):
            if len(sources) == 1 and (claimed := safe or mines) and not (safe and mines):
                [(kind, at)], undecided = sources, self.undecided
                if kind is _NUMBER and at >= 0 and (numbered ^ numbered & undecided) >> at & 1:
                    cells = around(at)
                    left = (cells & self._unflagged).bit_count()
                    if cells & undecided == claimed and left == mines.bit_count():
                        if mines:
                            self._unflagged ^= mines
                        elif safe & zeros:
                            claimed = self._grid.flood(safe, zeros, undecided)
                        self.undecided = undecided ^ claimed
                        continue
            yield number, ProofStep(sources, safe, mines)

    def take(self, step: ProofStep) -> None:
        sources, safe, mines = step
        if not 1 <= len(sources) <= self._longest:
            raise InvalidProof(f"a step uses 1 to {self._longest} constraints.")
        claimed = safe | mines
        if not claimed or claimed & self.undecided != claimed:
            raise InvalidProof("it must decide cells that are still undecided.")
        counts = list(map(self._read, sources))
        if not _is_plain(counts, safe, mines) and _has_exception(counts, safe, mines, self._count):
            raise InvalidProof("its constraints do not prove its cells.")
        self._unflagged ^= mines
        self.undecided ^= mines
        self.undecided ^= self._grid.flood(safe, self._zeros, self.undecided)

    def _count(self, tries: int) -> None:
        self._tries += tries
        if self._longest > MAX_STEP_SIZE and self._tries > MAX_TRIES:
            raise ProofTooLong("it has too many cases to check.")

    def _read(self, source: ClueSource) -> Count:
        kind, at = source
        if kind is _NUMBER and at >= 0 and (self._numbered & ~self.undecided) >> at & 1:
            cells = self._grid.around(at)
        elif source in self._totals:
            cells = self._totals[source]
        else:
            raise InvalidProof(f"it reads a {kind} that is not on show.")
        return cells & self.undecided, (cells & self._unflagged).bit_count()


def _is_plain(counts: list[Count], safe: CellSet, mines: CellSet) -> bool:
    """A short cut for most other steps: one count, or the difference of two, is at its limit."""
    if len(counts) == 1:
        return not (safe and mines) and counts[0] == (safe | mines, mines.bit_count())
    if len(counts) != 2:
        return False
    (one, in_one), (other, in_other) = counts
    if one & safe:
        one, in_one, other, in_other = other, in_other, one, in_one
    shared = one & other
    return (mines, safe, in_one - in_other) == (one ^ shared, other ^ shared, mines.bit_count())


def _has_exception(
    counts: list[Count], safe: CellSet, mines: CellSet, count_tries: Callable[[int], None]
) -> bool:
    """Whether the counts can all be met with a mine among `safe`, or a gap among `mines`."""
    sets = [cells for cells, _ in counts]
    left = safe | mines
    for cells in sets:
        left |= cells
    # Only how many mines lie in each part of the sets' Venn diagram matters, not where.
    parts = [left]
    for cells in (*sets, safe, mines):
        parts = [piece for part in parts for piece in (part & cells, part & ~cells) if piece]

    # Each way to fill the parts so far: the mines every count still lacks, and any exception.
    ways = {(tuple(count for _, count in counts), False)}
    for part in parts:
        left ^= part
        size = part.bit_count()
        inside = [bool(cells & part) for cells in sets]
        room = [(cells & left).bit_count() for cells in sets]
        earlier, ways = ways, set()
        count_tries(len(earlier) * size)
        for lacking, found in earlier:
            bounds = [(n - r, n) for n, r, i in zip(lacking, room, inside, strict=True) if i]
            fewest = max([0, *(low for low, _ in bounds)])
            most = min([size, *(high for _, high in bounds)])
            for laid in range(fewest, most + 1):
                breaks = bool(part & safe and laid > 0) or bool(part & mines and laid < size)
                rest = tuple(n - laid * i for n, i in zip(lacking, inside, strict=True))
                ways.add((rest, found or breaks))
    return any(found for _, found in ways)
