"""Tables for download, in which people's text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

Cell = str | int | float | None

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def download(content: bytes | str, filename: str, content_type: str) -> HttpResponse:
    printable = "".join(c if c.isprintable() and c not in "/\\" else " " for c in filename)
    disposition = content_disposition_header(as_attachment=True, filename=printable)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def _as_text(cell: Cell) -> Cell:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
