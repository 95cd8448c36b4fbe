from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from common.api.requests import validated
from leaderboards.api.serializers.dailies import (
    CalendarQuery,
    CalendarSerializer,
    DailiesQuery,
    DailiesSerializer,
)
from leaderboards.dailies import calendar_for, day_for
from puzzles.errors import PoolEmpty
from puzzles.models import today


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
        return Response(CalendarSerializer(calendar_for(caller(request), month)).data)
