from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from accounts.models import Player
from games.races import ratings
from leaderboards import scores, tallies


class Command(BaseCommand):
    help = (
        "Derive every score and ranking from the games again, a player at a time, "
        "and every race rating from the results. "
        "It is safe to run while people play, and to interrupt."
    )

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        ids = list(Player.objects.order_by("pk").values_list("pk", flat=True))
        # None leaves the bar out where standard error is not a terminal.
        progress = tqdm(ids, unit=" players", leave=False, disable=None if verbosity else True)
        corrected = sum(scores.rebuild(player_id) for player_id in progress)
        recounted = tallies.repair()
        rerated = ratings.rebuild()
        if verbosity:
            self.stdout.write(
                f"Players checked: {len(ids)}. Players corrected: {corrected}. "
                f"Tallies corrected: {recounted}. Ratings corrected: {rerated}."
            )
