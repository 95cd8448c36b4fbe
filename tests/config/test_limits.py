import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
import redis
import time_machine
from django.core.exceptions import ImproperlyConfigured
from rest_framework.test import APIClient

from config.limits import throttles
from config.limits.counters import Count, FileCounters, WithFallback
from config.limits.leases import Leases, WorkCounter
from harness.waiting import wait_until
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem, move, send, start

pytestmark = pytest.mark.django_db


@pytest.fixture
def limit(settings, monkeypatch, tmp_path):
    counters = FileCounters(tmp_path / "limits")
    monkeypatch.setattr(throttles, "shared_counters", lambda: counters)
    settings.THROTTLE = True

    def set_limits(**rates):
        settings.RATE_LIMITS = {**settings.RATE_LIMITS, **rates}

    return set_limits


def new_guest(address="192.0.2.1", forwarded=None):
    headers = {"X-Forwarded-For": forwarded} if forwarded else {}
    return APIClient().post(f"{API}/auth/guest/", REMOTE_ADDR=address, headers=headers)


def test_a_limit_answers_429_until_its_window_ends(limit):
    limit(guests="2/min")
    with time_machine.travel(0, tick=False) as clock:
        assert [new_guest().status_code for _ in range(2)] == [201, 201]
        clock.shift(20)
        response = new_guest()
        assert_problem(response, 429, "throttled")
        assert response["Retry-After"] == "40"
        clock.shift(40)
        assert new_guest().status_code == 201


def test_limits_are_separate_for_each_scope_and_player(limit):
    limit(moves="1/min", games="1/min", hints="1/min")
    for client in (guest_client(), guest_client()):
        game = start(client, "classic", "expert")
        hint = f"{API}/games/{game['id']}/hint/"
        assert client.post(f"{API}/games/", {}).status_code == 429
        assert [client.post(hint).status_code for _ in range(2)] == [200, 429]
        statuses = [send(client, game, [move("flag", 0, 0)]).status_code for _ in range(2)]
        assert statuses == [200, 429]
        assert client.get(f"{API}/games/").status_code == 200


def test_sign_in_attempts_count_by_address_in_the_api_and_the_admin(limit):
    limit(signin="2/min")
    body = {"username": "someone", "password": "a guess"}
    assert guest_client().post(f"{API}/auth/login/", body).status_code == 401
    assert APIClient().post("/admin/login/", body, format="multipart").status_code == 200
    assert guest_client().post(f"{API}/auth/login/", body).status_code == 429
    assert APIClient().post("/admin/login/", body, format="multipart").status_code == 429


def test_the_admins_sign_in_keeps_its_csrf_check():
    client = APIClient(enforce_csrf_checks=True)
    assert client.post("/admin/login/", {"username": "a"}, format="multipart").status_code == 403


def test_a_forwarded_address_is_ignored_without_a_proxy(limit):
    limit(guests="1/min")
    assert [new_guest(forwarded=f"192.0.2.{n}").status_code for n in (7, 8)] == [201, 429]


def test_behind_a_proxy_only_the_address_that_it_adds_counts(limit, settings):
    limit(guests="1/min")
    settings.REST_FRAMEWORK = {**settings.REST_FRAMEWORK, "NUM_PROXIES": 1}
    chains = ["192.0.2.7", "192.0.2.8:4000", "192.0.2.9, 192.0.2.7", "192.0.2.8:4001"]
    assert [new_guest(forwarded=chain).status_code for chain in chains] == [201, 201, 429, 429]


def test_an_ipv6_subscriber_counts_once(limit):
    limit(guests="1/min")
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]
    assert [new_guest(address).status_code for address in addresses] == [201, 429, 201]


def test_limits_can_be_turned_off(limit, settings):
    limit(guests="0/min")
    settings.THROTTLE = False
    assert new_guest().status_code == 201


