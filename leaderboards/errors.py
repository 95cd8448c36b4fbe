from http import HTTPStatus

from rest_framework.exceptions import APIException, NotFound


class OutsideArchive(NotFound):
    default_detail = "There are no dailies for that day."


class NoSuchRanking(NotFound):
    default_detail = "There is no ranking for this variant and level."


class NoSuchPlayer(NotFound):
    default_detail = "No player of that name has a public profile."


class CannotFollowSelf(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "cannot_follow_self"
    default_detail = "You are always among those you follow."


class FollowingTooMany(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "following_too_many"
    default_detail = "You follow as many players as an account may. Unfollow one first."
