"""The routes for making a design."""

from http import HTTPStatus
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.allowance import StorageFull
from accounts.api.authentication import IsRegistered, caller, player_of
from accounts.errors import AccountRequired
from common.api import file_in, validated
from common.lanes import Lane
from games import access
from games.designs import gallery
from games.designs.api.requests import (
    ChangedDraftSerializer,
    DraftSerializer,
    FinishSerializer,
    GalleryQuery,
    tidy_title,
)
from games.designs.api.responses import (
    DesignPageSerializer,
    DesignSerializer,
    FinishingSerializer,
    ProofStepSerializer,
    present_design,
    present_finishing,
    present_page,
    present_step,
)
from games.errors import UnreadableBoard
from puzzles.designs import drafts, errors, finishing, publishing
from puzzles.designs.walkthrough import steps_of
from puzzles.engine.notation import is_puz, read_puz
from puzzles.engine.notation.described import read_described, write_described
from puzzles.engine.rules.board import Board, InvalidBoard
from puzzles.engine.rules.grades import Grade
from puzzles.translating import translate

NEW_DRAFT = [errors.TooManyDesigns, StorageFull]


def _answer(request: Request, design_id: UUID, status: int = HTTPStatus.OK) -> Response:
    viewer = caller(request)
    return Response(present_design(gallery.readable(viewer, design_id), viewer), status)


class DesignListView(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)
    lanes = {"POST": Lane.HEAVY}
    problems = {"POST": NEW_DRAFT}

    @extend_schema(
        operation_id="list_designs", parameters=[GalleryQuery], responses=DesignPageSerializer
    )
    def get(self, request: Request) -> Response:
        """The gallery: published designs, without their mines."""
        query = validated(GalleryQuery, request)
        page, size = query.pop("page"), query.pop("page_size")
        return Response(present_page(request, gallery.listed(caller(request), **query), page, size))

    @extend_schema(
        operation_id="create_design", request=DraftSerializer, responses={201: DesignSerializer}
    )
    def post(self, request: Request) -> Response:
        """Keep a new draft, and judge it. It is private, and need have no mines yet."""
        design = drafts.create_draft(player_of(request), **validated(DraftSerializer, request))
        return _answer(request, design.pk, HTTPStatus.CREATED)


class DesignUploadView(APIView):
    lane = Lane.HEAVY
    problems = {"POST": [UnreadableBoard, *NEW_DRAFT]}

    @extend_schema(
        operation_id="upload_design",
        request={"application/octet-stream": OpenApiTypes.BINARY},
        responses={201: DesignSerializer},
    )
    def post(self, request: Request) -> Response:
        """Open a .puz level as a new draft. The body is the file."""
        if not is_puz(file := file_in(request)):
            raise UnreadableBoard(_("That is not a .puz level."))
        try:
            level = read_puz(file)
        except InvalidBoard as error:
            raise UnreadableBoard(translate(error)) from None
        return _open_as_draft(request, level.title, level.board)


class DraftOfGameView(APIView):
    lane = Lane.HEAVY
    problems = {"POST": [*access.PROBLEMS, errors.NotSolved, UnreadableBoard, *NEW_DRAFT]}

    @extend_schema(
        operation_id="open_game_as_draft",
        tags=["designs"],
        request=None,
        responses={201: DesignSerializer},
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Open the board of a finished Tessera game as a new draft."""
        game = access.watchable_game(player_of(request), pk)
        if not (game.rules.shaped and game.puzzle):
            raise UnreadableBoard(_("Only a Tessera board can be opened in the workshop."))
        gallery.refuse_file_unless_solved(player_of(request), game.puzzle)
        return _open_as_draft(request, game.puzzle.title, game.puzzle.board)


def _open_as_draft(request: Request, title: str, board: Board) -> Response:
    try:
        # A design's limits are tighter than a level's.
        board = read_described(write_described(board))
    except InvalidBoard as error:
        raise UnreadableBoard(translate(error)) from None
    design = drafts.create_draft(player_of(request), tidy_title(title), board)
    return _answer(request, design.pk, HTTPStatus.CREATED)


class DesignView(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)
    lanes = {"PUT": Lane.HEAVY}
    problems = {"PUT": [errors.StaleDraft, *NEW_DRAFT]}

    @extend_schema(operation_id="get_design", responses=DesignSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """A published design, or one of the caller's own. Only its author gets its board."""
        return _answer(request, pk)

    @extend_schema(
        operation_id="save_design",
        request=ChangedDraftSerializer,
        responses={
            200: DesignSerializer,
            201: OpenApiResponse(DesignSerializer, "A new draft, since the design is published."),
        },
    )
    def put(self, request: Request, pk: UUID) -> Response:
        """Replace a draft, and judge it. A change to its board cancels its finishing."""
        fields = validated(ChangedDraftSerializer, request)
        design = drafts.save_draft(player_of(request), pk, **fields)
        return _answer(request, design.pk, HTTPStatus.OK if design.pk == pk else HTTPStatus.CREATED)

    @extend_schema(operation_id="delete_design", responses={204: None})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Delete a design of the caller's, published or not. Others keep their games on it."""
        drafts.delete_design(player_of(request), pk)
        return Response(status=HTTPStatus.NO_CONTENT)


class FinishView(APIView):
    throttle_scopes = {"POST": "finishing", "GET": "polls"}
    problems = {"POST": [errors.AlreadyFinishing, errors.CannotFinish, errors.Published]}

    @extend_schema(operation_id="get_finishing", responses=FinishingSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """How the finishing of a draft stands, without its board."""
        return Response(present_finishing(drafts.own_design(player_of(request), pk)))

    @extend_schema(
        operation_id="finish_design", request=FinishSerializer, responses={202: DesignSerializer}
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Have a worker make the draft a proved, deep board of that grade.

        Its cells, their colours and its locked cells stay as they are.
        """
        grade = Grade(validated(FinishSerializer, request)["grade"])
        finishing.ask_to_finish(player_of(request), pk, grade)
        return _answer(request, pk, HTTPStatus.ACCEPTED)

    @extend_schema(operation_id="cancel_finishing", responses={204: None})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Stop finishing the draft, which stays as it is."""
        finishing.cancel_finishing(player_of(request), pk)
        return Response(status=HTTPStatus.NO_CONTENT)


class ProofView(APIView):
    lane = Lane.HEAVY

    @extend_schema(operation_id="get_design_proof", responses=ProofStepSerializer(many=True))
    def get(self, request: Request, pk: UUID) -> Response:
        """The solver's steps on a design of the caller's, as far as it gets."""
        board = drafts.own_design(player_of(request), pk).board
        return Response([present_step(board.geometry, step) for step in steps_of(board)])


class PublishView(APIView):
    permission_classes = (IsRegistered,)
    lane = Lane.HEAVY
    problems = {
        "POST": [
            AccountRequired,
            errors.NeedsGuess,
            errors.AlreadyKnown,
            errors.StaleDraft,
            StorageFull,
        ]
    }

    @extend_schema(operation_id="publish_design", request=None, responses=DesignSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Put a draft in the gallery, if it is proved to need no guess. It then never changes."""
        publishing.publish(player_of(request), pk)
        return _answer(request, pk)
