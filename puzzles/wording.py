"""Puts the coach's results into the active language, from the Fluent files in `messages/`."""

import json
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils.translation import get_language
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from puzzles.engine.coach.results import Message, Technique
from puzzles.engine.geometry.grid import Cell

MESSAGES = Path(__file__).with_name("messages")
TURNED_KEYS = {"rows": "columns", "columns": "rows"}


def document(result: Any, *, turned: bool = False) -> Any:
    """A hint, review or lesson as the API gives it. It may be one that `as_json` gave.

    With `turned`, the prose suits a board whose rows are drawn as columns.
    """
    return _worded(as_json(result), turned)


def title(technique: Technique) -> str:
    return _words(f"title-{technique}", {}, turned=False)


def as_json(value: Any) -> Any:
    """A result as it is stored: plain JSON, in no language yet."""
    if isinstance(value, Cell):
        return value._asdict()
    if isinstance(value, Message):
        return {"key": value.key, "args": {name: as_json(arg) for name, arg in value.args.items()}}
    if isinstance(value, tuple | list):
        return [as_json(each) for each in value]
    if is_dataclass(value):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    return value


def _worded(value: Any, turned: bool) -> Any:
    if _is_message(value):
        sentence = _words(**value, turned=turned)
        return sentence[0].upper() + sentence[1:]
    if isinstance(value, list):
        items = [_worded(each, turned) for each in value]
        is_prose = value and _is_message(value[0])
        return _words("sentence-gap", {}, turned).join(items) if is_prose else items
    if not isinstance(value, dict):
        return value
    members = {name: _worded(member, turned) for name, member in value.items()}
    if "technique" in members:
        members["title"] = members["technique"] and title(members["technique"])
    return members


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and "key" in value


def _words(key: str, args: dict[str, Any], turned: bool, case: str = "") -> str:
    return _formatted(get_language(), key, json.dumps(args), turned, case)


# Fluent is slow, and explanations share many of their sentences and most of their names.
@lru_cache(maxsize=2048)
def _formatted(language: str, key: str, stored_args: str, turned: bool, case: str) -> str:
    args = json.loads(stored_args)
    if turned:
        key = TURNED_KEYS.get(key, key)
        args = {"row": args["col"], "col": args["row"]} if key == "place" else args
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern, f"The message {key} has no text."
    worded = {name: _argument(arg, turned, case) for name, arg in args.items()}
    text, errors = bundle.format_pattern(pattern, worded | {"case": case})
    if errors:
        raise errors[0]
    # A long message is wrapped in its file.
    return str(text).replace("\n", " ")


class _Name(FluentType):
    """A message within another, worded only once it is known which case the outer one wants."""

    def __init__(self, message: dict[str, Any], turned: bool, case: str) -> None:
        self._message, self._turned, self._case = message, turned, case

    def in_case(self, case: str) -> str:
        return _words(**self._message, turned=self._turned, case=case)

    def format(self, locale: object) -> str:
        return self.in_case(self._case)


def _argument(value: Any, turned: bool, case: str) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _Name(value, turned, case) if _is_message(value) else value


@cache
def _bundle(language: str) -> FluentBundle:
    folder = dict(settings.LANGUAGES)[language]
    functions: dict[str, Any] = {"CASE": _Name.in_case}
    bundle = FluentBundle([folder], functions=functions, use_isolating=False)
    for path in (MESSAGES / folder).glob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
