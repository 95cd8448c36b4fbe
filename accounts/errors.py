from http import HTTPStatus

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, AuthenticationFailed

from accounts.models import EMAIL_TAKEN

REVOKED = _("The token is unknown or has been revoked.")


class WrongCredentials(AuthenticationFailed):
    default_code = "wrong_credentials"
    default_detail = _("That name and password do not match.")


class CsrfFailed(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "csrf_failed"
    default_detail = _("A request that sets or uses the cookie needs the X-CSRFToken header.")


class AccountRequired(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "account_required"
    default_detail = _("A guest cannot do this. Register first.")


class ReadOnlyToken(APIException):
    status_code = HTTPStatus.FORBIDDEN
    default_code = "read_only_token"
    default_detail = _("This token can only read.")


class AlreadyRegistered(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "already_registered"
    default_detail = _("You are signed in to an account. Sign out to register another.")


class TooManyTokens(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "too_many_tokens"
    default_detail = _("You have as many personal tokens as an account may hold. Revoke one first.")


class EmailTaken(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "email_taken"
    default_detail = EMAIL_TAKEN


class MailUnavailable(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "mail_unavailable"
    default_detail = _("Mail cannot be sent just now. Try again shortly.")
    wait = 30
