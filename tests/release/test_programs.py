"""A program that follows the last release's docs keeps working. `tests/clients` runs two."""

import json
import re
import subprocess
import sys
from copy import deepcopy

import pytest
import yaml
from django.core.management import get_commands, load_command_class

from harness.environment import ROOT, clean_environment
from tests.release import released
from tests.release.breaking import breaking_changes

RELEASED = yaml.load(released("openapi.yaml"), yaml.CSafeLoader)
NAMES = json.loads(released("names.json"))
GAMES = "/api/v1/games/"
# Each has its upgrade step in CHANGELOG.md.
WANTED_BREAKS = {"create_token requires more"}
# Still taken, and ignored like any unknown parameter.
IGNORED = ".query include is gone"

PRINT_VARIABLES_READ = """
import os

class Watched(dict):
    def get(self, name, default=None):
        print(name)
        return super().get(name, default)

os.environ = Watched(os.environ)
import config.settings
"""


def test_routes_and_fields_remain():
    today = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    breaks = {each for each in breaking_changes(RELEASED, today) if not each.endswith(IGNORED)}
    assert breaks == WANTED_BREAKS


@pytest.mark.parametrize(("command", "flags"), NAMES["commands"].items())
def test_commands_and_flags_remain(command, flags):
    parser = load_command_class(get_commands()[command], command).create_parser("surefoot", command)
    assert set(flags) - set(re.findall(r"--[a-z-]+", parser.format_usage())) == set()


def test_settings_are_still_read(tmp_path):
    # Some are read only where they have a use. Reading the settings connects to nothing.
    env = clean_environment(
        SUREFOOT_DATA_DIR=str(tmp_path), DATABASE_URL="postgres:///surefoot", EMAIL_HOST="localhost"
    )
    command = [sys.executable, "-c", PRINT_VARIABLES_READ]
    read = subprocess.check_output(command, env=env, cwd=ROOT, text=True).split()
    assert set(NAMES["settings"]) - set(read) == set()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda paths, _: paths[GAMES].pop("get"), "list_games is gone"),
        (lambda paths, _: paths[GAMES]["get"]["parameters"].pop(), "is gone"),
        (lambda paths, _: paths[GAMES]["post"]["responses"].pop("200"), "has lost"),
        (lambda _, shapes: shapes["Game"]["properties"].pop("seq"), ".seq is gone"),
        (lambda _, shapes: shapes["Game"]["required"].pop(), "may lack a field"),
        (lambda _, shapes: shapes["Game"]["properties"]["seq"].update(type="string"), "type"),
        (lambda _, shapes: shapes["Verdict"]["enum"].append("lucky"), "other values"),
        (lambda _, shapes: shapes["Action"]["enum"].pop(), "fewer values"),
        (lambda _, shapes: shapes["BatchRequest"]["required"].append("more"), "requires more"),
        (lambda _, shapes: shapes["MoveRequest"]["properties"]["row"].update(maximum=9), "bounds"),
    ],
)
def test_a_breaking_change_is_noticed(change, words):
    changed = deepcopy(RELEASED)
    change(changed["paths"], changed["components"]["schemas"])
    assert any(words in each for each in breaking_changes(RELEASED, changed))
