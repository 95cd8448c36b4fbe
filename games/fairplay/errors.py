from http import HTTPStatus

from rest_framework.exceptions import APIException


class NotReportable(APIException):
    status_code = HTTPStatus.CONFLICT
    default_code = "not_reportable"
    default_detail = "Only another player's ranked win can be reported."
