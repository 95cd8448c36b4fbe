"""Last touches to the OpenAPI document, which drf-spectacular runs in turn."""

import json
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path
from typing import Any

# Recorded from real requests by `make schema`.
EXAMPLES_FILE = Path(__file__).with_name("examples.json")
GAME_ROUTES = "/api/v1/games/{id}/"
SCHEMAS = "#/components/schemas/"
GAME = {"$ref": f"{SCHEMAS}Game"}
# Every other vocabulary may grow. These never do, since clients fail on an unknown enum value.
CLOSED_VOCABULARIES = {"Action", "Measure", "Null", "Period", "PlayerGroup", "Verdict"}

Document = dict[str, Any]


def operations(document: Document) -> Iterator[tuple[str, str, Document]]:
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield path, method, operation


def name_parameter_enums(result: Document, **kwargs: object) -> Document:
    """drf-spectacular names the enums of bodies only, so clients would get each one twice."""
    schemas = result["components"]["schemas"]
    names = {frozenset(each["enum"]): name for name, each in schemas.items() if "enum" in each}
    for _, _, operation in operations(result):
        for parameter in operation.get("parameters", []):
            schema = parameter["schema"].get("items", parameter["schema"])
            if values := schema.get("enum"):
                name = names.setdefault(frozenset(values), parameter["name"].title())
                schemas.setdefault(name, {"enum": values, "type": "string"})
                schema.clear()
                schema["$ref"] = SCHEMAS + name
    return result


def open_vocabularies(result: Document, **kwargs: object) -> Document:
    """In answers, a vocabulary that can grow is any string, with its known values listed.

    Requests keep the enum. A vocabulary that both use gets an open twin, `Any…`.
    """
    schemas = result["components"]["schemas"]
    every = [operation for _, _, operation in operations(result)]
    asking = [[each.get("parameters"), each.get("requestBody")] for each in every]
    in_requests = {_name_in(reference) for reference in _references(asking, schemas)}
    opened = {}
    for reference in _references([each["responses"] for each in every], schemas):
        name = _name_in(reference)
        if "enum" in schemas[name] and name not in CLOSED_VOCABULARIES:
            twin = f"Any{name}" if name in in_requests else name
            reference["$ref"] = SCHEMAS + twin
            known = schemas[name]["enum"]
            opened[twin] = {
                "type": "string",
                "description": f"Known values, to which more may be added: {', '.join(known)}.",
                "x-extensible-enum": [*known],
            }
    result["components"]["schemas"] = dict(sorted((schemas | opened).items()))
    return result


def _references(start: object, schemas: Document) -> list[Document]:
    """Each reference to a named schema that can be reached from `start`."""
    found, seen, waiting = [], set(), [start]
    while waiting:
        part = waiting.pop()
        if isinstance(part, list):
            waiting += part
        elif isinstance(part, dict):
            waiting += part.values()
            if part.get("$ref", "").startswith(SCHEMAS):
                found.append(part)
                if (name := _name_in(part)) not in seen:
                    seen.add(name)
                    waiting.append(schemas[name])
    return found


def _name_in(reference: Document) -> str:
    return str(reference["$ref"]).removeprefix(SCHEMAS)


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
