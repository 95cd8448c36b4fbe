from http import HTTPStatus

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import services
from accounts.api.authentication import IsRegistered, player_of
from accounts.errors import AccountRequired


class ReportNameView(APIView):
    permission_classes = (IsRegistered,)
    throttle_scope = "reports"
    problems = {"POST": [AccountRequired]}

    @extend_schema(operation_id="report_name", request=None, responses={204: None})
    def post(self, request: Request, username: str) -> Response:
        """Ask staff to look at another account's name. It is safe to send twice."""
        services.report_name(player_of(request), username)
        return Response(status=HTTPStatus.NO_CONTENT)
