"""What the account routes answer."""

from typing import Any

from rest_framework import serializers

from accounts.models import Player, Scope, Token


class PlayerSerializer(serializers.Serializer[Player]):
    username = serializers.CharField()
    guest = serializers.BooleanField(source="is_guest")
    bot = serializers.BooleanField(source="is_bot")
    barred = serializers.BooleanField(source="is_barred", help_text="Left out of the rankings.")
    email = serializers.SerializerMethodField(
        help_text="Empty when none was given, and for a read-only token."
    )
    email_confirmed = serializers.SerializerMethodField(
        help_text="Whether `email` can be used to reset the password."
    )

    def get_email_confirmed(self, player: Player) -> bool:
        return bool(self.get_email(player)) and player.email_confirmed

    def get_email(self, player: Player) -> str:
        return "" if player.reads_only else player.email


class PublicPlayerSerializer(serializers.Serializer[Player]):
    username = serializers.CharField()


class SessionSerializer(serializers.Serializer[Any]):
    player = PlayerSerializer(allow_null=True)
    csrf_token = serializers.CharField(help_text="Send it as X-CSRFToken when using the cookie.")
    sends_mail = serializers.BooleanField(
        help_text="If false, a reset link is left with the operator instead of being mailed."
    )


class LostRankSerializer(serializers.Serializer[Any]):
    """A try at a daily that has become a `second_try`."""

    game = serializers.UUIDField()
    variant = serializers.CharField()
    level = serializers.CharField()
    daily = serializers.DateField()
    won = serializers.BooleanField(help_text="False if it is still in play.")


class CredentialsSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(allow_null=True, help_text="Null when it went into the cookie.")
    player = PlayerSerializer()
    lost_ranks = LostRankSerializer(
        many=True, help_text="On signing in as a guest, where both had tried the same daily."
    )


class PersonalTokenSerializer(serializers.ModelSerializer[Token]):
    name = serializers.CharField(max_length=60)
    scope = serializers.ChoiceField(Scope.choices)

    class Meta:
        model = Token
        fields = ["id", "name", "scope", "prefix", "created_at"]


class NewPersonalTokenSerializer(PersonalTokenSerializer):
    token = serializers.SerializerMethodField(help_text="Shown only this once.")

    class Meta(PersonalTokenSerializer.Meta):
        fields = [*PersonalTokenSerializer.Meta.fields, "token"]

    def get_token(self, token: Token) -> str:
        return str(self.context["secret"])
