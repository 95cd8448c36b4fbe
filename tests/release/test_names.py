import json

import pytest

from tests.release import released
from tests.release.names import find, operator_names, parameters_of

NAMES = json.loads(released("names.json"))


def takes_every_call(old, new):
    """Whether whatever could be passed to the old parameters can be passed to the new."""
    if new is None:
        return False
    by_position = [name for name, kind, _ in old if kind.startswith("POSITIONAL")]
    now_by_position = [name for name, kind, _ in new if kind.startswith("POSITIONAL")]
    required = {name for name, kind, needed in new if needed and not kind.startswith("VAR")}
    return (
        now_by_position[: len(by_position)] == by_position
        and {name for name, _, _ in old} <= {name for name, _, _ in new}
        and required <= {name for name, _, needed in old if needed}
    )


def fault_of(name, parameters):
    try:
        now = parameters_of(find(name))
    except (AttributeError, ImportError):
        return "is gone"
    if parameters is not None and not takes_every_call(parameters, now):
        return f"took {parameters}, and takes {now}"
    return None


def test_the_engines_names_and_the_use_cases_keep_their_places_and_arguments():
    assert len(NAMES["python"]) > 400
    faults = {name: fault_of(name, parameters) for name, parameters in NAMES["python"].items()}
    assert {name: fault for name, fault in faults.items() if fault} == {}


def test_settings_tasks_commands_and_model_fields_remain():
    assert "command serve --port" in NAMES["operator"]
    assert set(NAMES["operator"]) - operator_names() == set()


@pytest.mark.parametrize(
    ("new", "compatible"),
    [
        (lambda board, seed=0, more=0: 0, True),
        (lambda board, seed=0, *, more=0: 0, True),
        (lambda board, more=0, seed=0: 0, False),
        (lambda layout, seed=0: 0, False),
        (lambda board, seed: 0, False),
        (lambda board, seed=0, *, more: 0, False),
        (lambda board: 0, False),
    ],
)
def test_only_optional_parameters_may_be_added(new, compatible):
    old = parameters_of(lambda board, seed=0: 0)
    assert takes_every_call(old, parameters_of(new)) is compatible
