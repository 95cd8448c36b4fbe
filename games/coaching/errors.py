from http import HTTPStatus

from rest_framework.exceptions import APIException, Throttled


class ReviewUnavailable(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "review_unavailable"
    default_detail = "A long review cannot be made just now. Try again shortly."
    wait = 30


class TooManyReviews(Throttled):
    default_detail = "Other long reviews that you asked for are still being made."

    def __init__(self) -> None:
        super().__init__(wait=10)
