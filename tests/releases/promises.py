"""Comparing what a release gave with what is given now. Additions break nothing."""

NARROWING = ("minimum", "maximum", "minLength", "maxLength", "pattern", "format")


def losses(old, new, at="answer"):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new.get(key, "(missing)"), f"{at}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{at}[{index}]")
    elif old != new:
        yield f"{at} was {old!r:.80} and is {new!r:.80}"


class ApiComparison:
    """Finds what would break a client written against the old OpenAPI document."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    def breaks(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                new = self.new["paths"].get(path, {}).get(method)
                if new is None:
                    yield f"{method} {path} is gone"
                else:
                    yield from self._operation(old, new, f"{method} {path}")

    def _operation(self, old, new, at):
        yield from self._schema(_parameters(old), _parameters(new), at, is_sent=True)
        bodies = (_json_of(each.get("requestBody", {})) for each in (old, new))
        yield from self._schema(*bodies, f"{at} body", is_sent=True)
        for status, answer in old["responses"].items():
            if status not in new["responses"]:
                yield f"{at} no longer answers {status}"
            else:
                now = _json_of(new["responses"][status])
                yield from self._schema(_json_of(answer), now, f"{at} answer", is_sent=False)

    def _schema(self, old, new, at, is_sent):
        # What clients send must still fit the new schema, and what we answer must fit the old.
        olds, news = _choices(old, self.old), _choices(new, self.new)
        for given in olds if is_sent else news:
            pairs = ((given, n) for n in news) if is_sent else ((o, given) for o in olds)
            yield from min((list(self._choice(*pair, at, is_sent)) for pair in pairs), key=len)

    def _choice(self, old, new, at, is_sent):
        given, taken = (old, new) if is_sent else (new, old)
        if taken.get("type", given.get("type")) != given.get("type"):
            yield f"{at} changed its type"
            return
        if set(old.get("enum", [])) - set(new.get("enum", old.get("enum", []))):
            yield f"{at} lost a value"
        if is_sent and any(key in new and new[key] != old.get(key) for key in NARROWING):
            yield f"{at} has a new limit"
        for name in set(taken.get("required", [])) - set(given.get("required", [])):
            yield f"{at}.{name} is {'now required' if is_sent else 'no longer always there'}"
        for name, schema in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{at}.{name} is gone"
            else:
                yield from self._schema(schema, new["properties"][name], f"{at}.{name}", is_sent)
        if "items" in old:
            yield from self._schema(old["items"], new.get("items", {}), f"{at}[]", is_sent)


def _choices(schema, document):
    if "$ref" in schema:
        named = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        return _choices(named, document)
    options = schema.get("anyOf")
    return (
        [each for option in options for each in _choices(option, document)] if options else [schema]
    )


def _parameters(operation):
    parameters = operation.get("parameters", [])
    return {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each.get("required")],
    }


def _json_of(body):
    return body.get("content", {}).get("application/json", {}).get("schema", {})
