"""Last touches to the OpenAPI document, which drf-spectacular runs in turn."""

import json
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path
from typing import Any

# Recorded from real requests by `make schema`.
EXAMPLES_FILE = Path(__file__).with_name("examples.json")
GAME_ROUTES = "/api/v1/games/{id}/"
GAME = {"$ref": "#/components/schemas/Game"}

Document = dict[str, Any]


def operations(document: Document) -> Iterator[tuple[str, str, Document]]:
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield path, method, operation


def name_parameter_enums(result: Document, **kwargs: object) -> Document:
    """drf-spectacular names the enums of bodies only, so clients would get each one twice."""
    names = {
        frozenset(schema["enum"]): name
        for name, schema in result["components"]["schemas"].items()
        if "enum" in schema
    }
    for _, _, operation in operations(result):
        for parameter in operation.get("parameters", []):
            schema = parameter["schema"].get("items", parameter["schema"])
            if name := names.get(frozenset(schema.get("enum", []))):
                schema.clear()
                schema["$ref"] = f"#/components/schemas/{name}"
    return result


def describe_responses(result: Document, **kwargs: object) -> Document:
    for _, _, operation in operations(result):
        for status, response in operation["responses"].items():
            response["description"] = response["description"] or HTTPStatus(int(status)).phrase
    return result


def add_game_links(result: Document, **kwargs: object) -> Document:
    links: Document = {
        operation["operationId"]: {
            "operationId": operation["operationId"],
            "parameters": {"id": "$response.body#/id"},
        }
        for path, _, operation in operations(result)
        if path.startswith(GAME_ROUTES)
    }
    links["make_moves"]["requestBody"] = {"seq": "$response.body#/seq"}
    result["components"]["links"] = links
    for _, method, operation in operations(result):
        for response in operation["responses"].values():
            if method == "post" and _json(response).get("schema") == GAME:
                response["links"] = {name: {"$ref": f"#/components/links/{name}"} for name in links}
    return result


def add_examples(result: Document, **kwargs: object) -> Document:
    examples = json.loads(EXAMPLES_FILE.read_text(encoding="utf-8"))
    for _, _, operation in operations(result):
        for place, example in examples.get(operation["operationId"], {}).items():
            part = operation["requestBody"] if place == "request" else operation["responses"][place]
            _json(part)["example"] = example
    return result


def _json(part: Document) -> Document:
    content: dict[str, Document] = part.get("content", {})
    return next((media for name, media in content.items() if name.endswith("json")), {})