def test_separate_connections_to_one_file_count_exactly(tmp_path):
    def hit(_):
        return FileCounters(tmp_path / "limits").hit("key", 600).hits

    with ThreadPoolExecutor(8) as threads:
        assert sorted(threads.map(hit, range(100))) == list(range(1, 101))


def test_a_mistyped_limit_is_explained():
    with pytest.raises(ImproperlyConfigured, match="50/min"):
        throttles.parse_rate("50 a minute")


@pytest.mark.parametrize(
    ("path", "token"),
    [
        (f"{API}/ping/", ""),
        (f"{API}/variants/", ""),
        (f"{API}/me/", ""),
        (f"{API}/me/", "Bearer wrong"),
        (f"{API}/nowhere/", ""),
        ("/api/docs/", ""),
        ("/admin/", ""),
        ("/static/admin/css/base.css", ""),
        ("/daily", ""),
    ],
)
def test_every_route_has_a_limit_even_where_it_refuses(limit, path, token):
    limit(other="1/min", pages="1/min")
    first, second = (APIClient().head(path, headers={"Authorization": token}) for _ in range(2))
    assert (first.status_code == 429, second.status_code) == (False, 429)


def test_work_is_limited_by_its_processor_time_for_each_caller_and_lane(limit, monkeypatch):
    limit(work="1000/min")
    clock = count(step=0.6)
    monkeypatch.setattr(throttles.time, "thread_time", lambda: next(clock))

    def wait(caller, lane):
        with throttles.charging_for_work(environ := {}, lane):
            return throttles.seconds_to_wait(environ, "hints", caller) > 0

    assert [wait("ada", "heavy") for _ in range(3)] == [False, False, True]
    assert not wait("ada", "ordinary")
    assert not wait("bea", "heavy")


def test_processes_that_count_in_advance_never_pass_a_limit_together(tmp_path):
    counters = FileCounters(tmp_path / "limits")
    processes = [Leases(counters) for _ in range(3)]
    allowed = [processes[turn % 3].take("key", 1003, 600) is None for turn in range(1100)]
    assert sum(allowed) == 1003
    assert all(allowed[:990])


def test_leases_that_are_renewed_early_add_up_to_the_limit_and_no_more(tmp_path):
    leases = Leases(FileCounters(tmp_path / "limits"))
    for _ in range(3):
        leases.renew("key", 1003, 600)
    assert [leases.take_held("key") for _ in range(16)] == [True] * 15 + [False]
    assert sum(leases.take("key", 1003, 600) is None for _ in range(1100)) == 1003 - 15
    assert leases.renew("key", 1003, 600)
    assert not leases.holds("key")


def test_small_pieces_of_work_add_up_to_the_limit_across_processes(tmp_path):
    counters = FileCounters(tmp_path / "limits")
    processes, done = [WorkCounter(counters) for _ in range(3)], 0
    for process in processes * 10_000:
        if process.wait("key") is None:
            process.add("key", 2, 20_000, 600)
            done += 2
    assert 20_000 <= done <= 20_000 + 3 * 100


def test_only_the_first_request_waits_for_counters_that_are_away(monkeypatch):
    class Flaky(FileCounters):
        is_away, askers = True, []

        def hit(self, *arguments):
            self.askers.append(threading.current_thread())
            if self.is_away:
                raise redis.TimeoutError
            return Count(1000, 1)

    monkeypatch.setattr(WithFallback, "RETRY_SECONDS", 0.01)
    flaky = Flaky(":memory:")
    counters = WithFallback(flaky, FileCounters(":memory:"))
    assert counters.hit("key", 60).hits == 1
    wait_until(lambda: len(flaky.askers) > 2, "further tries")
    assert counters.hit("key", 60).hits == 2
    assert flaky.askers.count(threading.current_thread()) == 1
    flaky.is_away = False
    wait_until(lambda: counters.hit("other", 60, 0).hits == 1000, "their return")
