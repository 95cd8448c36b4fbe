from copy import deepcopy

import pytest
import yaml

from harness.environment import ROOT
from tests.release import released
from tests.release.breaking import breaking_changes

RELEASED = yaml.load(released("openapi.yaml"), yaml.CSafeLoader)
GAMES = "/api/v1/games/"


def test_the_document_breaks_no_released_client():
    today = yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    assert sorted(set(breaking_changes(RELEASED, today))) == []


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
