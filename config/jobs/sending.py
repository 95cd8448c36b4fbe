import time
from typing import Any

from celery import Celery
from django.conf import settings
from kombu.exceptions import OperationalError

PAUSE_SECONDS = 5


class CarefulCelery(Celery):
    """Never keeps a request waiting for the broker, and never lets upkeep pile up.

    While the broker is away, queuing a task raises kombu's `OperationalError`.
    """

    paused_until = 0.0

    def send_task(self, name: str, *args: Any, **options: Any) -> Any:
        if time.monotonic() < self.paused_until:
            raise OperationalError("The broker failed a moment ago.")
        try:
            if name in settings.UPKEEP_TASKS:
                if self.count_waiting(name):
                    return None
                # It stands for every request that is skipped while it waits.
                options["expires"] = None
            return super().send_task(name, *args, **options)
        except (OperationalError, OSError) as error:
            # A broker that hangs then costs one timeout every few seconds, not one a request.
            self.paused_until = time.monotonic() + PAUSE_SECONDS
            raise OperationalError(str(error)) from error

    def count_waiting(self, queue: str) -> int:
        broker: Any
        with self.pool.acquire(block=True) as broker:
            try:
                return int(broker.default_channel.queue_declare(queue).message_count)
            except broker.connection_errors + broker.channel_errors as error:
                raise OperationalError(str(error)) from error
