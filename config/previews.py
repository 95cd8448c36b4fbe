"""The title and description that a shared link shows. They hold only what anyone may see."""

import re
from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID

from django.db import DatabaseError
from django.utils.html import format_html
from django.utils.translation import gettext
from rest_framework.exceptions import APIException

from games import access
from games.models import Status
from puzzles.designs.models import Design
from puzzles.engine.variants import VARIANTS

TITLE_AND_DESCRIPTION = re.compile(r'<title>.*?</title>\s*<meta\s+name="description"[^>]*>', re.S)
TAGS = """<title>{title}</title>
    <meta name="description" content="{description}" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{description}" />
    <meta property="og:site_name" content="Surefoot" />
    <meta property="og:type" content="website" />
    <meta property="og:image" content="{image}" />
    <meta name="twitter:card" content="summary" />"""


class Preview(NamedTuple):
    title: str
    description: str
    image: str = "/icon-192.png"

    def put_into(self, document: str, image: str) -> str:
        tags = format_html(TAGS, title=self.title, description=self.description, image=image)
        return TITLE_AND_DESCRIPTION.sub(lambda _: tags, document, count=1)


# The same for a game that is secret as for one that does not exist.
SOME_GAME = Preview("A game on Surefoot", "Minesweeper with replays and rankings to trust.")
DAILIES = Preview("Surefoot's dailies", "The same boards for everyone, new each day. No guessing.")
RACE = Preview("A race on Surefoot", "Join, and play one board against the others.")


def preview_of(path: str, query: Mapping[str, str]) -> Preview | None:
    match path.strip("/").split("/"):
        case ["daily"]:
            return DAILIES
        case ["designs", design_id]:
            return _of_design(design_id)
        case ["races", _]:
            return RACE
        case ["games", game_id] | ["play", "game", game_id]:
            return _of_game(game_id)
        case ["play", "shared", _]:
            return Preview("A shared board on Surefoot", "Play the very board that a friend did.")
        case ["play", variant, level] if variant in VARIANTS and VARIANTS[variant].level(level):
            kind, summary = _kind(variant, level), VARIANTS[variant].summary
            if "daily" in query:
                return Preview(f"Daily {kind} on Surefoot", f"One board for everyone. {summary}")
            return Preview(f"{kind} on Surefoot", summary)
    return None


def _of_game(game_id: str) -> Preview:
    try:
        game = access.readable_game(None, UUID(game_id))
    except (APIException, DatabaseError, ValueError):
        return SOME_GAME
    kind = _kind(game.variant, game.level)
    result = f", won in {_time(game.time_ms or 0)}" if game.status == Status.WON else ""
    return Preview(f"{kind}{result}", "Watch the replay on Surefoot.")


def _of_design(design_id: str) -> Preview | None:
    try:
        design = Design.objects.on_show().select_related("author").get(pk=UUID(design_id))
    except (Design.DoesNotExist, DatabaseError, ValueError):
        return None
    return Preview(
        gettext("%(title)s, by %(author)s") % {"title": design, "author": design.author_name},
        gettext("A puzzle from Surefoot's gallery, proved to need no guess."),
        f"/api/v1/designs/{design.id}/picture.png",
    )


def _time(ms: int) -> str:
    """As the site's `formatTime`: cut to hundredths, never rounded up."""
    seconds, hundredths = divmod(ms // 10, 100)
    if seconds < 60:
        return f"{seconds}.{hundredths:02} s"
    minutes, seconds = divmod(seconds, 60)
    clock = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{clock}:{seconds:02}.{hundredths:02}"


def _kind(variant: str, level: str) -> str:
    rules = VARIANTS[variant]
    return f"{rules.title} {level.title()}" if len(rules.levels) > 1 else rules.title
