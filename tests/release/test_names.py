import json

from tests.release import released
from tests.release.names import operator_names

NAMES = json.loads(released("names.json"))


def test_settings_tasks_commands_and_model_fields_remain():
    assert "command serve --port" in NAMES["operator"]
    assert set(NAMES["operator"]) - operator_names() == set()
