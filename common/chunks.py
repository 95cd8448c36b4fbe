"""Long work in short steps: on SQLite every move waits behind a write, and memory is scarce."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeVar

from django.db import connection, transaction
from django.db.models import CASCADE, RESTRICT, SET_NULL, CompositePrimaryKey, Model, QuerySet

M = TypeVar("M", bound=Model)

STEP_SECONDS = 0.015
FIRST_LIMIT, MAX_LIMIT = 8, 500


class OutOfTime(Exception):
    pass


class Pace:
    """Learns how many rows of each model a step can take in its time."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._limits: dict[type[Model], int] = {}

    def limit(self, model: type[Model]) -> int:
        return self._limits.get(model, FIRST_LIMIT)

    @contextmanager
    def step(self, model: type[Model]) -> Iterator[int]:
        """A transaction, and how many rows it should change. Raises OutOfTime instead."""
        if time.monotonic() > self._deadline:
            raise OutOfTime
        limit = self.limit(model)
        with transaction.atomic():
            began = time.monotonic()
            yield limit
            took = time.monotonic() - began
        fitting = limit * min(2, STEP_SECONDS / took) if took else 2 * limit
        self._limits[model] = min(max(FIRST_LIMIT, int(fitting)), MAX_LIMIT)
        if connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(took)  # the lock has no queue: others get it only while it lies free


def in_pages(rows: QuerySet[Any], by: str, size: int = MAX_LIMIT) -> Iterator[Any]:
    """A query a page, since a cursor does not outlive its transaction behind PgBouncer."""
    remaining = rows = rows.order_by(by, "id")
    while page := list(remaining[:size]):
        yield from page
        last = page[-1] if isinstance(page[-1], dict) else vars(page[-1])
        seen = {by: last[by], "id__lte": last["id"]}
        remaining = rows.filter(**{f"{by}__gte": last[by]}).exclude(**seen)


def erase(rows: QuerySet[Any], pace: Pace) -> None:
    """Delete the rows. What depends on them goes first, so that no step's cascade is large."""
    model = rows.model
    relations = [
        each
        for each in model._meta.get_fields(include_hidden=True)
        if each.auto_created and (each.one_to_many or each.one_to_one) and not each.concrete
    ]
    while chosen := list(rows.order_by().values_list("pk", flat=True)[: pace.limit(model)]):
        for relation in relations:
            name = relation.field.name
            others = relation.related_model._base_manager.filter(**{f"{name}__in": chosen})
            if relation.on_delete in (CASCADE, RESTRICT):
                erase(others, pace)
            elif relation.on_delete is SET_NULL:
                _detach(others, name, pace)
        with pace.step(model):
            for group in _with_keys(model, chosen):
                group.delete()


def _with_keys(model: type[Model], keys: list[Any]) -> Iterator[QuerySet[Any]]:
    """On SQLite, Django asks for composite keys by a chain of ORs, whose length is limited."""
    if not isinstance(model._meta.pk, CompositePrimaryKey):
        yield model._base_manager.filter(pk__in=keys)
        return
    first, second = list(model._meta.pk.field_names)
    for value, pairs in groupby(keys, itemgetter(0)):
        seconds = [pair[1] for pair in pairs]
        yield model._base_manager.filter(**{first: value, f"{second}__in": seconds})


def _detach(rows: QuerySet[Any], field: str, pace: Pace) -> None:
    while rows.exists():
        with pace.step(rows.model) as limit:
            rows.filter(pk__in=rows.values("pk")[:limit]).update(**{field: None})


def delete_in_chunks(
    rows: QuerySet[M], size: int, delete: Callable[[QuerySet[M]], object] = QuerySet.delete
) -> int:
    """Delete the rows, and return how many there were."""
    pace, removed = Pace(math.inf), 0
    # Looking for them may read a whole table, so that is done under no lock.
    while found := list(rows.values_list("pk", flat=True)[:size]):
        while found:
            with pace.step(rows.model) as limit:
                ids, found = found[:limit], found[limit:]
                # Without their filter: PostgreSQL locks nothing through an outer join.
                list(rows.model._base_manager.filter(pk__in=ids).select_for_update().values("pk"))
                # Asked again, since a row may have been put to use while this waited for its lock.
                chosen = rows.filter(pk__in=ids)
                removed += chosen.count()
                delete(chosen)
    return removed
