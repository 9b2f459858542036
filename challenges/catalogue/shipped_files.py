"""The challenges that come with Rigroom, as files."""

import json
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[1] / "shipped"


def shipped_slugs() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def shipped_document(slug: str) -> dict[str, Any]:
    """`slug` must be one of `shipped_slugs()`."""
    return dict(json.loads((FOLDER / f"{slug}.json").read_bytes()))
