from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from common.api import validated
from leaderboards.api.requests import CalendarQuery, DailiesQuery
from leaderboards.api.responses.dailies import (
    CalendarSerializer,
    DailiesSerializer,
)
from leaderboards.dailies import calendar_for, day_for
from puzzles.models import today
from puzzles.pool.waiting import PoolEmpty


class DailiesView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [NotFound, PoolEmpty]}

    @extend_schema(
        operation_id="list_dailies", parameters=[DailiesQuery], responses=DailiesSerializer
    )
    def get(self, request: Request) -> Response:
        """A day's dailies, and the caller's standing in each."""
        day = validated(DailiesQuery, request).get("date", today())
        return Response(DailiesSerializer(day_for(caller(request), day)).data)


class CalendarView(APIView):
    permission_classes = (AllowAny,)
    problems = {"GET": [NotFound]}

    @extend_schema(
        operation_id="get_daily_calendar", parameters=[CalendarQuery], responses=CalendarSerializer
    )
    def get(self, request: Request) -> Response:
        """A month of the archive, with the caller's results on each day."""
        month = validated(CalendarQuery, request).get("month", today())
        calendar = calendar_for(caller(request), month)
        return Response(CalendarSerializer(calendar).data)
