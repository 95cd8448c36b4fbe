"""The coach's results as plain JSON, which is how a review is stored and then answered."""

from dataclasses import fields, is_dataclass
from typing import Any

from puzzles.engine.geometry.grid import Cell


def as_json(value: Any) -> Any:
    if isinstance(value, Cell):
        return value._asdict()
    if isinstance(value, tuple | list):
        return [as_json(each) for each in value]
    if not is_dataclass(value):
        return value
    members = {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    if "technique" in members:
        members["title"] = members["technique"] and members["technique"].label
    return members
