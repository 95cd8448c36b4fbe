import pytest
from django.contrib.auth.models import Permission

from tests.support.factories import make_player


@pytest.fixture
def staff_with(client, db):
    """Signs `client` in as a member of staff who has just these permissions."""

    def sign_in(*codenames):
        player = make_player()
        player.is_staff = True
        player.save()
        player.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client.force_login(player)
        return client

    return sign_in
