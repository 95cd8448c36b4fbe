import json
import logging
import sqlite3
from io import StringIO

import pytest
from django.db import IntegrityError, OperationalError

from config.monitoring.logs import JsonFormatter, TextFormatter
from tests.support.factories import guest_client
from tests.support.play import start

TOKEN = "sf_" + "aB3-_" * 8
ROWS = ["..*..*...", "*........", "....**..."]

logger = logging.getLogger(__name__)


@pytest.fixture
def written(caplog):
    """Everything that is logged, as JSON lines."""
    caplog.set_level(logging.INFO)
    handler = logging.StreamHandler(StringIO())
    handler.setFormatter(JsonFormatter())
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in handler.stream.getvalue().splitlines()]
    logging.root.removeHandler(handler)


def test_a_request_is_logged_by_its_route_and_not_by_its_game(db, written):
    client = guest_client()
    game = start(client, "classic")
    client.get(f"/api/v1/games/{game['id']}/?token=secret")
    entry = written()[-1]
    assert entry.keys() >= {"time", "level", "logger", "pid", "ms"}
    assert (entry["method"], entry["status"]) == ("GET", 200)
    assert entry["route"] == "/api/v1/games/<uuid:pk>/"
    assert game["id"] not in str(entry)
    assert "secret" not in str(entry)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"Bearer {TOKEN}", "Bearer [hidden]"),
        ("/reset?uid=1&token=abc-123", "/reset?uid=1&token=[hidden]"),
        ("redis://:hunter2@cache/0", "redis://[hidden]@cache/0"),
        ("\n".join(ROWS), "[hidden]"),
        (str(ROWS), "['[hidden]']"),
        (repr("\n".join(ROWS)), "'[hidden]'"),
        ("Starting...", "Starting..."),
    ],
)
def test_a_message_loses_its_secrets(written, text, shown):
    logger.warning("Saw %s", text)
    assert written()[0]["message"] == f"Saw {shown}"


def test_an_exception_is_logged_by_class_and_place_without_its_text(written, caplog):
    try:
        try:
            raise IntegrityError("Failing row contains hunter2")
        except IntegrityError as cause:
            raise ValueError("hunter2") from cause
    except ValueError as error:
        logger.exception("Failed: %s", error)
    [entry] = written()
    assert entry["message"] == "Failed: ValueError"
    assert entry["exception"][::2] == ["ValueError", "IntegrityError"]
    assert __file__ in entry["exception"][1]
    text = TextFormatter().format(caplog.records[0])
    assert "IntegrityError" in text
    assert "hunter2" not in text + str(entry)


def test_a_fault_of_the_machine_keeps_its_text(written):
    logger.error("Failed: %s", OSError("No space left on device"))
    assert written()[0]["message"] == "Failed: OSError: No space left on device"


def test_the_values_of_a_task_are_left_out(written):
    logger.info("%(name)s %(args)s", {"name": "send_reset_links", "args": "ada@example.org"})
    assert written()[0]["message"] == "send_reset_links [hidden]"


def test_a_database_outage_is_logged_with_its_cause(db, written, monkeypatch):
    def fail(*arguments):
        raise OperationalError from sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr("accounts.api.authentication.find_player", fail)
    guest_client().get("/api/v1/me/")
    assert written()[0]["message"].endswith("OperationalError: disk I/O error")


def test_waiting_for_a_slow_board_is_no_error(db, written):
    body = {"variant": "tessera", "level": "expert"}
    assert guest_client().post("/api/v1/games/", body).json()["code"] == "pool_empty"
    assert [entry for entry in written() if entry["level"] == "error"] == []
