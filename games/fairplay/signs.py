"""Signs that a program played a game. Each gives points, and enough points make a win suspect.

A point is roughly a factor of e in the odds. No sign that a careful person can show, such as never
wasting a click, is enough by itself.
"""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import NormalDist, StatisticsError, correlation, fmean, stdev
from typing import NamedTuple

from games.fairplay.clicks import Click, Effort
from puzzles.engine.geometry.grid import Cell

SUSPECT_POINTS = 3
THOUGHT_POINTS = 2
# More clicks than a person makes while one request is on its way.
BULK_CLICKS = 32
FEWEST_CLICKS = 6
FEWEST_CHOICES = 4
# Fisher's z of the correlation between distance and time, over people's games.
PEOPLES_TRAVEL = NormalDist(0.8, 0.22)
PEOPLES_LEAPS = NormalDist(0.22, 0.08)


class Signal(NamedTuple):
    name: str
    value: float
    points: float
    meaning: str


def signals_of(clicks: Sequence[Click]) -> list[Signal]:
    """Those that this game has enough clicks to show."""
    signs = (_travel, _thought, _rhythm, _waste, _leaps, _order, _luck, _bulk)
    found = (sign(clicks) for sign in signs)
    return [
        each._replace(value=round(each.value, 2), points=round(each.points, 1))
        for each in found
        if each
    ]


def is_suspect(signals: Sequence[Signal]) -> bool:
    return sum(signal.points for signal in signals) >= SUSPECT_POINTS


def one_hand(clicks: Sequence[Click]) -> Iterator[tuple[float, int]]:
    """The distance and the time of each click, for a mouse, a keyboard or one finger."""
    for before, click in pairwise(clicks):
        if click.gap_ms is not None:
            yield math.dist(before.cell, click.cell), click.gap_ms


def _two_thumbs(clicks: Sequence[Click], axis: int) -> Iterator[tuple[float, int]]:
    """The same when each thumb keeps to its half. A phone may draw the board turned."""
    middle = max(click.cell[axis] for click in clicks) / 2
    resting: dict[bool, Cell] = {}
    for click in clicks:
        thumb = click.cell[axis] > middle
        if thumb in resting and click.gap_ms is not None:
            yield math.dist(resting[thumb], click.cell), click.gap_ms
        resting[thumb] = click.cell


def _travel(clicks: Sequence[Click]) -> Signal | None:
    pairs = list(one_hand(clicks))
    if len(pairs) < FEWEST_CLICKS:
        return None
    ways = [pairs, list(_two_thumbs(clicks, 0)), list(_two_thumbs(clicks, 1))]
    value = max(map(_rank_correlation, ways))
    z, noise = math.atanh(min(max(value, 0), 0.9)), 1 / math.sqrt(len(pairs) - 3)
    # By chance, the best of three is a little over 0.
    points = min(_log_odds(z, NormalDist(noise / 2, noise), PEOPLES_TRAVEL, noise), 4)
    meaning = "How closely the time before a click follows the distance moved. People: 0.3 to 0.9."
    return Signal("travel", value, points, meaning)


def _thought(clicks: Sequence[Click]) -> Signal | None:
    """Only ever in the player's favour: the fastest people know the patterns by heart."""
    pairs = [(c.step, c.gap_ms) for c in clicks if c.step is not None and c.gap_ms is not None]
    if len(pairs) < FEWEST_CLICKS:
        return None
    value = _rank_correlation(pairs)
    points = -THOUGHT_POINTS if value * math.sqrt(len(pairs)) > 2.5 else 0
    meaning = "How closely the time before a click follows the difficulty of its step."
    return Signal("thought", value, points, meaning)


def _rhythm(clicks: Sequence[Click]) -> Signal | None:
    gaps = [math.log(max(gap_ms, 10)) for _, gap_ms in one_hand(clicks)]
    # Where batches hide the times of some clicks, the rhythm of the rest is the network's.
    if len(gaps) < max(FEWEST_CLICKS, 0.9 * len(clicks) - 1):
        return None
    value = stdev(gaps)
    meaning = "The spread of the times between clicks, in logarithms. Fast people: 0.5 to 0.8."
    return Signal("rhythm", value, 2 * _ramp(value, 0.2, 0.1), meaning)


