"""The feed over HTTP and over the live connection. It is the same for every caller."""

import math
from collections.abc import Callable, Sequence
from datetime import date
from operator import itemgetter
from typing import Any
from urllib.parse import urljoin
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player
from common.addresses import site_url
from common.api import validated
from common.lanes import Lane
from games import access
from games.live.watching import SUBJECTS, Message, Watcher
from games.models import Game
from games.races.lineup import winning_ms
from games.races.models import Pacer, Race, Racer
from leaderboards.api.responses.common import BlankAsNull
from leaderboards.feed.events import PAGE_SIZE, TOPIC, cursor_now, events_after
from leaderboards.models import Event, Score
from leaderboards.rankings import Players, Ranking, Span
from leaderboards.standings import page_of
from puzzles.api import GRADES, LEVEL_NAMES, VARIANT_NAMES
from puzzles.designs.models import Design
from puzzles.engine.variants import VARIANTS

PODIUM = 3
Details = dict[str, Any]


class FeedQuery(serializers.Serializer[Any]):
    after = serializers.RegexField(
        r"^(\d{1,18}|now)$",
        default="0",
        help_text="The last answer's `cursor`, or `now` to skip the past. The feed keeps 30 days.",
    )


class FeedPlayerSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(allow_null=True, help_text="Null for a private player.")
    url = serializers.URLField(allow_null=True, help_text="Of their profile, if they have one.")
    place = serializers.IntegerField(allow_null=True, default=None)
    pacer = serializers.BooleanField(default=False, help_text="It is the site's own program.")
    time_ms = serializers.IntegerField(allow_null=True, default=None, help_text="Of a win.")
    bbbv_per_s = serializers.FloatField(allow_null=True, default=None)


class EventSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="It never changes, and also serves as a cursor.")
    kind = serializers.ChoiceField(Event.Kind.choices)
    at = serializers.DateTimeField()
    url = serializers.URLField(help_text="Its page on the site.")
    picture = serializers.URLField(allow_null=True, help_text="A PNG of the board.")
    variant = serializers.ChoiceField(VARIANT_NAMES)
    level = serializers.ChoiceField(LEVEL_NAMES)
    grade = BlankAsNull(GRADES)
    date = serializers.DateField(allow_null=True, default=None, help_text="Of a daily.")
    title = serializers.CharField(allow_null=True, default=None, help_text="Of a design.")
    players = FeedPlayerSerializer(
        many=True,
        help_text="A record's holder, a daily's first three, the racers, or a design's author.",
    )


class FeedSerializer(serializers.Serializer[Any]):
    results = EventSerializer(many=True, help_text=f"Oldest first, and at most {PAGE_SIZE}.")
    cursor = serializers.CharField(help_text="Send it as `after` next time.")
    more = serializers.BooleanField(help_text="Whether to ask again at once.")


class FeedView(APIView):
    permission_classes = (AllowAny,)
    lane = Lane.HEAVY

    @extend_schema(
        operation_id="get_feed",
        tags=["leaderboards"],
        parameters=[FeedQuery],
        responses=FeedSerializer,
    )
    def get(self, request: Request) -> Response:
        """Records, closed dailies' results, finished races and published designs.

        It shows only what a signed-out visitor may see now, so a voided record is left out.
        """
        after = validated(FeedQuery, request)["after"]
        return Response(present_feed(after, request.build_absolute_uri("/")))


class WatchedFeed:
    """For `{"type": "watch", "feed": CURSOR}`."""

    topic = TOPIC

    def __init__(self, cursor: object) -> None:
        FeedQuery(data={"after": cursor}).is_valid(raise_exception=True)

    def read(self, watchers: Sequence[Watcher]) -> tuple[list[Message | None], float]:
        asked = [(str(each.shown or each.asked["feed"]).strip(), each.site) for each in watchers]
        pages = {each: present_feed(*each) for each in set(asked)}
        messages: list[Message | None] = []
        for watcher, key in zip(watchers, asked, strict=True):
            page = pages[key]
            is_news = page["results"] or watcher.shown is None
            messages.append({"type": "feed", "feed": page} if is_news else None)
            watcher.shown = page["cursor"]
        return messages, 1 if any(page["more"] for page in pages.values()) else math.inf


SUBJECTS["feed"] = WatchedFeed


