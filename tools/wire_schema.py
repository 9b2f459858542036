"""Prints the JSON Schema of everything in an app's `schemas` module and the engine's protocol."""

import json
import sys
from importlib import import_module
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict


class WithoutFieldTitles(GenerateJsonSchema):
    """A titled field would become a TypeScript alias of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(app: str) -> dict[str, Any]:
    module = import_module("simulator.protocol" if app == "simulator" else f"{app}.schemas")
    exported = {
        name: value
        for name, value in vars(module).items()
        if is_typeddict(value) or name.endswith(("Message", "Control"))
        if not name.startswith("_") and value is not ConfigDict
    }
    schemas, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(value)) for name, value in exported.items()],
        schema_generator=WithoutFieldTitles,
    )
    unions = {name: schema for (name, _), schema in schemas.items() if "$ref" not in schema}
    return {"$defs": shared["$defs"] | unions}


if __name__ == "__main__":
    print(json.dumps(schema_of(sys.argv[1])))
