import os
import signal
import ssl
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from types import FrameType
from typing import Any

import redis
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils.module_loading import import_string

from common.news import impatient_redis
from config.data_folder import make_private_folder
from config.database.schema import migrate
from config.jobs import workers
from config.monitoring.full_disk import is_full_disk
from config.monitoring.metrics_folder import MetricsFolder
from config.serving.address import LOOPBACK_FOR, Address
from config.supervisor import STOP_SIGNALS, Child, Supervisor

ROLES = ("web", "worker", "beat")
WORKER_NICENESS = 10
TICK_SECONDS = 0.1


class Command(BaseCommand):
    help = "Migrate, then run the web server, the Celery workers and beat until stopped."
    # They load prometheus_client, which must find its folder by then. So `handle` runs them.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--role",
            action="append",
            choices=ROLES,
            help="run only this role; may be repeated",
        )

    def handle(self, *, host: str, port: int, role: list[str] | None, **options: Any) -> None:
        chosen = role or ROLES
        self._stopping = False
        for number in STOP_SIGNALS:
            # `nohup` asks for SIGHUP to be ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._stop)
        address = Address.claim(host, port) if "web" in chosen else None
        self._metrics = MetricsFolder(is_wanted=bool(address and settings.METRICS_TOKEN))
        try:
            self._serve(address, chosen)
        finally:
            self._metrics.remove()

    def _serve(self, address: Address | None, chosen: Sequence[str]) -> None:
        self.check()
        self._prepare_data_folder()
        self._check_redis()
        self._migrate()
        if os.geteuid() == 0:
            self.stderr.write("Running as root. In production, use an ordinary user.")

        self._web: list[Child] = import_string("config.serving.web.web")(address) if address else []
        self._background = [
            *(workers.crews() if "worker" in chosen else ()),
            *(workers.beat() if "beat" in chosen else ()),
        ]
        supervisor = Supervisor([*self._web, *self._background], self._metrics.remove)
        try:
            self._supervise(supervisor, address, chosen)
        finally:
            supervisor.stop()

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
        """In a fork. Here it would leave gaps in the memory that all share, for each to fill."""
        if not (pid := os.fork()):
            try:
                migrate()
                os._exit(0)
            finally:
                os._exit(1)
        if not os.waitpid(pid, 0)[1]:
            return
        try:  # again, to learn the cause
            migrate()
        except DatabaseError as error:
            if is_full_disk(error):
                raise CommandError("The disk is full, so the database cannot be set up.") from None
            raise

    def _supervise(
        self, supervisor: Supervisor, address: Address | None, chosen: Sequence[str]
    ) -> None:
        ready = False
        while not self._stopping:
            if self._metrics.restore():
                for child in self._web:
                    child.terminate()
            supervisor.tend()
            if not ready and (address is None or _is_ready(address)):
                ready = True
                self._announce(address, chosen)
                # Until the first boards existed, players were waiting for the workers.
                for child in self._background if address else ():
                    child.give_way(WORKER_NICENESS)
            time.sleep(TICK_SECONDS)

    def _announce(self, address: Address | None, chosen: Sequence[str]) -> None:
        if address is None:
            self.stdout.write(f"Surefoot is running: {', '.join(chosen)}")
        else:
            self.stdout.write(f"Surefoot is ready at {address.url}")
            if address.ip in LOOPBACK_FOR:
                hosts = ", ".join(settings.ALLOWED_HOSTS)
                self.stdout.write(f"It answers to the names in ALLOWED_HOSTS: {hosts}")
        self.stdout.flush()


def _is_ready(address: Address) -> bool:
    connection = HTTPConnection(LOOPBACK_FOR.get(address.ip, address.ip), address.port, timeout=2)
    try:
        connection.request("GET", "/readyz")
        return connection.getresponse().status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
