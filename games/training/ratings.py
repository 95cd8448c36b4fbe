"""An answer is a game between a player and a drill, rated on Elo's scale."""

from typing import Protocol

from openskill.models import BradleyTerryFull

# With this beta, a lead of 400 points wins ten times in eleven. Tau lets a settled rating move.
MODEL = BradleyTerryFull(beta=123, tau=12)
# A rating that is less sure than this is shown as provisional.
PROVISIONAL_DEVIATION = 150


class Rated(Protocol):
    rating: float
    deviation: float


def rate(player: Rated, drill: Rated, *, correct: bool) -> None:
    """Changes both, and saves neither."""
    teams = [[MODEL.rating(each.rating, each.deviation)] for each in (player, drill)]
    results = MODEL.rate(teams, ranks=[1, 2] if correct else [2, 1])
    for each, (result,) in zip((player, drill), results, strict=True):
        each.rating, each.deviation = result.mu, result.sigma
