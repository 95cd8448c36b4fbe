from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from accounts.api.authentication import caller
from accounts.models import Player
from common.addresses import site_url
from common.api import PageField
from games.api.responses.games import rows_field
from games.api.responses.shapes import GroupSerializer, TileSerializer
from puzzles.api import GRADES, CellSerializer, ReasonSerializer
from puzzles.designs.finishing import OUR_FAULT, jobs_ahead
from puzzles.designs.models import Design
from puzzles.designs.walkthrough import TakenStep
from puzzles.engine.coach.hints import reason_for
from puzzles.engine.generation.finishing import Remedy
from puzzles.engine.geometry.grid import CellSet, Geometry
from puzzles.engine.notation.described import write_described
from puzzles.translating import translate_stored
from puzzles.wording import as_json

REMEDIES = {
    Remedy.UNLOCK: _("No such board was found. Unlock some cells, or choose an easier grade."),
    Remedy.THICKEN: _(
        "No such board was found. Thicken the thin strokes and join the islands, "
        "so that clues can overlap."
    ),
    Remedy.FEWER_COLOURS: _(
        "No such board was found. Use fewer colours, since each total gives something away."
    ),
    Remedy.MORE_CELLS: _("No such board was found. Paint more cells, or choose an easier grade."),
    OUR_FAULT: _("Something went wrong on the server. Try again."),
}
AUTHORS_ONLY = "Null for all but the author."


class DesignShapeSerializer(serializers.Serializer[Any]):
    cells = TileSerializer(many=True)
    groups = GroupSerializer(many=True, help_text="Their `mines` are worked out, and not read.")


class DesignBoardSerializer(serializers.Serializer[Any]):
    """A whole board, as `generate --variant tessera` prints it."""

    shape = DesignShapeSerializer()
    layout = rows_field(help_text="`*` a mine, `.` safe, `#` no cell.")
    blanks = CellSerializer(many=True, help_text="Safe cells that show no number.")
    clues = CellSerializer(many=True, help_text="Cells that are open from the start.")


class BoardVerdictSerializer(serializers.Serializer[Any]):
    """What `verify` prints. With neither `solvable` nor `needs_guess`, `reason` says why."""

    solvable = serializers.BooleanField()
    needs_guess = serializers.BooleanField()
    grade = serializers.ChoiceField(GRADES, allow_null=True)
    bbbv = serializers.IntegerField()
    stalls = serializers.IntegerField()
    hard_stalls = serializers.IntegerField()
    rows = serializers.IntegerField()
    cols = serializers.IntegerField()
    cells = serializers.IntegerField()
    mines = serializers.IntegerField()
    start = CellSerializer(allow_null=True)
    clues = CellSerializer(many=True)
    reason = serializers.CharField()
    stuck = rows_field(allow_null=True, help_text="Where it sticks; `.` is an undecided cell.")


class DesignSummarySerializer(serializers.Serializer[Any]):
    """What anyone may know of a design."""

    id = serializers.UUIDField()
    url = PageField()
    title = serializers.CharField()
    author = serializers.CharField(help_text="A username, or Surefoot.")
    official = serializers.BooleanField(help_text="It came with the site, and has no player.")
    private = serializers.BooleanField(help_text="Its author has no public profile.")
    mine = serializers.BooleanField(help_text="The caller is its author.")
    cells = serializers.IntegerField()
    grade = serializers.ChoiceField(GRADES, allow_null=True, help_text="Null until it is proved.")
    stalls = serializers.IntegerField()
    hard_stalls = serializers.IntegerField()
    puzzle = serializers.UUIDField(allow_null=True, help_text="Null until it is published.")
    published_at = serializers.DateTimeField(allow_null=True)
    updated_at = serializers.DateTimeField()
    featured = serializers.BooleanField()
    hidden = serializers.BooleanField(help_text="Staff took it out of the gallery.")
    solves = serializers.IntegerField(help_text="The other players who have won it.")
    solved = serializers.BooleanField(help_text="The caller has won it.")
    likes = serializers.IntegerField()
    liked = serializers.BooleanField()


class DesignPageSerializer(serializers.Serializer[Any]):
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = DesignSummarySerializer(many=True)


