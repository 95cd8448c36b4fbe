from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from common.api.requests import validated
from games.errors import DailyOpen
from games.fairplay.api.requests import ReportSerializer
from games.fairplay.errors import NotReportable
from games.fairplay.screening import report_win


class ReportView(APIView):
    throttle_scope = "reports"
    problems = {"POST": [DailyOpen, NotReportable]}

    @extend_schema(operation_id="report_game", request=ReportSerializer, responses={204: None})
    def post(self, request: Request, pk: UUID) -> Response:
        """Ask staff to look at a ranked win that you may watch. It is safe to send twice."""
        report_win(player_of(request), pk, validated(ReportSerializer, request)["reason"])
        return Response(status=HTTPStatus.NO_CONTENT)
