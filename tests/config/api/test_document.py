"""The OpenAPI document is fresh, complete, and true to real answers.

`make schema` runs this with RECORD_EXAMPLES=1, which writes those answers as its examples.
"""

import json
import os
import re
from io import StringIO

import pytest
import yaml
from django.core.management import call_command
from jsonschema import Draft202012Validator

from config.api.document import EXAMPLES_FILE, operations
from harness.environment import ROOT
from tests.config.api.walkthrough import walk_through


@pytest.fixture(scope="module")
def text():
    printed = StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=printed)
    return printed.getvalue()


@pytest.fixture(scope="module")
def document(text):
    return yaml.safe_load(text)


def closed(schema):
    if "x-extensible-enum" in schema:
        return {"enum": schema["x-extensible-enum"]}
    return {**schema, "additionalProperties": False} if "properties" in schema else schema


def assert_fits(document, media, value):
    """Stricter than the document: a field or a value that it does not name is a fault too."""
    schemas = {name: closed(schema) for name, schema in document["components"]["schemas"].items()}
    root = {**media["schema"], "components": {"schemas": schemas}}
    Draft202012Validator(root, format_checker=Draft202012Validator.FORMAT_CHECKER).validate(value)


def json_media(part):
    return [media for name, media in part.get("content", {}).items() if name.endswith("json")]


def shortened(value):
    """Lists of objects keep their first two."""
    if isinstance(value, dict):
        return {key: shortened(item) for key, item in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [shortened(item) for item in value[:2]]
    return value


def record(exchanges):
    examples = {}
    for operation, body, status, answer in exchanges:
        places = examples.setdefault(operation, {})
        if isinstance(body, dict) and status < 300:
            places.setdefault("request", body)
        if answer is not None:
            places.setdefault(str(status), shortened(answer))
    text = json.dumps(examples, indent=1, ensure_ascii=False).replace("testserver", "localhost")
    EXAMPLES_FILE.write_text(f"{text}\n", encoding="utf-8")


@pytest.mark.django_db
def test_every_operation_answers_as_the_document_says(document):
    by_id = {operation["operationId"]: operation for _, _, operation in operations(document)}
    exchanges = walk_through(document)
    assert {name for name, _, status, _ in exchanges if status < 300} == set(by_id)
    for name, _, status, answer in exchanges:
        response = by_id[name]["responses"][str(status)]
        for media in json_media(response):
            assert_fits(document, media, answer)
        if status >= 400:
            assert f"`{answer['code']}`" in response["description"]
    if os.environ.get("RECORD_EXAMPLES"):
        record(exchanges)


def test_the_committed_document_is_fresh(text):
    committed = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    assert committed.strip() == text.strip(), "Run `make schema`."


def test_every_body_and_answer_has_an_example_that_fits(document):
    for _, _, operation in operations(document):
        answers = operation["responses"]
        usual = [operation.get("requestBody", {}), answers.get("200", {}), answers.get("201", {})]
        for media in (media for part in usual for media in json_media(part)):
            assert "example" in media, operation["operationId"]
        for media in (media for part in (*usual, *answers.values()) for media in json_media(part)):
            if "example" in media:
                assert_fits(document, media, media["example"])


def test_operations_and_enums_have_chosen_names(document):
    for _, _, operation in operations(document):
        assert not re.search(r"_(create|retrieve|list|destroy)$", operation["operationId"])
        assert operation["description"]
        assert "'enum'" not in str(operation.get("parameters"))


def test_the_guide_lists_every_error_code(document):
    guide = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    codes = {
        code
        for _, _, operation in operations(document)
        for status, response in operation["responses"].items()
        if int(status) >= 400
        for code in re.findall(r"`\w+`", response["description"])
    }
    assert "`stale_seq`" in codes
    assert {code for code in codes if code not in guide} == set()
