from http import HTTPStatus

from rest_framework.exceptions import APIException


class ReviewUnavailable(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "review_unavailable"
    default_detail = "A long review cannot be made just now. Try again shortly."
    wait = 30
