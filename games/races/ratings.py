"""Race ratings. They follow from the stored results alone, and `rebuild` derives them again."""

from collections import defaultdict
from copy import copy
from datetime import timedelta
from operator import attrgetter

from django.db import transaction
from openskill.models import ThurstoneMostellerFull

from accounts.models import Pending, Player
from common.rows import snapshot
from games.races.models import FIRST_RATING, FIRST_SIGMA, Race, Racer, RaceRating, RaceResult

MODEL = ThurstoneMostellerFull(mu=FIRST_RATING, sigma=FIRST_SIGMA, beta=150, tau=10, epsilon=1)
# What a race counts for after so many between the same two lately, whoever won those. Then nothing.
WEIGHTS = (1, 0.5, 0.25, 0.125)
LATELY = timedelta(days=30)

_RESULT_FIELDS = ["rival_mu", "rival_sigma", "weight", "before", "after"]
_RATING_FIELDS = ["mu", "sigma", "races", "rivals"]


def note_ratings(race: Race) -> None:
    """At a quick race's start, which settles whether it is rated. The caller saves the race."""
    accounts = list(race.racers.filter(player__is_guest=False).select_related("player"))
    for racer in accounts:
        rating = RaceRating.of(racer.player_id)
        racer.rating, racer.is_provisional = rating.rating, rating.is_provisional
    Racer.objects.bulk_update(accounts, ["rating", "is_provisional"])
    race.is_rated = sum(not racer.player.is_barred for racer in accounts) == 2


def rate(race: Race, racers: list[Racer]) -> None:
    """Store a finished race's results, if it is rated. The caller saves the race and the racers."""
    race.is_rated = (
        race.is_rated
        and not race.was_interrupted
        and any(racer.game for racer in racers)
        and sum(not racer.player.is_leaving for racer in racers) == 2
    )
    if not race.is_rated:
        return
    assert race.finished_at
    # In the order of their ids, so that two races cannot wait for each other.
    racers = sorted(racers, key=attrgetter("player_id"))
    locked = RaceRating.objects.select_for_update()
    before = [locked.get_or_create(player=racer.player)[0] for racer in racers]
    meetings = RaceResult.objects.filter(player=racers[0].player, rival=racers[1].player)
    repeats, have_met = meetings.filter(at__gt=race.finished_at - LATELY).count(), meetings.exists()
    is_void = any(racer.player.is_barred for racer in racers)
    for mine, theirs in (0, 1), (1, 0):
        racer, rival, rating = racers[mine], racers[theirs], copy(before[mine])
        assert racer.place
        assert rival.place
        result = RaceResult(
            player=racer.player,
            rival=rival.player,
            race_id=race.pk,
            at=race.finished_at,
            score=0.5 + (rival.place - racer.place) / 2,
            repeats=repeats,
            is_new_rival=not have_met,
        )
        weigh(result, before[theirs], is_void)
        apply(result, rating)
        result.save()
        rating.save()
        # Another of their races may have ended since this one began.
        racer.rating, racer.rating_after = result.before, result.after


def weigh(result: RaceResult, rival: RaceRating, is_void: bool) -> None:
    result.rival_mu, result.rival_sigma = rival.mu, rival.sigma
    result.weight = 0 if is_void or result.repeats >= len(WEIGHTS) else WEIGHTS[result.repeats]


def apply(result: RaceResult, rating: RaceRating) -> None:
    own = MODEL.rating(rating.mu, rating.sigma)
    rivals = MODEL.rating(result.rival_mu, result.rival_sigma)
    [[moved], _] = MODEL.rate([[own], [rivals]], ranks=[1 - result.score, result.score])
    result.before = rating.rating
    rating.mu += result.weight * (moved.mu - rating.mu)
    rating.sigma += result.weight * (moved.sigma - rating.sigma)
    rating.races += 1
    rating.rivals += result.is_new_rival and result.weight > 0
    result.after = rating.rating


def rebuild() -> int:
    """Derive every rating again, without the races of barred players. Gives how many were wrong."""
    corrected: set[int] = set()
    # A race that ends meanwhile may build on a wrong rating, so go on until nothing is left.
    while True:
        results, ratings = _find_wrong_rows()
        if not (results or ratings):
            return len(corrected)
        for result in results:
            RaceResult.objects.bulk_update([result], _RESULT_FIELDS)
        for rating in ratings:
            with transaction.atomic():
                if Player.objects.select_for_update(no_key=True).filter(pk=rating.pk).exists():
                    rating.save()
            corrected.add(rating.pk)


@snapshot()
def _find_wrong_rows() -> tuple[list[RaceResult], list[RaceRating]]:
    """As they should be."""
    barred = set(Player.objects.filter(is_barred=True).values_list("pk", flat=True))
    leaving = set(Player.objects.filter(pending=Pending.LEAVING).values_list("pk", flat=True))
    ratings: dict[int, RaceRating] = defaultdict(RaceRating)
    # Whose side of a race has been applied, and their rating before it, until the other side is.
    earlier: dict[object, RaceRating] = {}
    values, wrong, last_id = attrgetter(*_RESULT_FIELDS), [], 0
    while page := list(RaceResult.objects.filter(pk__gt=last_id).order_by("pk")[:2000]):
        last_id = page[-1].pk
        for result in page:
            stored, rating = values(result), ratings[result.player_id]
            rating.pk = result.player_id
            if result.rival_id and not {result.player_id, result.rival_id} & leaving:
                rival = earlier.pop(result.race_id, None)
                if rival is None:
                    rival, earlier[result.race_id] = ratings[result.rival_id], copy(rating)
                weigh(result, rival, bool({result.player_id, result.rival_id} & barred))
            apply(result, rating)
            if values(result) != stored:
                wrong.append(result)
    held = {pk: tuple(row) for pk, *row in RaceRating.objects.values_list("pk", *_RATING_FIELDS)}
    values = attrgetter(*_RATING_FIELDS)
    return wrong, [
        each for each in ratings.values() if each.pk and held.get(each.pk) != values(each)
    ]
