from http import HTTPStatus

from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException, NotFound


class OutsideArchive(NotFound):
    default_detail = _("There are no dailies for that day.")


class NoSuchRanking(NotFound):
    default_detail = _("There is no ranking for this variant and level.")


class NoSuchPlayer(NotFound):
    default_detail = _("No player of that name has a public profile.")


class CannotFollowSelf(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "cannot_follow_self"
    default_detail = _("You are always among those you follow.")


class FollowingTooMany(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "following_too_many"
    default_detail = _("You follow as many players as an account may. Unfollow one first.")
