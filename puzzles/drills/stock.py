"""Keeps drills ready: a few of each variant and technique, and more wherever a player runs low."""

from collections import defaultdict
from random import SystemRandom
from time import monotonic
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, QuerySet

from puzzles.drills.models import Drill, DrillShelf
from puzzles.engine.coach.results import Technique
from puzzles.engine.training.boards import TECHNIQUES_OF, make_drills
from puzzles.pool.waiting import nudge_workers

STOCK_TASK = "puzzles.tasks.top_up_drills"
GROWTH = 10
MAX_DEPTH = 5000


class Topic(NamedTuple):
    variant: str
    technique: Technique

    @property
    def drills(self) -> QuerySet[Drill]:
        return Drill.objects.filter(owner=None, **self._asdict())


TOPICS = [Topic(variant, each) for variant in TECHNIQUES_OF for each in TECHNIQUES_OF[variant]]


def ask_for_more(topic: Topic) -> bool:
    """Have the workers add to a topic. False if it is as large as it gets."""
    depth = topic.drills.count()
    if depth >= MAX_DEPTH:
        return False
    wanted = min(depth + max(GROWTH, depth // 10), MAX_DEPTH)
    DrillShelf.objects.bulk_create(
        [DrillShelf(wanted=wanted, **topic._asdict())],
        update_conflicts=True,
        update_fields=["wanted"],
        unique_fields=Topic._fields,
    )
    return True


def nudge() -> None:
    nudge_workers(STOCK_TASK)


def shortages() -> dict[Topic, int]:
    stocked = Drill.objects.filter(owner=None).values_list(*Topic._fields).annotate(Count("pk"))
    depths = {(variant, technique): depth for variant, technique, depth in stocked}
    asked = {(shelf.variant, shelf.technique): shelf.wanted for shelf in DrillShelf.objects.all()}
    missing = {
        topic: max(settings.DRILL_DEPTH, asked.get(topic, 0)) - depths.get(topic, 0)
        for topic in TOPICS
    }
    return {topic: count for topic, count in missing.items() if count > 0}


def top_up(seconds: float) -> bool:
    """Make boards of each short variant in turn for this long, and say whether all are full."""
    random, deadline = SystemRandom(), monotonic() + seconds
    missing = shortages()
    made: list[Drill] = []
    while missing and monotonic() < deadline:
        wanted: dict[str, list[Technique]] = defaultdict(list)
        for variant, technique in missing:
            wanted[variant].append(technique)
        for variant, techniques in wanted.items():
            for question, hint in make_drills(variant, techniques, random, deadline):
                made.append(Drill.from_question(variant, question, hint))
                missing[Topic(variant, hint.technique)] -= 1
        missing = {topic: count for topic, count in missing.items() if count}
    Drill.objects.bulk_create(made)
    return not missing
