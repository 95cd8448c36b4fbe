"""What search engines and shared links show of each page: only what anyone may see."""

from collections.abc import Mapping
from html import unescape
from typing import NamedTuple
from uuid import UUID

from django.utils.html import strip_tags
from django.utils.text import Truncator
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException

from accounts.names import name_key
from config.website import reading
from config.website.markdown import html_of
from config.website.models import Page
from games import access
from games.models import Status
from puzzles.designs.models import Design
from puzzles.engine.variants import VARIANTS
from puzzles.models import Collection
from puzzles.translating import CAMPAIGN, shipped, translate

DESCRIPTION_LENGTH = 200
TAGLINE = gettext_noop("Minesweeper that never needs a guess, with rankings that can be trusted.")

# Public pages that are always there, besides the front page and Learn.
FIXED = {
    "daily": (
        gettext_noop("Dailies"),
        gettext_noop("The same boards for everyone, new each day. No guessing."),
    ),
    "puzzles": (
        gettext_noop("Puzzles"),
        gettext_noop("Minesweeper boards to think about, each proved to need no guess."),
    ),
    "campaign": (
        gettext_noop("Campaign"),
        gettext_noop("Minesweeper boards that bring in one idea at a time, with no clock."),
    ),
    "designs": (
        gettext_noop("Gallery"),
        gettext_noop("Puzzles that players have made, each proved to need no guess."),
    ),
    "workshop": (
        gettext_noop("Workshop"),
        gettext_noop("Draw a Minesweeper puzzle, and have it checked and finished."),
    ),
    "train": (
        gettext_noop("Training"),
        gettext_noop("Get better at Minesweeper, with drills for each pattern and your mistakes."),
    ),
    "train/drills": (
        gettext_noop("Drills"),
        gettext_noop("Find the next provable cell, in positions that suit your rating."),
    ),
    "train/rush": (
        gettext_noop("Rush"),
        gettext_noop("Solve as many Minesweeper positions as you can in three minutes."),
    ),
    "train/analysis": (
        gettext_noop("Analysis"),
        gettext_noop("Enter any Minesweeper position, and see the odds of every cell."),
    ),
    "practice": (
        gettext_noop("Practice"),
        gettext_noop("Minesweeper that works without a connection."),
    ),
    "races": (
        gettext_noop("Races"),
        gettext_noop("Play one Minesweeper board against others, from one countdown."),
    ),
    "leaderboards": (
        gettext_noop("Leaderboards"),
        gettext_noop("The best wins, timed by the server, each with its replay."),
    ),
    "players": (
        gettext_noop("Players"),
        gettext_noop("Find a player, and see their best times and replays."),
    ),
}


class Preview(NamedTuple):
    title: str
    description: str
    # The path of a picture at 1200 × 630.
    picture: str = ""
    # HTML, for a reader without scripts.
    text: str = ""
    is_for_search: bool = True


def plain_preview() -> Preview:
    """For a page that is private, or is not there."""
    return Preview("", _(TAGLINE), is_for_search=False)


def preview_of(path: str, query: Mapping[str, str]) -> Preview:
    path = path.strip("/")
    if path in FIXED:
        title, description = FIXED[path]
        return Preview(_(title), _(description))
    return _preview_of(path.split("/"), query) or plain_preview()


def _preview_of(parts: list[str], query: Mapping[str, str]) -> Preview | None:
    match parts:
        case [""]:
            title = _("Minesweeper without guessing")
            return Preview(title, _(TAGLINE), text=reading.front_page(_(TAGLINE)))
        case ["learn", *rest]:
            return _of_article(reading.learn("/".join(rest)))
        case ["pages", slug]:
            return _of_page(slug)
        case ["campaign", slug]:
            return _of_collection(slug)
        case ["designs", design_id]:
            return _of_design(design_id)
        case ["players", name]:
            return _of_player(name)
        case ["races", _id]:
            invitation = _("Join, and play one board against the others.")
            return Preview(_("A race"), invitation, is_for_search=False)
        case ["games", game_id] | ["play", "game", game_id]:
            return _of_game(game_id)
        case ["play", "shared", _id]:
            invitation = _("Play the very board that a friend did.")
            return Preview(_("A shared board"), invitation, is_for_search=False)
        case ["play", variant, level] if variant in VARIANTS and VARIANTS[variant].level(level):
            kind, summary = reading.kind_name(variant, level), translate(VARIANTS[variant].summary)
            return Preview(
                _("Daily {kind}").format(kind=kind) if "daily" in query else kind, summary
            )
    return None


def _of_article(article: reading.Article | None) -> Preview | None:
    return article and Preview(article.title, _summary(article.lead), text=article.html)


def _of_page(slug: str) -> Preview | None:
    for page in Page.objects.filter(slug=slug).in_language(get_language()):
        html = html_of(page.text, page.title)
        return Preview(page.title, _summary(html), text=html)
    return None


def _of_collection(slug: str) -> Preview | None:
    collection = Collection.objects.filter(slug=slug, is_published=True).first()
    if collection is None:
        return None
    return Preview(
        shipped(CAMPAIGN, collection.title),
        shipped(CAMPAIGN, collection.description) or _(FIXED["puzzles"][1]),
    )


def _of_design(design_id: str) -> Preview | None:
    try:
        design = Design.objects.on_show().select_related("author").get(pk=UUID(design_id))
    except (Design.DoesNotExist, ValueError):
        return None
    return Preview(
        _("%(title)s, by %(author)s") % {"title": design.shown_title, "author": design.author_name},
        _("A puzzle from the gallery, proved to need no guess."),
        f"/api/v1/designs/{design.id}/picture.png",
    )


def _of_player(name: str) -> Preview | None:
    player = access.public_players().filter(username_key=name_key(name)).first()
    if player is None:
        return None
    return Preview(player.username, _("This player's best times, ranks and replays."))


def _of_game(game_id: str) -> Preview:
    try:
        game = access.readable_game(None, UUID(game_id))
    except (APIException, ValueError):
        # The same for a game that is secret as for one that does not exist.
        return Preview(_("A game"), _(TAGLINE), is_for_search=False)
    title = reading.kind_name(game.variant, game.level)
    if game.status == Status.WON:
        title = _("{kind}, won in {time}").format(kind=title, time=_time(game.time_ms or 0))
    picture = f"/api/v1/games/{game.id}/picture.png"
    return Preview(title, _("Watch the replay."), picture, is_for_search=False)


def _time(ms: int) -> str:
    """As the site's `formatTime`: cut to hundredths, never rounded up."""
    seconds, hundredths = divmod(ms // 10, 100)
    if seconds < 60:
        return _("{seconds} s").format(seconds=f"{seconds}.{hundredths:02}")
    minutes, seconds = divmod(seconds, 60)
    clock = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{clock}:{seconds:02}.{hundredths:02}"


def _summary(html: str) -> str:
    words = unescape(strip_tags(html)).split()
    return Truncator(" ".join(words)).chars(DESCRIPTION_LENGTH)
