from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import player_of
from accounts.errors import AccountRequired


class IsRegistered(IsAuthenticated):
    def has_permission(self, request: Request, view: APIView) -> bool:
        if not super().has_permission(request, view):
            return False
        if player_of(request).is_guest:
            raise AccountRequired
        return True