def _waste(clicks: Sequence[Click]) -> Signal | None:
    if len(clicks) < FEWEST_CLICKS:
        return None
    value = sum(click.wasted for click in clicks) / len(clicks)
    points = 2 * _ramp(value, 0.04, 0) * _ramp(len(clicks), 0, 16)
    meaning = "The share of clicks that changed nothing. Fast people: 0.1 to 0.3."
    return Signal("waste", value, points, meaning)


def _leaps(clicks: Sequence[Click]) -> Signal | None:
    shares = [_share_nearer(*choice) for choice in _choices(clicks)]
    if len(shares) < FEWEST_CHOICES:
        return None
    value, noise = fmean(shares), 0.3 / math.sqrt(len(shares))
    points = _log_odds(min(value, 0.5), NormalDist(0.5, noise), PEOPLES_LEAPS, noise)
    meaning = "The share of safe cells that were nearer than the one revealed. At random: 0.5."
    return Signal("leaps", value, min(points, 2.5), meaning)


def _share_nearer(last: Cell, cell: Cell, others: Sequence[Cell]) -> float:
    distances, chosen = sorted(math.dist(last, other) for other in others), math.dist(last, cell)
    return (bisect_left(distances, chosen) + bisect_right(distances, chosen)) / 2 / len(others)


def _order(clicks: Sequence[Click]) -> Signal | None:
    choices = _choices(clicks)
    if len(choices) < FEWEST_CHOICES:
        return None
    value = max(fmean(rule(*choice) for choice in choices) for rule in RULES)
    points = 2.5 * _ramp(value, 0.9, 0.98) * _ramp(len(choices), 2, 10)
    meaning = "The share of reveals that one fixed rule picks: the nearest, or in reading order."
    return Signal("order", value, points, meaning)


def _choices(clicks: Sequence[Click]) -> list[tuple[Cell, Cell, Sequence[Cell]]]:
    """The last click, the cell revealed next, and the safe cells that were on offer."""
    return [(a.cell, b.cell, b.on_offer) for a, b in pairwise(clicks) if len(b.on_offer) > 1]


RULES: list[Callable[[Cell, Cell, Sequence[Cell]], bool]] = [
    lambda last, cell, others: math.dist(last, cell) <= min(math.dist(last, o) for o in others),
    lambda last, cell, others: cell <= min(others),
    lambda last, cell, others: cell >= max(others),
]


def _luck(clicks: Sequence[Click]) -> Signal | None:
    steps = [click.step for click in clicks if click.step is not None]
    if len(steps) < FEWEST_CLICKS:
        return None
    beyond = steps.count(Effort.BEYOND)
    points = 4 * _ramp(beyond / len(steps), 0.15, 0.35) * _ramp(beyond, 3, 10)
    meaning = "The share of openings that no easy or medium step proved, while another was proved."
    return Signal("luck", beyond / len(steps), points, meaning)


def _bulk(clicks: Sequence[Click]) -> Signal | None:
    """Enough by itself, even against `thought`: stamps within one request are easily made up."""
    sizes = Counter(click.batch for click in clicks[1:] if not click.wasted).values()
    if sum(sizes) < FEWEST_CHOICES:
        return None
    # A large board's solution does not fit in one request.
    value = max(*sizes, sum(size for size in sizes if size >= BULK_CLICKS)) / sum(sizes)
    points = SUSPECT_POINTS + THOUGHT_POINTS if value >= 0.8 else 0
    meaning = "The share of the solution that came in one request, or in a few large ones."
    return Signal("bulk", value, points, meaning)


def _log_odds(value: float, by_chance: NormalDist, people: NormalDist, noise: float) -> float:
    """How much better chance explains a value than a person does, if at all."""
    seen = people + NormalDist(0, noise)
    misfit = (seen.zscore(value) ** 2 - by_chance.zscore(value) ** 2) / 2
    return max(misfit + math.log(seen.stdev / by_chance.stdev), 0)


def _ramp(value: float, none: float, full: float) -> float:
    """0 at `none`, rising to 1 at `full`."""
    return min(max((value - none) / (full - none), 0), 1)


def _rank_correlation(pairs: Sequence[tuple[float, float]]) -> float:
    try:
        return correlation(_ranks([x for x, _ in pairs]), _ranks([y for _, y in pairs]))
    except StatisticsError:  # one of the two never varies
        return 0


def _ranks(values: Sequence[float]) -> list[int]:
    ordered = sorted(values)
    return [bisect_left(ordered, value) + bisect_right(ordered, value) for value in values]
