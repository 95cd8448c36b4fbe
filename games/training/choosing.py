"""Finds a drill near a rating. It reads a few rows, however many drills there are."""

import random

from django.db import connection, transaction

from accounts.models import Player
from common.rows import Columns
from puzzles.drills import stock
from puzzles.drills.models import Drill
from puzzles.drills.stock import Topic
from puzzles.engine.training.drills import rating_of
from puzzles.engine.variants import VARIANTS

# In rating points: how far chance moves a topic up or down the order, for variety.
SPREAD = 130
# With fewer new drills than this left in a topic, the workers are asked for more.
RESERVE = 4
# Only the topics that suit the player best are worth the workers' time.
TOPICS_TO_GROW = 3

_DRILL = Columns(
    Drill, "id", "variant", "technique", "board", "shape", "layouts", "window", "owner"
)
_SIDE = f"""
    SELECT * FROM (
        SELECT id, rating FROM puzzles_drill
        WHERE owner_id IS NULL AND variant = %s AND technique = %s AND rating {{}} %s
        AND NOT EXISTS (
            SELECT 1 FROM games_attempt WHERE drill_id = puzzles_drill.id AND player_id = %s
        )
        ORDER BY rating {{}} LIMIT {RESERVE}
    ) AS {{}}
"""
_NEAREST = f"{_SIDE.format('>=', 'ASC', 'above')} UNION ALL {_SIDE.format('<', 'DESC', 'below')}"


def choose_drill(
    player: Player,
    topics: list[Topic],
    rating: float,
    *,
    may_repeat: bool = False,
    is_newcomer: bool = False,
) -> tuple[Drill, bool] | None:
    """A drill, and whether it is new to the player. None while the workers have yet to make one."""

    def distance(topic: Topic) -> tuple[bool, float]:
        # A newcomer knows numbers, and may never have met a line's or a colour's total.
        is_strange = is_newcomer and VARIANTS[topic.variant].shows_groups
        return is_strange, abs(random.gauss(rating_of(topic.technique) - rating, SPREAD))

    topics = sorted(topics, key=distance)
    drill: Drill | None = None
    short: list[Topic] = []
    for place, topic in enumerate(topics):
        unseen = _nearest(topic, rating, player)
        if len(unseen) < RESERVE and place < TOPICS_TO_GROW:
            short.append(topic)
        if unseen and (drill := _DRILL.find("id = %s", unseen[0])):
            break
    # Each locks a row. In one order, so that two players cannot wait for each other.
    growing = [topic for topic in sorted(short) if stock.ask_for_more(topic)]
    if growing:
        transaction.on_commit(stock.nudge)
    if drill:
        return drill, True
    for topic in topics if may_repeat or not growing else ():
        if seen := _nearest(topic, random.gauss(rating, SPREAD), None):
            return Drill.objects.get(pk=random.choice(seen)), False
    return None


def _nearest(topic: Topic, rating: float, new_to: Player | None) -> list[int]:
    with connection.cursor() as cursor:
        side = [topic.variant, topic.technique.value, rating, new_to.pk if new_to else None]
        cursor.execute(_NEAREST, side * 2)
        return [pk for pk, _ in sorted(cursor.fetchall(), key=lambda row: abs(row[1] - rating))]
