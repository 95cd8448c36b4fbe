"""How likely each cell is to be a mine, when all layouts that fit the screen are equally likely."""

from collections.abc import Iterator, Sequence
from math import comb, gcd

from puzzles.engine.coach.counting import Chain, Chance, Layouts
from puzzles.engine.rules.constraints import Constraint
from puzzles.engine.solver import Budget

# A whole number for each count of mines: layouts that hold so many, or what each of them weighs.
ByMines = dict[int, int]


class NoLayout(ValueError):
    """The clues contradict one another, as only those that somebody typed can."""


def exact_chances(chains: Sequence[Chain], total: Constraint, budget: Budget) -> list[Chance]:
    """A chance for every undecided cell, with the mine total taken into account."""
    counted = [Layouts(chain, budget, by_mines=True) for chain in chains]
    tallies = [layouts.tally for layouts in counted]
    together = _combine(tallies, budget) if all(tallies) else {}
    untouched = total.cells - sum(group.cells for chain in chains for group in chain.groups)
    if not any(0 <= total.mines - mines <= untouched.bit_count() for mines in together):
        raise NoLayout
    weights = _ways_to_lay_the_rest(together, untouched.bit_count(), total.mines)

    chances: list[Chance] = []
    for layouts, own_weights in zip(counted, _share(weights, tallies, budget), strict=True):
        chances += layouts.chances(own_weights)
    if untouched:
        ways = {mines: together[mines] * weights[mines] for mines in together}
        left = sum(count * (total.mines - mines) for mines, count in ways.items())
        chances.append(Chance(untouched, left, sum(ways.values()) * untouched.bit_count()))
    return chances


def rough_chances(chains: Sequence[Chain], total: Constraint) -> list[Chance]:
    """A cautious estimate: a cell is as risky as the most crowded number that counts it."""
    chances = []
    for numbers, groups in chains:
        shares = [Chance(cells, mines, cells.bit_count()) for _, cells, mines in numbers]
        for cells, places in groups:
            worst = max((shares[place] for place in places), key=lambda share: share.probability)
            chances.append(worst._replace(cells=cells))
    if untouched := total.cells - sum(chance.cells for chance in chances):
        chances.append(Chance(untouched, total.mines, total.cells.bit_count()))
    return chances


def _ways_to_lay_the_rest(beside_numbers: ByMines, cells: int, mines: int) -> ByMines:
    """For each count of mines beside the numbers, in proportion, the ways to lay the others."""
    fewest, most = max(mines - max(beside_numbers), 0), min(mines - min(beside_numbers), cells)
    ways = {fewest: comb(cells, fewest)}
    for left in range(fewest, most):
        ways[left + 1] = ways[left] * (cells - left) // (left + 1)
    common = gcd(*ways.values())
    return {laid: ways.get(mines - laid, 0) // common for laid in beside_numbers}


def _combine(tallies: Sequence[ByMines], budget: Budget) -> ByMines:
    """The tally of several chains together."""
    if len(tallies) < 2:
        return tallies[0] if tallies else {0: 1}
    half = len(tallies) // 2
    one, other = _combine(tallies[:half], budget), _combine(tallies[half:], budget)
    budget.spend(_cost(len(one), one, other))
    together: ByMines = {}
    for mines, ways in one.items():
        for more, other_ways in other.items():
            together[mines + more] = together.get(mines + more, 0) + ways * other_ways
    return together


def _share(weights: ByMines, tallies: Sequence[ByMines], budget: Budget) -> Iterator[ByMines]:
    """From the weights of several chains together, those of each. Halving keeps this quick."""
    if len(tallies) < 2:
        yield from [weights] * len(tallies)
        return
    halves = tallies[: len(tallies) // 2], tallies[len(tallies) // 2 :]
    combined = [_combine(half, budget) for half in halves]
    for half, own, other in zip(halves, combined, combined[::-1], strict=True):
        budget.spend(_cost(len(own), weights, other))
        shared = {
            mines: sum(ways * weights[mines + more] for more, ways in other.items())
            for mines in own
        }
        yield from _share(shared, half, budget)


def _cost(passes: int, one: ByMines, other: ByMines) -> int:
    """Of multiplying by each value of `other`, several times over. Long numbers are slower."""
    digits = max(one.values()).bit_length() * max(other.values()).bit_length()
    return 3 + passes * len(other) * (1 + digits // 100_000) // 4
