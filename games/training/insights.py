"""What a player's games and drills say about them. Each part reads a bounded number of rows."""

from collections import Counter, defaultdict
from statistics import median

from accounts.models import Player
from games.training import mistakes
from games.training.models import Attempt, Insights
from games.training.studying import ask_for_studies
from games.training.summary import Json, summarise, to_train_next

OTHERS_READ = 200
ENOUGH_OTHERS = 5
RECENT_ANSWERS = 200


def insights_of(player: Player) -> Json:
    waiting = ask_for_studies(player)
    stored = Insights.objects.filter(player=player).values_list("summary", flat=True).first()
    summary = stored or summarise([])
    others = _medians_of_others(player)
    due = set(mistakes.due(player).order_by().values_list("drill__technique", flat=True))
    return {
        **summary,
        "studying": waiting,
        "techniques": [
            {**row, "others_median_ms": others.get(row["technique"])}
            for row in summary["techniques"]
        ],
        "train_next": to_train_next(summary["techniques"], others, due),
        **_recent_answers(player),
    }


def _medians_of_others(player: Player) -> dict[str, int]:
    """Of the people with accounts who were last studied. Guests cost nothing to make."""
    people = Insights.objects.filter(
        updated_at__isnull=False, player__is_guest=False, player__is_bot=False
    )
    latest = people.exclude(player=player).order_by("-updated_at")[:OTHERS_READ]
    medians: dict[str, list[int]] = defaultdict(list)
    for theirs in latest.values_list("medians", flat=True):
        for technique, ms in theirs.items():
            medians[technique].append(ms)
    return {name: round(median(ms)) for name, ms in medians.items() if len(ms) >= ENOUGH_OTHERS}


def _recent_answers(player: Player) -> Json:
    rated = Attempt.objects.filter(player=player, is_rated=True, correct__isnull=False)
    latest = rated.order_by("-asked_at").values_list("drill__technique", "correct", "rating_after")
    answers = list(latest[:RECENT_ANSWERS])[::-1]
    given = Counter(technique for technique, _, _ in answers)
    right = Counter(technique for technique, correct, _ in answers if correct)
    return {
        "drills": [
            {"technique": technique, "answers": count, "correct": right[technique]}
            for technique, count in given.most_common()
        ],
        "ratings": [round(rating or 0) for _, _, rating in answers],
    }
