import logging
import os
from typing import Any

from celery import signals
from django.conf import settings
from kombu.exceptions import OperationalError

from config.jobs.sending import CarefulCelery

logger = logging.getLogger(__name__)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = CarefulCelery("surefoot")
# Without this, other threads would find a blank app.
app.set_default()
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_django_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone when anything listens to this signal."""


@signals.worker_ready.connect
def catch_up_on_upkeep(**kwargs: Any) -> None:
    try:
        for name in settings.UPKEEP_TASKS:
            if name in app.amqp.queues.consume_from:
                app.send_task(name)
    except OperationalError:
        logger.warning("The broker is away, so upkeep waits for beat.")
