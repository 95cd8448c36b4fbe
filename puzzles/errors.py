from http import HTTPStatus

from rest_framework.exceptions import APIException


class PoolEmpty(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "pool_empty"
    default_detail = "No verified board of this kind is ready. More are being made: ask again soon."
    wait = 2
