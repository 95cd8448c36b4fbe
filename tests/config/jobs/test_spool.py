from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from kombu import Connection


@pytest.fixture
def connect(tmp_path):
    def queue():
        options = {"folder": tmp_path / "spool"}
        broker = Connection(transport="config.jobs.spool:Transport", transport_options=options)
        return broker.SimpleQueue("jobs", no_ack=True)

    return queue


def drain(queue):
    taken = []
    while message := queue.queue.get(no_ack=True):
        taken.append(message.payload)
    return taken


def test_messages_wait_in_order_for_a_later_connection(connect):
    for number in range(5):
        connect().put(number)
    queue = connect()
    assert queue.qsize() == 5
    assert drain(queue) == [0, 1, 2, 3, 4]


def test_workers_that_share_a_queue_take_each_message_once(connect):
    sender = connect()
    for number in range(200):
        sender.put(number)
    with ThreadPoolExecutor(4) as threads:
        shares = threads.map(drain, [connect() for _ in range(4)])
    assert sorted(number for share in shares for number in share) == [*range(200)]


def test_a_message_cannot_be_taken_while_it_is_being_written(connect, monkeypatch):
    reader, seen, write_text = connect(), [], Path.write_text

    def write_slowly(path, text):
        write_text(path, text[:10])
        seen.append((reader.qsize(), drain(reader)))
        write_text(path, text)

    monkeypatch.setattr(Path, "write_text", write_slowly)
    connect().put("whole")
    assert seen == [(0, [])]
    assert drain(reader) == ["whole"]


def test_a_file_that_a_crash_left_empty_is_dropped(connect, tmp_path):
    queue = connect()
    queue.put("after")
    (tmp_path / "spool/jobs/0-damaged.json").touch()
    assert drain(queue) == ["after"]
    assert queue.qsize() == 0
