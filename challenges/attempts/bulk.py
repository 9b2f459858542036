"""Reading attempts by the thousand.

Converting a row's JSON, ids and times costs several times more than fetching it. So they are
fetched as text, and a value that comes again and again is converted once.
"""

import json
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import Expression, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast


def as_text(field: str) -> Cast:
    return Cast(field, TextField())


def of_result(key: str) -> Expression:
    text: Expression = KT(f"result__{key}")
    return text


@lru_cache(maxsize=1024, typed=True)
def from_json(text: Any) -> Any:
    """A list comes as a tuple, since it is shared. SQLite gives a number as it is."""
    value = json.loads(text) if isinstance(text, str) else text
    return tuple(value) if isinstance(value, list) else value


def moment_of(text: str) -> datetime:
    """SQLite's times are in UTC, and do not say so."""
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else datetime.combine(moment, moment.time(), UTC)


uuid_of = lru_cache(maxsize=1024)(UUID)
