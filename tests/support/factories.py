"""Players and boards for tests that use the database directly."""

from itertools import count

from rest_framework.test import APIClient

from accounts import services
from accounts.tokens import issue_token

PASSWORD = "nine by nine, ten mines"

_names = (f"player{number}" for number in count(1))


def make_player(username=None, **options):
    player = services.register(None, username or next(_names), PASSWORD, **options)
    if player.email:
        player.email_confirmed = True
        player.save()
    return player


def client_for(player):
    """An API client that carries a token of this player, who is at `.player`."""
    client = APIClient()
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {issue_token(player)[1]}")
    client.player = player
    return client


def guest_client():
    return client_for(services.create_guest())


def player_client(username=None, **options):
    return client_for(make_player(username, **options))
