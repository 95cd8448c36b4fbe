"""The Prometheus page: request times from every web process, and the pool from the database."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from config.monitoring.requests import DURATIONS
from puzzles.models import kind_fields
from puzzles.pool import shelves


class PoolCollector:
    def collect(self) -> Iterator[Metric]:
        try:
            slow = [shelf for shelf in shelves.slow_shelves() if shelf.target or shelf.depth]
            stocks, up = [*shelves.quick_shelves(), *slow], True
        except (DatabaseError, InterfaceError):
            stocks, up = [], False
        yield GaugeMetricFamily("surefoot_database_up", "Whether the database answers.", up)
        depth = _by_kind("surefoot_pool_depth", "Boards waiting to be dealt.")
        target = _by_kind("surefoot_pool_target", "The depth that workers fill to.")
        refill = _by_kind(
            "surefoot_pool_last_refill_timestamp_seconds", "When a board was last added."
        )
        for shelf in stocks:
            labels = list(kind_fields(shelf.kind).values())
            depth.add_metric(labels, shelf.depth)
            target.add_metric(labels, shelf.target)
            if shelf.last_refill:
                refill.add_metric(labels, shelf.last_refill.timestamp())
        yield from (depth, target, refill)


def _by_kind(name: str, description: str) -> GaugeMetricFamily:
    return GaugeMetricFamily(name, description, labels=["variant", "level", "grade"])


def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    given = request.headers.get("Authorization", "")
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        return HttpResponseNotFound("Not found\n", "text/plain")
    registry = CollectorRegistry()
    registry.register(PoolCollector())
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(DURATIONS)
    return HttpResponse(generate_latest(registry), CONTENT_TYPE_LATEST)
