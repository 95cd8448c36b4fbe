"""Designs as players meet them: listed with their solves, tried out, and downloaded."""

import re
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts import allowance
from accounts.models import Player
from accounts.names import name_key
from accounts.services import lock_player
from common.addresses import OUR_NAME
from games import access, starting
from games.models import Game, Status
from puzzles.designs import drafts, publishing
from puzzles.designs.errors import Incomplete, NoSuchDesign, NotSolved
from puzzles.designs.models import Design, Designs, Like
from puzzles.engine.rules.board import InvalidBoard
from puzzles.engine.variants import CUSTOM
from puzzles.models import Puzzle
from puzzles.sharing import SHAPED_VARIANT, puz_of
from puzzles.translating import STARTER, shipped, translate

ORDERS = {
    "new": ["-published_at"],
    "liked": ["-like_count", "-published_at"],
    "hard": ["-puzzle__hard_stalls", "-puzzle__stalls", "-published_at"],
}


def listed(
    viewer: Player | None, order: str, search: str = "", author: str = "", featured: bool = False
) -> QuerySet[Design]:
    """`search` has to find each of its words in the title or the author's name."""
    publishing.install_starters()
    designs = Design.objects.on_show()
    # A private account has no shelf, so its name finds nothing for others.
    by_name = Q(author__is_private=False) | Q(author=viewer.pk if viewer else 0)
    for word in search.split():
        found = Q(title__regex=_in_any_case(word))
        found |= Q(by_name, author__username_key__contains=name_key(word))
        found |= Q(author=None, title__in=_starters_titled(word))
        if name_key(word) == name_key(OUR_NAME):
            found |= Q(author=None)
        designs = designs.filter(found)
    if author:
        designs = designs.filter(by_name, author__username_key=name_key(author))
    if featured:
        designs = designs.filter(is_featured=True)
    return _with_figures(designs, viewer).defer("shape").order_by(*ORDERS[order], "pk")


def _in_any_case(word: str) -> str:
    """SQLite, and PostgreSQL in the C locale, know the capitals of English alone."""
    forms = ({each, each.lower(), each.upper()} for each in word)
    return "".join(f"(?:{'|'.join(map(re.escape, either))})" for either in forms)


def _starters_titled(word: str) -> list[str]:
    """Their titles are stored in English, and shown in the reader's language."""
    titles = publishing.starters()
    return [each for each in titles if word.casefold() in shipped(STARTER, each).casefold()]


def own(player: Player) -> QuerySet[Design]:
    designs = Design.objects.filter(author=player)
    return _with_figures(designs, player).defer("shape").order_by("-updated_at", "pk")


def readable(viewer: Player | None, design_id: UUID) -> Design:
    return _first_readable(viewer, Q(pk=design_id))


def design_of_game(viewer: Player | None, game_id: UUID) -> Design:
    puzzle = access.readable_game(viewer, game_id).puzzle_id
    if puzzle is None:
        raise NoSuchDesign
    return _first_readable(viewer, Q(puzzle=puzzle) | Q(trial=puzzle))


def _first_readable(viewer: Player | None, which: Q) -> Design:
    if design := _with_figures(Design.objects.seen_by(viewer).filter(which), viewer).first():
        return design
    raise NoSuchDesign


def _with_figures(designs: Designs, viewer: Player | None) -> QuerySet[Design]:
    """A solve is a player, other than the author, who has won it."""
    wins = Game.objects.filter(puzzle=OuterRef("puzzle"), status=Status.WON)
    likes = Like.objects.filter(design=OuterRef("pk"))
    solvers = wins.exclude(player=Coalesce(OuterRef("author"), 0)).values("puzzle")
    viewer_id = viewer.pk if viewer else 0
    return designs.select_related("author", "finishing").annotate(
        public_id=F("puzzle__public_id"),
        like_count=_players_in(likes.values("design")),
        solve_count=_players_in(solvers),
        is_liked=Exists(likes.filter(player=viewer_id)),
        is_solved=Exists(wins.filter(player=viewer_id)),
    )


def _players_in(grouped: QuerySet[Any, Any]) -> Coalesce:
    return Coalesce(Subquery(grouped.annotate(n=Count("player", distinct=True)).values("n")), 0)


def file_of(viewer: Player | None, design_id: UUID) -> bytes:
    """The design as a .puz file, which holds its mines."""
    design = readable(viewer, design_id)
    if not _may_download(viewer, design):
        raise NotSolved
    return puz_of(Puzzle.from_board(design.board, title=str(design), author=design.author_name))


def refuse_file_unless_solved(viewer: Player | None, puzzle: Puzzle) -> None:
    """Giving a game up is no way to a design's file."""
    design = Design.objects.filter(puzzle=puzzle).first()
    if design and not _may_download(viewer, design):
        raise NotSolved


def _may_download(viewer: Player | None, design: Design) -> bool:
    wins = Game.objects.filter(puzzle=design.puzzle_id, status=Status.WON)
    return viewer is not None and (viewer == design.author or wins.filter(player=viewer).exists())


def start_design(player: Player, design_id: UUID, key: str = "") -> Game:
    """A game on a published design, or a private one on the player's draft as it now stands."""
    design = readable(player, design_id)
    puzzle = design.puzzle or _trial_of(player, design)
    return starting.start_design(player, puzzle, key)


def _trial_of(player: Player, design: Design) -> Puzzle:
    board, last = design.board, design.trial
    if last and last.board == board:
        return last
    try:
        board.check()
    except InvalidBoard as error:
        raise Incomplete(translate(error)) from None
    verdict = drafts.judge(board, drafts.FINAL_SECONDS)
    with transaction.atomic():
        lock_player(player.pk)
        design = drafts.own_design(player, design.pk)
        design.trial = trial = Puzzle.from_verdict(
            SHAPED_VARIANT, CUSTOM, verdict, Puzzle.State.DRAFT
        )
        allowance.charge(player, trial)
        trial.save()
        design.save(update_fields=["trial"])
    return trial
