import os
import signal
import ssl
import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from types import FrameType
from typing import Any

import redis
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from config.data_folder import make_private_folder
from config.database.schema import migrate
from config.limits.counters import impatient_redis
from config.monitoring.full_disk import is_full_disk
from config.serving import roles
from config.serving.address import Address
from config.serving.supervisor import Supervisor

WORKER_NICENESS = 10
TICK_SECONDS = 0.2


class Command(BaseCommand):
    help = "Migrate, then run the web server, a Celery worker and beat until stopped."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--role",
            action="append",
            choices=roles.ROLES,
            help="run only this role; may be repeated",
        )

    def handle(self, *, host: str, port: int, role: list[str] | None, **options: Any) -> None:
        chosen = role or roles.ROLES
        self._stopping = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # `nohup` asks for SIGHUP to be ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._stop)
        address = Address.claim(host, port) if "web" in chosen else None
        self._prepare_data_folder()
        self._check_redis()
        self._migrate()
        if os.geteuid() == 0:
            self.stderr.write("Running as root. In production, use an ordinary user.")

        with ExitStack() as stack:
            available = {"worker": roles.start_worker, "beat": roles.start_beat}
            if address:
                available["web"] = stack.enter_context(roles.web_starter(address))
            supervisor = Supervisor({name: available[name] for name in chosen})
            stack.callback(supervisor.stop)
            self._supervise(supervisor, address)

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self._stopping = True

    def _prepare_data_folder(self) -> None:
        try:
            tempfile.TemporaryFile(dir=make_private_folder(settings.DATA_DIR)).close()
            str(settings.SECRET_KEY)
        except OSError as error:
            raise CommandError(
                f"Cannot use the data folder {settings.DATA_DIR}: {error.strerror}. "
                "Name another in SUREFOOT_DATA_DIR."
            ) from None

    def _check_redis(self) -> None:
        """One that is down may come back. One that turns us away will go on doing so."""
        if not settings.REDIS:
            return
        try:
            with impatient_redis(settings.REDIS) as client:
                client.ping()
        except redis.RedisError as error:
            refused = isinstance(error, redis.AuthenticationError | redis.ResponseError)
            if refused or isinstance(error.__context__, ssl.SSLCertVerificationError):
                raise CommandError(f"REDIS_URL cannot be used: {error}") from None

    def _migrate(self) -> None:
        try:
            migrate()
        except DatabaseError as error:
            if is_full_disk(error):
                raise CommandError("The disk is full, so the database cannot be set up.") from None
            raise

    def _supervise(self, supervisor: Supervisor, address: Address | None) -> None:
        ready = False
        while not self._stopping:
            supervisor.tend()
            if not ready and (address is None or address.is_ready()):
                ready = True
                self._announce(supervisor, address)
            if address and (beat := supervisor.children.get("beat")):
                beat.set_niceness(WORKER_NICENESS)
            # Until the first boards exist, players are waiting for the worker.
            if ready and address and (worker := supervisor.children.get("worker")):
                worker.set_niceness(WORKER_NICENESS)
            time.sleep(TICK_SECONDS)

    def _announce(self, supervisor: Supervisor, address: Address | None) -> None:
        if address is None:
            self.stdout.write(f"Surefoot is running: {', '.join(supervisor.children)}")
        else:
            self.stdout.write(f"Surefoot is ready at {address.url}")
            if address.is_wildcard:
                hosts = ", ".join(settings.ALLOWED_HOSTS)
                self.stdout.write(f"It answers to the names in ALLOWED_HOSTS: {hosts}")
        self.stdout.flush()
