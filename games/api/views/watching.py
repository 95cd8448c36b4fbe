"""What the routes that show one game to anyone have in common."""

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpResponse
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import Player
from games import access


class PublicGameView(APIView):
    permission_classes = (AllowAny,)

    def perform_authentication(self, request: Request) -> None:
        """Staff who follow the admin's link to a win are signed in there, and not on the site."""
        super().perform_authentication(request)
        if request.method == "GET" and settings.SESSION_COOKIE_NAME in request.COOKIES:
            SessionMiddleware(HttpResponse).process_request(request._request)
            staff = get_user(request._request)
            game = access.games_to_show().filter(pk=self.kwargs["pk"], daily__isnull=False).first()
            if game and isinstance(staff, Player) and access.may_judge(staff, game):
                request.user = staff


class FinishedGameView(PublicGameView):
    throttle_scope = "replays"
    problems = {"GET": access.PROBLEMS}


def download(filename: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{filename}"'}
