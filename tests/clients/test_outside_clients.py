"""Programs that know only the public API, against a live server."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from harness.environment import ROOT
from tests.release import released
from tests.support.requirements import require

TOOLS = Path(sys.executable).parent
HERE = Path(__file__).parent


def run(*command, **options):
    env = {
        **os.environ,
        "PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}",
        **options.pop("env", {}),
    }
    done = subprocess.run(command, capture_output=True, text=True, timeout=1800, env=env, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.sqlite
def test_the_guides_curl_commands_print_what_it_says(server):
    require(shutil.which("curl") and shutil.which("jq"), "curl and jq are not both on PATH.")
    guide = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    script = "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL))
    printed = run("sh", "-ec", script.replace("http://127.0.0.1:8000", server.url))
    assert printed == "".join(re.findall(r"```json\n(.*?)```", guide, re.DOTALL))
    assert printed.count('"won"') == 2


@pytest.mark.sqlite
@pytest.mark.parametrize("from_release", [False, True])
def test_the_example_bot_wins_expert_and_is_ranked_among_bots(server, from_release):
    today = (ROOT / "docs/example_bot.py").read_bytes()
    source = (released("example_bot.py") if from_release else today).decode()
    # -I and -S leave it nothing to import but the standard library.
    name, status, *_ = run(sys.executable, "-IS", "-", server.url, input=source).split()
    assert status == "won"
    board = httpx.get(f"{server.url}/api/v1/leaderboards/tametsi/expert/?players=bots").json()
    names = [row["player"]["username"] for row in board["results"]]
    assert names.count(name) == 1
    assert all(each.startswith("bot-") for each in names)


@pytest.mark.sqlite
def test_the_example_bot_wins_over_the_socket(server):
    assert run(sys.executable, ROOT / "docs/example_live_bot.py", server.url).split()[1] == "won"


@pytest.mark.sqlite
@pytest.mark.parametrize("from_release", [False, True])
def test_a_generated_client_plays_to_a_win(server, tmp_path, from_release):
    today = httpx.get(f"{server.url}/api/schema/", timeout=60).content
    (tmp_path / "openapi.yaml").write_bytes(released("openapi.yaml") if from_release else today)
    generate = ["openapi-python-client", "generate", "--meta=none", "--fail-on-warning"]
    generate.append(f"--config={HERE / 'generator.yaml'}")
    run(*generate, "--path=openapi.yaml", "--output-path=surefoot_client", cwd=tmp_path)
    program = HERE / "with_generated_client.py"
    assert run(sys.executable, program, server.url, env={"PYTHONPATH": str(tmp_path)}) == "won\n"


@pytest.mark.sqlite
@pytest.mark.parametrize(("padding", "status"), [(70_000, 201), (140_000, 413)])
def test_a_body_may_come_in_chunks(server, padding, status):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    chunks = [b'{"cookie":', b" " * padding, b"false}"]
    connection.request("POST", "/api/v1/auth/guest/", chunks, {"Content-Type": "application/json"})
    response = connection.getresponse()
    assert response.status == status, json.load(response)
    connection.close()


@pytest.mark.sqlite
@pytest.mark.parametrize("parameter", ["a*=bad''%ff", "charset=hex", 'charset="utf-8"'])
def test_parameters_of_the_content_type_are_ignored(server, parameter):
    headers = {"Content-Type": f"application/json; {parameter}"}
    answer = httpx.post(f"{server.url}/api/v1/auth/guest/?a=b", content=b"{}", headers=headers)
    assert answer.status_code == 201


def test_schemathesis_finds_no_error_and_no_departure_from_the_schema(server, tmp_path):
    """FUZZ_OPTIONS="--max-examples=200 --seed=2" makes a long run, with every phase."""
    account = {"username": "fuzzer", "password": "nine by nine, ten mines"}
    token = httpx.post(f"{server.url}/api/v1/auth/register/", json=account).json()["token"]
    short = "--max-examples=5 --seed=1 --phases=examples,fuzzing,stateful"
    printed = run(
        *("schemathesis", f"--config-file={HERE / 'schemathesis.toml'}"),
        *("run", f"{server.url}/api/schema/", f"--header=Authorization: Bearer {token}"),
        *os.environ.get("FUZZ_OPTIONS", short).split(),
        env={"SCHEMATHESIS_HOOKS": str(HERE / "fuzz_hooks.py")},
        cwd=tmp_path,
    )
    print(printed)
    # A run that never got past 401 or 404 would prove nothing.
    assert int(re.search(r"API Links: +(\d+) covered", printed)[1]) > 0
    played = server.shell("print(Batch.objects.filter(game__player__username='fuzzer').count())")
    assert int(played) > 0
    me = httpx.get(f"{server.url}/api/v1/me/", headers={"Authorization": f"Bearer {token}"})
    assert me.status_code == 200