class FinishProgressSerializer(serializers.Serializer[Any]):
    grade = serializers.ChoiceField(GRADES)
    begun = serializers.BooleanField(help_text="A worker is on it.")
    ahead = serializers.IntegerField(help_text="Other players' drafts that come first.")
    share = serializers.FloatField(help_text="How near the search has come, from 0 to 1.")


class FinishingSerializer(serializers.Serializer[Any]):
    finishing = serializers.BooleanField(help_text="True until a worker has finished, or failed.")
    progress = FinishProgressSerializer(allow_null=True, help_text="Null unless it is finishing.")
    failure = serializers.CharField(
        allow_null=True, help_text="What to change, if the draft could not be finished."
    )


class DesignSerializer(DesignSummarySerializer, FinishingSerializer):
    board = DesignBoardSerializer(allow_null=True, help_text=AUTHORS_ONLY)
    locked = CellSerializer(many=True, allow_null=True, help_text=AUTHORS_ONLY)
    verdict = BoardVerdictSerializer(allow_null=True, help_text=AUTHORS_ONLY)
    revision = serializers.IntegerField(help_text="Rises with each change to the board.")


class ProofStepSerializer(serializers.Serializer[Any]):
    grade = serializers.ChoiceField(GRADES)
    reasons = ReasonSerializer(many=True)
    safe = CellSerializer(many=True)
    mines = CellSerializer(many=True)
    opened = CellSerializer(many=True, help_text="`safe`, and all that it floods.")


def present_summary(design: Any, viewer: Player | None) -> dict[str, Any]:
    """Of a design from `gallery`, which adds the figures."""
    return {
        "id": design.id,
        "url": site_url(design.path),
        "title": design.shown_title,
        "author": design.author_name,
        "official": design.author is None,
        "private": design.author is not None and design.author.is_private,
        "mine": viewer is not None and viewer == design.author,
        "cells": design.cell_count,
        **{name: design.verdict[name] for name in ("grade", "stalls", "hard_stalls")},
        "puzzle": design.public_id,
        "published_at": design.published_at,
        "updated_at": design.updated_at,
        "featured": design.is_featured,
        "hidden": design.is_hidden,
        "solves": design.solve_count,
        "solved": design.is_solved,
        "likes": design.like_count,
        "liked": design.is_liked,
    }


def present_page(
    request: Request, designs: QuerySet[Design], page: int, size: int
) -> dict[str, Any]:
    """Numbered, since the orders change as people like and solve. One more row tells of a next."""
    rows = list(designs[(page - 1) * size : page * size + 1])
    link = partial(replace_query_param, request.build_absolute_uri(), "page")
    return {
        "next": link(page + 1) if len(rows) > size else None,
        "previous": link(page - 1) if page > 1 else None,
        "results": [present_summary(design, caller(request)) for design in rows[:size]],
    }


def present_finishing(design: Any) -> dict[str, Any]:
    job = getattr(design, "finishing", None)
    progress = job and {
        "grade": job.grade,
        "begun": job.worked_at is not None,
        "ahead": jobs_ahead(job),
        "share": job.progress,
    }
    failure = str(REMEDIES[design.failure]) if design.failure else None
    return {"finishing": job is not None, "progress": progress, "failure": failure}


def present_design(design: Any, viewer: Player | None) -> dict[str, Any]:
    summary = present_summary(design, viewer)
    private = dict.fromkeys(("board", "locked", "verdict"))
    if summary["mine"]:
        private = {
            "board": write_described(design.board),
            "locked": [{"row": row, "col": col} for row, col in design.locked],
            "verdict": design.verdict | {"reason": translate_stored(design.verdict["reason"])},
        }
    return {**summary, **present_finishing(design), **private, "revision": design.revision}


def present_step(geometry: Geometry, taken: TakenStep) -> dict[str, Any]:
    def listed(cells: CellSet) -> list[dict[str, int]]:
        return [cell._asdict() for cell in geometry.cells(cells)]

    return {
        "grade": taken.step.grade,
        "reasons": [as_json(reason_for(geometry, each)) for each in taken.constraints],
        "safe": listed(taken.step.safe),
        "mines": listed(taken.step.mines),
        "opened": listed(taken.opened),
    }
