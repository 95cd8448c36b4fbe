from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def delete_in_chunks(
    rows: QuerySet[M], size: int, delete: Callable[[QuerySet[M]], object] = QuerySet.delete
) -> int:
    """Delete the rows, and return how many there were.

    The transactions are short, for on SQLite every move waits behind them.
    """
    removed = 0
    while True:
        with transaction.atomic():
            ids = list(rows.select_for_update().values_list("pk", flat=True)[:size])
            # Filtered again, since a row may have been put to use while this waited for its lock.
            delete(rows.filter(pk__in=ids))
        removed += len(ids)
        if len(ids) < size:
            return removed
