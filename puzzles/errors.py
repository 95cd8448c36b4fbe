from http import HTTPStatus
from typing import Self, TypedDict

from rest_framework.exceptions import APIException


class Progress(TypedDict):
    making: bool  # a worker is on a board of this kind
    ahead: int  # boards of other kinds that come first
    elapsed_ms: int  # since it began, or else since the first player asked
    typical_ms: int | None  # what the last one took


class PoolEmpty(APIException):
    status_code = HTTPStatus.SERVICE_UNAVAILABLE
    default_code = "pool_empty"
    default_detail = "No verified board of this kind is ready. More are being made: ask again soon."
    wait = 2
    extra: dict[str, Progress]

    @classmethod
    def with_progress(cls, progress: Progress) -> Self:
        error = cls()
        error.extra = {"progress": progress}
        return error
