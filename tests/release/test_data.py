"""The release's database and backup open, and give the answers that they gave then."""

import json

import pytest

from harness.server import Server
from tests.release import FOLDER, released

ANSWERS = json.loads(released("answers.json"))["answers"]
# A review is made again when the coach changes, so only its judgement of each move must stay.
REVIEW_PARTS = ("complete", "moves")


def differences(old, new, place):
    """Where `new` lacks or changes something of `old`. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "missing"), f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for position, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{place}.{position}")
    elif new != (pytest.approx(old) if isinstance(old, float) else old):
        yield f"{place}: {old!r} became {new!r}"


def corrected(value):
    """The release credited a win by flags with only the 3BV that it had opened."""
    if isinstance(value, list):
        return [corrected(item) for item in value]
    if not isinstance(value, dict):
        return value
    value = {key: corrected(item) for key, item in value.items()}
    if value.get("status") == "won" and (result := value.get("result")):
        result["efficiency"] = result["bbbv"] / result["clicks"]
    return value


def expected(answer):
    body = corrected(answer["body"])
    if answer["path"].endswith("/review/"):
        return {part: body[part] for part in REVIEW_PARTS}
    if answer["path"] == "me/stats/":
        games = next(
            corrected(each["body"]["results"])
            for each in ANSWERS
            if each["authorization"] == answer["authorization"] and "games/?" in each["path"]
        )
        for kind in (kind for kind in body["kinds"] if kind["mean_efficiency"]):
            wins = [
                game["result"]["efficiency"]
                for game in games
                if game["status"] == "won"
                and all(game[name] == kind[name] for name in ("variant", "level", "grade"))
            ]
            kind["mean_efficiency"] = sum(wins) / len(wins)
    return body


def assert_whole(server):
    found = json.loads(server.shell("from tests.release.reading import report; report()"))
    assert [answer["status"] for answer in found["answers"]] == [200] * len(ANSWERS)
    assert [
        difference
        for old, new in zip(ANSWERS, found["answers"], strict=True)
        for difference in differences(expected(old), new["body"], old["path"])
    ] == []
    assert len(found["proved_kinds"]) == 21
    assert found["finished"] == ["won"] * 7
    assert found["signed_in"] == 200


@pytest.fixture
def stopped_server(database_env):
    server = Server(database_env)
    yield server
    server.__exit__()


def test_the_releases_backup_opens_whole(stopped_server):
    stopped_server.manage("restore", str(FOLDER / "backup.jsonl.gz"))
    assert_whole(stopped_server)


@pytest.mark.sqlite
def test_the_releases_database_opens_whole(stopped_server):
    stopped_server.data_dir.mkdir()
    (stopped_server.data_dir / "surefoot.sqlite3").write_bytes(released("surefoot.sqlite3"))
    stopped_server.manage("migrate")
    assert_whole(stopped_server)


@pytest.mark.postgres
def test_the_releases_database_moves_to_postgresql_whole(postgres_server):
    old, new = Server(), Server({"DATABASE_URL": postgres_server.create_database()})
    try:
        old.data_dir.mkdir()
        (old.data_dir / "surefoot.sqlite3").write_bytes(released("surefoot.sqlite3"))
        old.manage("backup", "old.gz")
        new.manage("restore", str(old.folder / "old.gz"))
        assert_whole(new)
    finally:
        old.__exit__()
        new.__exit__()
