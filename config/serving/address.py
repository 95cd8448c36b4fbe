import errno
import socket
from dataclasses import dataclass

from django.conf import settings
from django.core.management import CommandError

LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Address:
    host: str
    ip: str
    port: int

    @classmethod
    def claim(cls, host: str, port: int) -> "Address":
        """Check that the port is free. The fronts would share it with another server in silence."""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            with socket.socket(family) as trial:
                trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                trial.bind((host, port))
                return cls(host, *trial.getsockname()[:2])
        except (OSError, OverflowError, TypeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                advice = "Choose another with --port N, or with `make run PORT=N`."
                raise CommandError(f"Port {port} is already in use. {advice}") from None
            raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from None

    def listen(self) -> socket.socket:
        """One for each front, so that the kernel shares out the connections evenly."""
        family = socket.AF_INET6 if ":" in self.ip else socket.AF_INET
        listener = socket.create_server(
            (self.ip, self.port), family=family, reuse_port=True, dualstack_ipv6=self.ip == "::"
        )
        # The kernel then drops a client that stops reading. Not every Python names the option.
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            listener.setsockopt(socket.IPPROTO_TCP, option, 1000 * settings.CLIENT_SECONDS)
        return listener

    @property
    def url_host(self) -> str:
        host = LOOPBACK_FOR.get(self.ip, self.host)
        return f"[{host}]" if ":" in host else host

    @property
    def url(self) -> str:
        return f"http://{self.url_host}:{self.port}/"
