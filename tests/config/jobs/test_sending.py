"""Queuing tasks with the product's own broker settings, on the spool and on a real Redis."""

import runpy
from contextlib import suppress

import pytest
import redis
from celery import current_app
from kombu.exceptions import OperationalError

from config.jobs import sending
from config.settings import environment
from harness.environment import ROOT
from puzzles.pool.waiting import TOP_UP_TASK

REVIEW_TASK = "games.coaching.tasks.make_review"


@pytest.fixture
def app_on(monkeypatch, tmp_path):
    def make(redis_url=""):
        monkeypatch.setattr(environment, "REDIS_URL", redis_url)
        monkeypatch.setattr(environment, "DATA_DIR", tmp_path)
        app = sending.CarefulCelery(set_as_current=False, fixups=[])
        app.config_from_object(
            runpy.run_path(str(ROOT / "config/settings/jobs.py")), namespace="CELERY"
        )
        return app

    return make


@pytest.fixture(params=["spool", "redis"])
def app(request, app_on):
    return app_on(request.getfixturevalue("redis_server").url if request.param == "redis" else "")


def test_every_scheduled_task_exists(settings):
    current_app.loader.import_default_modules()
    assert {*settings.CELERY_BEAT_SCHEDULE, REVIEW_TASK} <= set(current_app.tasks)


def test_upkeep_never_piles_up_but_other_tasks_all_wait(app):
    for game in "abc":
        app.send_task(TOP_UP_TASK)
        app.send_task(REVIEW_TASK, [game])
    assert (app.count_waiting(TOP_UP_TASK), app.count_waiting("celery")) == (1, 3)


@pytest.mark.parametrize("task", [TOP_UP_TASK, REVIEW_TASK])
def test_after_a_failure_the_broker_is_left_alone_for_a_while(app_on, redis_server, task):
    app = app_on(redis_server.url)
    app.send_task(task)
    redis_server.kill()
    with pytest.raises(OperationalError):
        app.send_task(task)
    app.paused_until += 600
    redis_server.start()
    with pytest.raises(OperationalError, match="a moment ago"):
        app.send_task(task)
    app.paused_until = 0
    assert app.send_task(task)


def test_a_task_acknowledged_during_an_outage_frees_its_worker(app_on, redis_server):
    app = app_on(redis_server.url)
    app.send_task(REVIEW_TASK)
    broker = app.connection_for_read()
    channel = broker.default_channel
    channel.basic_qos(prefetch_count=1)
    message = channel.basic_get("celery")
    assert not channel.qos.can_consume()
    redis_server.kill()
    with suppress(redis.ConnectionError):
        message.ack()
    assert channel.qos.can_consume()
