"""The web role: the fronts, and the slower lanes behind them."""

import resource
from functools import partial

from django.conf import settings

from common.lanes import Lane
from common.news import open_inbox
from config.serving.address import Address
from config.serving.front import GRACE_SECONDS, run_front
from config.serving.lanes import SlowLane
from config.supervisor import Child

NICENESS = {Lane.ORDINARY: 5, Lane.HEAVY: 10, Lane.SIGN_IN: 10, Lane.EXPORT: 10}
MAX_FILES = 20_480


def web(address: Address) -> list[Child]:
    _, allowed = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(allowed, MAX_FILES), allowed))
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, address.url_host]
    many = settings.WEB_PROCESSES
    lanes = {lane: SlowLane(lane, 1 if lane is Lane.EXPORT else many) for lane in NICENESS}
    fronts = [partial(run_front, address, lanes, open_inbox()) for _ in range(many)]
    quick = [Child("web:quick", run, grace_seconds=GRACE_SECONDS + 1) for run in fronts]
    # They stop last, to answer what the fronts still hold.
    slow = [Child(f"lane:{key}", lanes[key].run, NICENESS[key], stops_last=True) for key in lanes]
    return quick + slow
