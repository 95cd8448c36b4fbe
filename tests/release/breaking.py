"""The changes to an OpenAPI document that would break a client generated from an older one."""

from config.api.document import operations

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaking_changes(old, new):
    now = {(path, method): operation for path, method, operation in operations(new)}
    for path, method, operation in operations(old):
        name = operation["operationId"]
        if later := now.get((path, method)):
            yield from Comparison(old, new).of_operations(operation, later, name)
        else:
            yield f"{name} is gone"


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def of_operations(self, old, new, name):
        if new["operationId"] != name:
            yield f"{name} has another name"
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield f"{name} no longer takes some credentials"
        yield from self.of_requests(_parameters(old), _parameters(new), name)
        bodies = [each.get("requestBody", {}) for each in (old, new)]
        if bodies[1].get("required") and not bodies[0].get("required"):
            yield f"{name} now needs a body"
        yield from self.of_media(*bodies, name, self.of_requests)
        for status in new["responses"].keys() - old["responses"].keys():
            if int(status) < 400:
                yield f"{name} may now answer {status}"
        for status, answer in old["responses"].items():
            later = new["responses"].get(status, {})
            if later or int(status) < 400:
                yield from self.of_media(answer, later, f"{name} {status}", self.of_answers)

    def of_media(self, old, new, place, compare):
        for name, media in old.get("content", {}).items():
            if later := new.get("content", {}).get(name):
                yield from compare(media["schema"], later["schema"], place)
            else:
                yield f"{place} has lost {name}"

    def of_requests(self, old, new, place):
        """All that was valid must stay valid."""
        old, new = _flat(self.old, old), _flat(self.new, new)
        if not old["type"] <= new["type"]:
            yield f"{place} takes fewer types"
        if "enum" in new and not set(old.get("enum", [None])) <= set(new["enum"]):
            yield f"{place} takes fewer values"
        if set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{place} requires more"
        if any(new[each] > old.get(each, -1e99) for each in LOWER_BOUNDS if each in new) or any(
            new[each] < old.get(each, 1e99) for each in UPPER_BOUNDS if each in new
        ):
            yield f"{place} has narrower bounds"
        if any(new[each] != old.get(each) for each in ("pattern", "format") if each in new):
            yield f"{place} takes another form"
        yield from _of_parts(old, new, place, self.of_requests)

    def of_answers(self, old, new, place):
        """All that may come must have been allowed. A vocabulary may be opened, on purpose."""
        old, new = _flat(self.old, old), _flat(self.new, new)
        if not new["type"] <= old["type"] or old.get("format") != new.get("format"):
            yield f"{place} has another type"
        if "enum" in old:
            values, known = set(old["enum"]), set(new.get("x-extensible-enum", ()))
            if not values <= known and values != set(new.get("enum", ())):
                yield f"{place} has other values"
        if set(old.get("required", ())) - set(new.get("required", ())):
            yield f"{place} may lack a field"
        yield from _of_parts(old, new, place, self.of_answers)


def _of_parts(old, new, place, compare):
    for name, part in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(part, new["properties"][name], f"{place}.{name}")
        else:
            yield f"{place}.{name} is gone"
    if "items" in old and "items" in new:
        yield from compare(old["items"], new["items"], f"{place}[]")


def _parameters(operation):
    """As the schema of one object."""
    parameters = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in parameters.items()},
        "required": [name for name, each in parameters.items() if each.get("required")],
    }


def _flat(document, schema):
    """Without references and wrappers, and with its types as a set."""
    if "$ref" in schema:
        return _flat(document, document["components"]["schemas"][schema["$ref"].split("/")[-1]])
    types = schema.get("type", [])
    flat = {**schema, "type": {types} if isinstance(types, str) else set(types)}
    if flat.get("enum") == [None]:
        return {"type": {"null"}}
    for part in (*schema.get("allOf", ()), *schema.get("oneOf", ())):
        part = _flat(document, part)
        flat = part | flat | {"type": flat["type"] | part["type"]}
    return flat
