from http import HTTPStatus

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import generics
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services
from accounts.api.authentication import IsRegistered, player_of
from accounts.api.requests import WantedTokenSerializer
from accounts.api.responses import NewPersonalTokenSerializer, PersonalTokenSerializer
from accounts.errors import AccountRequired, TooManyTokens
from accounts.models import Token
from common.api import validated
from common.lanes import Lane


class PersonalTokenView(generics.GenericAPIView[Token]):
    queryset = Token.objects.exclude(name="")
    serializer_class = PersonalTokenSerializer
    filter_backends = ()
    permission_classes = (IsRegistered,)
    problems = {
        "GET": [AccountRequired],
        "POST": [AccountRequired, TooManyTokens],
        "DELETE": [AccountRequired],
    }

    def get_queryset(self) -> QuerySet[Token]:
        return super().get_queryset().filter(player=player_of(self.request))


@extend_schema_view(
    get=extend_schema(operation_id="list_tokens", description="Personal tokens, newest first.")
)
class TokenListView(PersonalTokenView, generics.ListAPIView[Token]):
    throttle_scopes = {"POST": "signin"}
    lanes = {"POST": Lane.SIGN_IN}

    @extend_schema(
        operation_id="create_token",
        request=WantedTokenSerializer,
        responses={201: NewPersonalTokenSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a personal token for a client of your own."""
        wanted = validated(WantedTokenSerializer, request)
        del wanted["password"]
        token, secret = services.create_personal_token(player_of(request), **wanted)
        answer = NewPersonalTokenSerializer(token, context={"secret": secret})
        return Response(answer.data, HTTPStatus.CREATED)


@extend_schema_view(
    delete=extend_schema(operation_id="revoke_token", description="Revoke a personal token.")
)
class TokenDetailView(PersonalTokenView, generics.DestroyAPIView[Token]):
    pass