def present_feed(after: str, site: str) -> dict[str, Any]:
    events = [] if after == "now" else events_after(int(after))
    results = [
        _with_site({"id": event.number, "kind": event.kind, "at": event.at, **details}, site)
        for event in events
        if (details := DETAILS[event.kind](event.subject))
    ]
    cursor = events[-1].number if events else cursor_now() if after == "now" else after
    page = {"results": results, "cursor": cursor, "more": len(events) == PAGE_SIZE}
    return dict(FeedSerializer(page).data)


def _with_site(details: Details, site: str) -> Details:
    for part in details, *details["players"]:
        for name in "url", "picture":
            part[name] = part.get(name) and urljoin(site, site_url(part[name]))
    return details


def _record(game_id: str) -> Details | None:
    listed = Score.objects.filter(player__is_active=True, player__is_barred=False)
    score = listed.filter(game=UUID(game_id)).select_related("player", "game").first()
    if score is None or not (picture := _picture(score.game)):
        return None
    return {
        **_kind(score),
        "url": score.game.path,
        "picture": picture,
        "players": [_winner(score.player, 1, score)],
    }


def _daily(subject: str) -> Details | None:
    day, variant, level = subject.split()
    span = Span.of_daily(date.fromisoformat(day))
    ranking = Ranking(variant, level, "", span, VARIANTS[variant].ranked_by, Players.HUMANS)
    if not (rows := page_of(ranking, PODIUM, None, None).results):
        return None
    return {
        **_kind(rows[0].score),
        "date": day,
        "url": ranking.path,
        "picture": _picture(rows[0].score.game),
        "players": [_winner(row.player, row.rank, row.score) for row in rows],
    }


def _race(race_id: str) -> Details | None:
    race = Race.objects.filter(pk=race_id).select_related("pacer").first()
    if race is None:
        return None
    racers = list(race.racers.select_related("player", "game").order_by("place", "pk"))
    placed = [each for each in racers if each.place and each.player.is_active]
    players = [_racer(each) for each in placed] + ([_pacer(race.pacer)] if race.has_pacer else [])
    players.sort(key=itemgetter("place"))
    if not any(each.game for each in placed) or players[0]["place"] != 1:
        return None
    # A race's page and a game's name their players, and among friends the id invites to a rematch.
    game = next((each.game for each in placed if each.game and not each.player.is_private), None)
    is_open = race.is_quick and not any(each.player.is_private for each in racers)
    return {
        **_kind(race),
        "url": race.path if is_open else game.path if game else "/races",
        "picture": game and _picture(game),
        "players": players,
    }


def _racer(racer: Racer) -> Details:
    if racer.game and winning_ms(racer.game):
        return _winner(racer.player, racer.place, racer.game)
    return {**_player(racer.player), "place": racer.place}


def _pacer(pacer: Pacer) -> Details:
    time_ms = pacer.time_ms if pacer.wins else None
    name = _("Pacer (a program)")
    return {"username": name, "pacer": True, "place": pacer.place, "time_ms": time_ms}


def _design(design_id: str) -> Details | None:
    """Its page names its author, so a private player's is left out."""
    shown = Design.objects.on_show().filter(pk=design_id, author__is_private=False)
    design = shown.select_related("author", "puzzle").defer("shape", "puzzle__proof").first()
    if design is None or design.author is None:
        return None
    return {
        **_kind(design.puzzle),
        "title": design.title,
        "url": design.path,
        "picture": f"/api/v1/designs/{design.id}/picture.png",
        "players": [_player(design.author)],
    }


DETAILS: dict[str, Callable[[str], Details | None]] = {
    Event.Kind.RECORD: _record,
    Event.Kind.DAILY: _daily,
    Event.Kind.RACE: _race,
    Event.Kind.DESIGN: _design,
}


def _kind(subject: Any) -> Details:
    return {"variant": subject.variant, "level": subject.level, "grade": subject.grade}


def _picture(game: Game) -> str | None:
    return f"/api/v1/games/{game.id}/picture.png" if access.may_see_mines(None, game) else None


def _player(player: Player) -> Details:
    return {
        "username": None if player.is_private else player.username,
        "url": player.path if access.may_see_profile(None, player) else None,
    }


def _winner(player: Player, place: int | None, win: Score | Game) -> Details:
    return {**_player(player), "place": place, "time_ms": win.time_ms, "bbbv_per_s": win.bbbv_per_s}
