"""Settings as an operator gives them: in the environment of a new process."""

import json
import re
import runpy
import subprocess

import pytest
import yaml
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
def production():
    """The manual's own example, less its folders."""
    example = re.search(r"## Production\n.*?```sh\n(.*?)```", MANUAL, re.DOTALL)[1]
    return dict(re.findall(r"^export (\w+)=([^~\s]+)$", example, re.MULTILINE))


def test_the_documented_production_settings_pass_the_deployment_checks(manage, production):
    done = manage("check", "--deploy", "--fail-level=WARNING", **production)
    assert done.stdout == "System check identified no issues (2 silenced).\n", done.stderr


@pytest.mark.parametrize(("subdomains", "more"), [("", ""), ("on", "; includeSubDomains; preload")])
def test_behind_https_browsers_are_kept_on_it_and_probes_are_not(
    manage, production, subdomains, more
):
    production["SUREFOOT_HSTS_SUBDOMAINS"] = subdomains
    done = manage("shell", "--verbosity=0", "--command", ASK_THROUGH_THE_PROXY, **production)
    assert json.loads(done.stdout or "null") == {
        "redirect": "https://mines.example.org/admin/login/",
        "hsts": f"max-age=31536000{more}",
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


def mail_settings(monkeypatch, **given):
    for name, value in given.items():
        monkeypatch.setenv(f"EMAIL_{name}", value)
    return runpy.run_path(str(ROOT / "config/settings/core.py"))


@pytest.mark.parametrize(
    ("given", "starttls", "ssl"),
    [
        ({"HOST": "mail.example.org"}, True, False),
        ({"HOST": "mail.example.org", "PORT": "465", "HOST_PASSWORD": "hunter2"}, False, True),
        ({"HOST": "mail.example.org", "USE_TLS": "off"}, False, False),
        ({"HOST": "localhost"}, False, False),
        ({"HOST": "localhost", "HOST_PASSWORD": "hunter2"}, True, False),
    ],
)
def test_mail_is_encrypted_unless_it_is_local_and_has_no_password(
    monkeypatch, given, starttls, ssl
):
    found = mail_settings(monkeypatch, **given)
    assert (found["EMAIL_USE_TLS"], found["EMAIL_USE_SSL"]) == (starttls, ssl)


def test_a_mail_password_never_crosses_the_network_in_the_clear(monkeypatch):
    with pytest.raises(ImproperlyConfigured, match=r"^EMAIL_USE_TLS"):
        mail_settings(monkeypatch, HOST="mail.example.org", HOST_PASSWORD="hunter2", USE_TLS="off")


def compose_environment(**dot_env):
    """What the web container gets. Compose fills in `${NAME:-default}` as a shell does."""
    web = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["web"]
    echo = ("/bin/sh", "-c")
    return dot_env | {
        name: subprocess.check_output([*echo, f'printf %s "{value}"'], env=dot_env, text=True)
        for name, value in web["environment"].items()
    }


def test_compose_counts_the_proxy_that_it_expects():
    found = compose_environment(POSTGRES_PASSWORD="hunter2")
    assert (found["SUREFOOT_PROXY_COUNT"], found["PGPASSWORD"]) == ("1", "hunter2")


def test_compose_defers_to_whatever_the_env_file_sets():
    dot_env = {name: f"my {name}" for name in compose_environment(POSTGRES_PASSWORD="hunter2")}
    assert compose_environment(**dot_env) == dot_env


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


@pytest.mark.parametrize("asking", ["--version", "version"])
def test_the_version_is_ours_and_not_djangos(manage, asking):
    [ours] = re.findall(r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text(), re.M)
    assert manage(asking).stdout == f"Surefoot {ours}\n"
