"""Reporting a win."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from common.api import validated
from games.errors import DailyOpen
from games.fairplay.models import MAX_REASON_LENGTH
from games.fairplay.screening import NotReportable, ReportState, report_state, report_win

REPORT_STATES = [state.value for state in ReportState]


class ReportSerializer(serializers.Serializer[Any]):
    reason = serializers.CharField(
        max_length=MAX_REASON_LENGTH, allow_blank=True, default="", help_text="For staff to read."
    )


class MyReportSerializer(serializers.Serializer[Any]):
    state = serializers.ChoiceField(
        REPORT_STATES,
        help_text="Once it is `reviewed`, reporting the win again does not bring it back to staff.",
    )


class ReportView(APIView):
    throttle_scopes = {"POST": "reports"}
    problems = {"POST": [DailyOpen, NotReportable]}

    @extend_schema(operation_id="get_my_report", responses=MyReportSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """Whether the caller has reported this win, and whether it still waits for staff."""
        return Response({"state": report_state(player_of(request), pk)})

    @extend_schema(operation_id="report_game", request=ReportSerializer, responses={204: None})
    def post(self, request: Request, pk: UUID) -> Response:
        """Ask staff to look at a ranked win that you may watch. It is safe to send twice."""
        report_win(player_of(request), pk, validated(ReportSerializer, request)["reason"])
        return Response(status=HTTPStatus.NO_CONTENT)


urlpatterns = [path("games/<uuid:pk>/report/", ReportView.as_view())]
