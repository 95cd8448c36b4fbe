"""Settings as an operator gives them: in the environment of a new process."""

import json
import re
import runpy
import subprocess

import pytest
from django.core.exceptions import ImproperlyConfigured

from harness.environment import ROOT, clean_environment
from harness.server import MANAGE

MANUAL = (ROOT / "docs/deploy.md").read_text(encoding="utf-8")
ASK_THROUGH_THE_PROXY = """
import json
from django.test import Client
client = Client(headers={"Host": "mines.example.org"})
plain = client.get("/admin/login/")
secure = client.get("/admin/login/", headers={"X-Forwarded-Proto": "https"})
print(json.dumps({
    "redirect": plain["Location"],
    "hsts": secure["Strict-Transport-Security"],
    "secure cookie": secure.cookies["csrftoken"]["secure"],
    "probe": Client().get("/healthz").status_code,
}))
"""


@pytest.fixture
def manage(tmp_path):
    def run(*arguments, **settings):
        env = clean_environment(SUREFOOT_DATA_DIR=str(tmp_path / "data"), **settings)
        return subprocess.run([*MANAGE, *arguments], env=env, capture_output=True, text=True)

    return run


@pytest.fixture
def production(tmp_path):
    """The manual's own example, with its servers replaced by ones that nothing here calls."""
    example = re.search(r"## Production\n.*?```sh\n(.*?)```", MANUAL, re.DOTALL)[1]
    documented = dict(re.findall(r"^export (\w+)=(\S+)", example, re.MULTILINE))
    return documented | {
        "DATABASE_URL": f"postgres://surefoot@{tmp_path}/surefoot",
        "REDIS_URL": "",
        "SECRET_KEY": "",
    }


def test_the_documented_production_settings_pass_the_deployment_checks(manage, production):
    done = manage("check", "--deploy", "--fail-level=WARNING", **production)
    assert done.stdout == "System check identified no issues (0 silenced).\n", done.stderr


def test_behind_https_browsers_are_kept_on_it_and_probes_are_not(manage, production):
    done = manage("shell", "--verbosity=0", "--command", ASK_THROUGH_THE_PROXY, **production)
    assert json.loads(done.stdout or "null") == {
        "redirect": "https://mines.example.org/admin/login/",
        "hsts": "max-age=31536000; includeSubDomains; preload",
        "secure cookie": True,
        "probe": 200,
    }, done.stderr


def test_https_without_a_proxy_is_refused_in_one_line(manage):
    done = manage("check", SUREFOOT_PUBLIC_URL="https://mines.example.org")
    [line] = done.stderr.splitlines()
    assert (done.returncode, "set SUREFOOT_PROXY_COUNT" in line) == (1, True)


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        ("api", "SUREFOOT_THROTTLE", "enabled"),
        ("api", "SUREFOOT_LIMIT_MOVES", "50 a minute"),
        ("api", "SUREFOOT_HOLD_ABOVE_BBBV_PER_S", "nan"),
        ("api", "SUREFOOT_HOLD_BELOW_MS", "3s"),
        ("core", "SUREFOOT_WEB_PROCESSES", "0"),
        ("core", "EMAIL_USE_TLS", "required"),
        ("database", "DATABASE_URL", "mysql://ada:hunter2@db/surefoot"),
        ("monitoring", "SUREFOOT_LOG_LEVEL", "loud"),
    ],
)
def test_a_mistyped_setting_is_refused_by_name(monkeypatch, module, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"^{name}") as refusal:
        runpy.run_path(str(ROOT / f"config/settings/{module}.py"))
    assert "hunter2" not in str(refusal.value)


def test_an_empty_setting_is_the_safe_default(monkeypatch):
    for name in ("SUREFOOT_DEBUG", "SUREFOOT_THROTTLE"):
        monkeypatch.setenv(name, "")
    assert runpy.run_path(str(ROOT / "config/settings/security.py"))["DEBUG"] is False
    assert runpy.run_path(str(ROOT / "config/settings/api.py"))["THROTTLE"] is True


def test_the_manual_names_every_setting(settings):
    source = "".join(path.read_text() for path in (ROOT / "config/settings").glob("*.py"))
    names = set(re.findall(r' \w+\(\s*"([A-Z_]{4,})"', source))
    names |= {f"SUREFOOT_LIMIT_{scope.upper()}" for scope in settings.RATE_LIMITS}
    assert "DATABASE_URL" in names
    assert {name for name in names if f"`{name}`" not in MANUAL} == set()


def test_a_command_on_an_empty_database_says_where_to_look(manage):
    done = manage("rebuild_scores")
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "The database is down or not migrated: no such table: accounts_player",
        "Check DATABASE_URL and SUREFOOT_DATA_DIR.",
    ]
