from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.db import OperationalError
from django.utils.translation import gettext_lazy
from drf_spectacular.generators import SchemaGenerator
from rest_framework.renderers import JSONRenderer
from rest_framework.test import APIClient

from config.api.formats import FastJSONRenderer
from config.api.views import SchemaView
from games.models import Game
from puzzles.engine.geometry.grid import Cell
from tests.support.factories import guest_client
from tests.support.play import API, assert_problem

pytestmark = pytest.mark.django_db

NEW_GAME = b'{"variant": "classic", "level": "beginner", "extra": %s}'


def post(body, content_type="application/json"):
    return guest_client().post(f"{API}/games/", body, content_type=content_type)


def test_the_body_that_the_cases_below_spoil_is_accepted():
    assert post(NEW_GAME % b"1").status_code == 201


@pytest.mark.parametrize(
    "body",
    [
        NEW_GAME % (b"[" * 2000 + b"]" * 2000),
        NEW_GAME % (b"[" * 8 + b"]" * 8),
        NEW_GAME % (b"9" * 30),
        NEW_GAME % (b"9" * 5000),
        NEW_GAME % b"NaN",
        NEW_GAME % b"-1e999",
        NEW_GAME % b'"\\u0000"',
        NEW_GAME % b'{"\\udfff": 1}',
        NEW_GAME % b'"\xff"',
        b'{"variant": "\\ud800", "level": "beginner"}',
        b'{"variant":',
        b"[]",
        b"null",
    ],
    ids=lambda body: repr(body[-20:]),
)
def test_json_that_would_break_a_field_or_the_database_is_refused(body):
    assert_problem(post(body), 400, "parse_error")
    assert not Game.objects.exists()


def test_an_oversized_body_is_refused(settings):
    body = NEW_GAME % (b" " * settings.MAX_BODY_BYTES + b"1")
    assert (
        str(settings.MAX_BODY_BYTES) in assert_problem(post(body), 413, "body_too_large")["detail"]
    )


@pytest.mark.parametrize("content_type", ["text/plain", "application/x-www-form-urlencoded"])
def test_a_body_that_is_not_json_is_refused(content_type):
    assert_problem(post(NEW_GAME % b"1", content_type), 415, "unsupported_media_type")


@pytest.mark.parametrize("address", ["games/?variant=%00", "leaderboards/a%00/b/", "ping/?%00"])
def test_nul_in_an_address_is_refused(address):
    assert_problem(guest_client().get(f"{API}/{address}"), 400, "parse_error")


def test_too_many_query_parameters_are_refused():
    assert_problem(guest_client().get(f"{API}/games/?" + "a=1&" * 2000), 400, "parse_error")


@pytest.mark.parametrize("method", ["get", "post"])
@pytest.mark.parametrize("path", ["/api/", "/api/v2/ping/", f"{API}/games", f"{API}/games/abc/"])
def test_an_unknown_route_is_a_problem_document(path, method):
    client = APIClient(enforce_csrf_checks=True)
    assert_problem(getattr(client, method)(path), 404, "not_found")


def test_a_wrong_method_is_told_the_right_ones():
    response = APIClient().delete(f"{API}/ping/")
    assert_problem(response, 405, "method_not_allowed")
    assert "GET" in response["Allow"]


def test_an_unknown_host_is_a_problem_document():
    response = APIClient().get(f"{API}/ping/", headers={"Host": "other.example"})
    assert "ALLOWED_HOSTS" in assert_problem(response, 400, "parse_error")["detail"]


@pytest.mark.parametrize(
    ("error", "status", "code"),
    [(OperationalError, 503, "database_unavailable"), (KeyError, 500, "server_error")],
)
def test_a_failure_is_a_problem_document_that_gives_nothing_away(monkeypatch, error, status, code):
    def fail(*args):
        raise error("private detail")

    client = guest_client()
    client.raise_request_exception = False
    monkeypatch.setattr("accounts.api.authentication.find_player", fail)
    response = client.get(f"{API}/me/")
    assert "private" not in assert_problem(response, status, code)["detail"]
    assert ("Retry-After" in response) == (status == 503)


def test_ping_does_no_database_work(django_assert_num_queries):
    client = guest_client()
    with django_assert_num_queries(0):
        assert client.get(f"{API}/ping/", headers={"Accept": "text/html"}).json()["time"]


def test_an_answer_is_the_json_that_drf_would_write():
    moment = datetime(2030, 5, 6, 7, 8, 9, 1000, UTC)
    data = {"times": [moment, moment.replace(microsecond=0), moment.date()], 1: uuid4()}
    data |= {"cell": Cell(1, 2), "text": gettext_lazy("Zoë 💣"), "share": 1 / 3, "none": None}
    assert FastJSONRenderer().render(data) == JSONRenderer().render(data)


def test_the_schema_is_built_once_for_each_format_and_revalidated(client, monkeypatch):
    builds = []
    monkeypatch.setattr(SchemaView, "_built", {})
    monkeypatch.setattr(
        SchemaGenerator, "get_schema", lambda *_, **__: builds.append(1) or {"a": 1}
    )
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: APIClient().get("/api/schema/"), range(8)))
    assert ({answer.content for answer in answers}, len(builds)) == ({b"a: 1\n"}, 1)
    assert client.get("/api/schema/?format=json").json() == {"a": 1}
    held = {"If-None-Match": answers[0]["ETag"]}
    assert client.get("/api/schema/", headers=held).status_code == 304


def test_another_origin_may_call_the_api_but_gets_no_cookies(client):
    asking = {"Origin": "https://other.example", "Access-Control-Request-Method": "POST"}
    preflight = client.options(f"{API}/games/", headers=asking)
    assert "idempotency-key" in preflight["Access-Control-Allow-Headers"]
    refusal = client.get(f"{API}/me/", headers={"Origin": "https://other.example"})
    assert (refusal.status_code, refusal["Access-Control-Allow-Origin"]) == (401, "*")
    assert "Access-Control-Allow-Credentials" not in refusal
