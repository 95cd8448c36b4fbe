"""Each release's database and backup open, and give the answers that they gave then."""

import json

import pytest

from harness.server import Server
from tests.release import RELEASES, install_database, path_of, released
from tests.support.environment import ON_POSTGRES

PROVED_KINDS = {"21f621a": 21, "b0af0d5": 29}
UNFINISHED = {"21f621a": 7, "b0af0d5": 15}
# The first release recorded these too. They list what the code offers, which has grown since.
CATALOGUES = ("variants/", "dailies/", "dailies/calendar/")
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
    """The first release credited a win by flags with only the 3BV that it had opened."""
    if isinstance(value, list):
        return [corrected(item) for item in value]
    if not isinstance(value, dict):
        return value
    value = {key: corrected(item) for key, item in value.items()}
    if value.get("status") == "won" and (result := value.get("result")):
        result["efficiency"] = result["bbbv"] / result["clicks"]
    return value


def expected(answer, answers, release):
    is_first = release == RELEASES[0]
    body = corrected(answer["body"]) if is_first else answer["body"]
    if answer["path"].endswith("/review/"):
        game = next(each["body"] for each in answers if f"{each['path']}review/" == answer["path"])
        if game["variant"] == "tessera" and body["moves"]:
            del body["moves"][0]["verdict"]  # the second release called even a blind one proved
        return {part: body[part] for part in REVIEW_PARTS}
    if answer["path"] == "collections/campaign/":
        # The words may change, which loads the campaign again. Its boards and stars may not.
        for board in body["boards"]:
            board.pop("sentence", None)
    if is_first and answer["path"] == "me/stats/":
        games = next(
            corrected(each["body"]["results"])
            for each in answers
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


def assert_whole(server, release):
    answers = json.loads(released("answers.json", release))["answers"]
    found = json.loads(
        server.shell(f"from tests.release.reading import report; report({release!r})")
    )
    assert [answer["status"] for answer in found["answers"]] == [200] * len(answers)
    assert [
        difference
        for old, new in zip(answers, found["answers"], strict=True)
        if old["path"] not in CATALOGUES
        for difference in differences(expected(old, answers, release), new["body"], old["path"])
    ] == []
    assert len(found["proved_kinds"]) == PROVED_KINDS[release]
    assert found["finished"] == ["won"] * UNFINISHED[release]
    assert found["signed_in"] == 200


@pytest.fixture
def stopped_server(request):
    """With a new database of the kind that this run is on."""
    postgres = ON_POSTGRES and request.getfixturevalue("postgres_server")
    server = Server({"DATABASE_URL": postgres.create_database()} if postgres else {})
    yield server
    server.__exit__()


@pytest.mark.usefixtures("database_env")
@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_backup_opens_whole(stopped_server, release):
    stopped_server.manage("restore", str(path_of("backup.jsonl", release)))
    assert_whole(stopped_server, release)


@pytest.mark.sqlite
@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_database_opens_whole(stopped_server, release):
    install_database(stopped_server, release)
    stopped_server.manage("migrate")
    assert_whole(stopped_server, release)


@pytest.mark.postgres
def test_a_releases_database_moves_to_postgresql_whole(stopped_server):
    old = Server()
    try:
        install_database(old, RELEASES[-1])
        old.manage("backup", "old.gz")
        stopped_server.manage("restore", str(old.folder / "old.gz"))
    finally:
        old.__exit__()
    assert_whole(stopped_server, RELEASES[-1])
