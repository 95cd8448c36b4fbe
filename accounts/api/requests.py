"""What the account routes accept."""

from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from accounts.models import Player, Scope
from accounts.names import MAX_LENGTH, MIN_LENGTH, validate_name
from accounts.naming import refuse_reserved
from accounts.passwords import player_for_link


def _password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(
        max_length=256, trim_whitespace=False, style={"input_type": "password"}, **options
    )


def _new_password_field() -> serializers.CharField:
    return _password_field(
        validators=[validate_password],
        help_text="At least 8 characters, not all digits, and not a common password.",
    )


class GuestSerializer(serializers.Serializer[Any]):
    cookie = serializers.BooleanField(
        required=False,
        help_text="Put the token into an HttpOnly cookie, as the website does. Needs X-CSRFToken.",
    )


class LoginSerializer(GuestSerializer):
    username = serializers.CharField(max_length=256)
    password = _password_field()


class RegisterSerializer(GuestSerializer):
    username = serializers.CharField(min_length=MIN_LENGTH, max_length=MAX_LENGTH)
    password = _new_password_field()
    email = serializers.EmailField(
        max_length=254,
        required=False,
        allow_blank=True,
        help_text="For password resets, once confirmed.",
    )
    bot = serializers.BooleanField(required=False, help_text="Ranked apart. Cannot be changed.")

    def validate_username(self, username: str) -> str:
        username = Player.normalize_username(username)
        validate_name(username)
        refuse_reserved(username)
        return username


def _check_password(serializer: serializers.Serializer[Any], password: str) -> str:
    if not serializer.context["request"].user.check_password(password):
        raise ValidationError(_("That is not your password."))
    return password


class ChangePasswordSerializer(serializers.Serializer[Any]):
    old_password = _password_field()
    new_password = _new_password_field()

    validate_old_password = _check_password


class ChangeEmailSerializer(serializers.Serializer[Any]):
    email = serializers.EmailField(max_length=254, allow_blank=True, help_text="Empty removes it.")
    password = _password_field()

    validate_password = _check_password


class ConfirmEmailSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(max_length=256, help_text="The mailed link's `confirm`.")


class DeleteAccountSerializer(serializers.Serializer[Any]):
    password = _password_field(required=False, help_text="Required of all but guests.")

    validate_password = _check_password

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "password" not in attrs and not self.context["request"].user.is_guest:
            raise ValidationError({"password": _("This field is required.")})
        return attrs


class ResetSerializer(serializers.Serializer[Any]):
    email = serializers.EmailField(max_length=254)


class ResetLinkSerializer(serializers.Serializer[Any]):
    uid = serializers.CharField(max_length=32)
    token = serializers.CharField(max_length=128)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        player = player_for_link(attrs.pop("uid"), attrs.pop("token"))
        if player is None:
            raise ValidationError({"token": _("This link has expired or has been used.")})
        return {"player": player, **attrs}


class ConfirmResetSerializer(ResetLinkSerializer):
    password = _new_password_field()


class PrivacySerializer(serializers.Serializer[Any]):
    """The same in a request and in an answer."""

    private = serializers.BooleanField(help_text="Hide the profile. Ranked wins stay listed.")


@extend_schema_serializer(component_name="PersonalToken")
class WantedTokenSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=60)
    scope = serializers.ChoiceField(
        Scope.choices, required=False, help_text="`read` allows only GET; `full` by default."
    )
    password = _password_field(help_text="The account's.")

    validate_password = _check_password
