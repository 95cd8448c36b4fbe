"""Throwaway PostgreSQL and Redis servers on loopback."""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from harness.environment import clean_environment
from harness.process_group import ProcessGroup
from harness.waiting import wait_until


def free_port() -> int:
    """Linux gives listeners odd ports and connections even ones, so it outlasts a restart."""
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return int(trial.getsockname()[1])


def find_postgres() -> Path | None:
    """The folder of PostgreSQL's server programs, which Debian keeps off PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found else None


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


class Service:
    """A server with a port and a folder of its own, which can be killed and started again."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="surefoot-tests-"))
        self.options: dict[str, Any] = {"cwd": self.folder, "env": clean_environment()}
        self._group: ProcessGroup | None = None

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        raise NotImplementedError

    def give_up_root(self) -> None:
        """For programs that refuse to run as root."""
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}

    def sign_certificate(self) -> Path:
        """For 127.0.0.1, with key.pem beside it."""
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        command = f"{request} {names} -keyout key.pem -out certificate.pem".split()
        subprocess.run(command, check=True, capture_output=True, **self.options)
        return self.folder / "certificate.pem"

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def process(self) -> subprocess.Popen[bytes]:
        assert self._group, "not started"
        return self._group.process

    @property
    def log(self) -> str:
        """All that it has printed, over every start."""
        return (self.folder / "log").read_text(errors="replace")

    def launch(self) -> None:
        with (self.folder / "log").open("ab") as log:
            self._group = ProcessGroup(self.command(), stdout=log, stderr=log, **self.options)

    def start(self) -> None:
        self.launch()
        with suppress(TimeoutError):
            wait_until(lambda: self.process.poll() is not None or self.answers(), "a start")
            if self.process.poll() is None:
                return
        raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log}")

    def stop(self) -> None:
        if self._group:
            self.process.send_signal(self.stop_signal)
            self._group.close(grace=20)

    def kill(self) -> None:
        kill_family(psutil.Process(self.process.pid))
        self.stop()


def kill_family(main: psutil.Process) -> None:
    """As a crash would: a process and its descendants at once, with no warning."""
    main.suspend()
    family = [main, *main.children(recursive=True)]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    wait_until(lambda: not any(map(is_alive, family)), "the processes to end")


@contextmanager
def held_still(processes: Sequence[psutil.Process]) -> Iterator[None]:
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Postgres(Service):
    """`durable` keeps PostgreSQL's own settings, for measuring. Tests need no flush to disk."""

    stop_signal = signal.SIGQUIT

    def __init__(self, durable: bool = False) -> None:
        programs = find_postgres()
        if programs is None:
            raise RuntimeError("PostgreSQL's server programs are not installed.")
        super().__init__()
        self.programs = programs
        self._durable = durable
        self.give_up_root()
        flags = [
            "--username=surefoot",
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ]
        initdb = [str(programs / "initdb"), *flags, "data"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self.options)

    def command(self) -> list[str]:
        return [
            *(str(self.programs / "postgres"), "-D", "data", "-h", "127.0.0.1"),
            f"--port={self.port}",
            f"--unix_socket_directories={self.folder}",
            f"--fsync={'on' if self._durable else 'off'}",
        ]

    def answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url(), connect_timeout=5):
            return True
        return False

    def url(self, database: str = "postgres") -> str:
        return f"postgres://surefoot@127.0.0.1:{self.port}/{database}"

    def create_database(self) -> str:
        """The URL of a new, empty database."""
        name = f"surefoot_{secrets.token_hex(4)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class PgBouncer(Service):
    """In transaction mode, and using its sessions in turn, so that no client keeps one by luck."""

    def __init__(self, postgres: Postgres) -> None:
        super().__init__()
        self.give_up_root()
        (self.folder / "users").write_text('"surefoot" ""\n')
        lines = [
            *("[databases]", f"* = host=127.0.0.1 port={postgres.port}"),
            *("[pgbouncer]", "listen_addr = 127.0.0.1", f"listen_port = {self.port}"),
            *("unix_socket_dir =", "auth_type = trust", "auth_file = users"),
            *("pool_mode = transaction", "default_pool_size = 3", "server_round_robin = 1"),
        ]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines))

    def command(self) -> list[str]:
        return [find_pgbouncer() or "pgbouncer", "pgbouncer.ini"]

    def answers(self) -> bool:
        return "process up" in self.log


class Redis(Service):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self) -> bool:
        client = redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0))
        with suppress(redis.RedisError), client:
            return bool(client.ping())
        return False


class SecureRedis(Service):
    """Speaks only TLS, with a certificate for 127.0.0.1 that it has signed itself."""

    PASSWORD = "p@ss/word"

    def __init__(self) -> None:
        super().__init__()
        self.certificate = self.sign_certificate()

    def command(self) -> list[str]:
        return [
            *("redis-server", "--bind", "127.0.0.1", "--port", "0", "--save", ""),
            *("--tls-port", str(self.port), "--tls-auth-clients", "no"),
            *("--tls-cert-file", "certificate.pem", "--tls-key-file", "key.pem"),
            *("--requirepass", self.PASSWORD),
        ]

    def answers(self) -> bool:
        return "Ready to accept" in self.log
