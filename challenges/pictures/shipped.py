"""Those of the shipped challenges are files, which `python -m tools.pictures` writes."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

Moment = Literal["start", "goal"]

FOLDER = Path(__file__).parent / "drawn"
# By slug, the digest of the document that was drawn.
INDEX = "digests.json"


def file_name(slug: str, moment: Moment) -> str:
    return f"{slug}.{moment}.svg"


def is_drawn(digest: str) -> bool:
    return digest in _slugs()


def shipped_picture(digest: str, moment: Moment) -> str:
    """`digest` must be one that `is_drawn`."""
    return (FOLDER / file_name(_slugs()[digest], moment)).read_text(encoding="utf-8")


@cache
def _slugs() -> dict[str, str]:
    return {digest: slug for slug, digest in json.loads((FOLDER / INDEX).read_bytes()).items()}
