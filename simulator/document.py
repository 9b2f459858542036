"""Building blocks for the models that read a challenge."""

import math
import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

_MAX_JSON_DEPTH = 40
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class Document(BaseModel):
    """Strict, with camelCase keys. Unknown keys are dropped, so a dump is an allow-list."""

    model_config = ConfigDict(
        alias_generator=to_camel, strict=True, frozen=True, allow_inf_nan=False
    )


def is_storable_text(text: str) -> bool:
    """Whether UTF-8 and PostgreSQL can both hold it."""
    return _UNSTORABLE.search(text) is None


def is_storable(value: object, depth: int = 0) -> bool:
    """Whether a value survives strict JSON and a database."""
    if depth > _MAX_JSON_DEPTH:
        return False
    if isinstance(value, str):
        return is_storable_text(value)
    if isinstance(value, dict):
        return all(
            isinstance(key, str) and is_storable_text(key) and is_storable(item, depth + 1)
            for key, item in value.items()
        )
    if isinstance(value, list):
        return all(is_storable(item, depth + 1) for item in value)
    if isinstance(value, int):
        return value.bit_length() <= 64
    return value is None or (isinstance(value, float) and math.isfinite(value))


def _storable(value: Any) -> Any:
    if not is_storable(value):
        raise ValueError("Holds a character, a number or a depth of nesting that cannot be stored")
    return value


def _as_int_if_whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


# Goes last on every `int`: JSON has one kind of number, and some tools write 1 as 1.0.
Whole = BeforeValidator(_as_int_if_whole)
Storable = AfterValidator(_storable)
Name = Annotated[str, Field(min_length=1, max_length=200), Storable]
Identifier = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$", max_length=80)]
Coordinate = Annotated[float, Field(ge=-100, le=100)]
Point = Annotated[list[Coordinate], Field(min_length=3, max_length=3)]
