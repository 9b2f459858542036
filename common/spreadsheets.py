"""Tables for download, in which people's text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Self

import xlsxwriter  # type: ignore[import-untyped]
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from common.errors import NotFound

Cell = str | int | float | None

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Precise(float):
    """A number that a workbook keeps whole, and that CSV gives as the page shows it."""

    shown: float

    def __new__(cls, value: float, shown: float) -> Self:
        number = super().__new__(cls, value)
        number.shown = shown
        return number


def table_download(rows: Iterable[Sequence[Cell]], name: str, kind: str) -> HttpResponse:
    """Answers `name.csv` or `name.xlsx`, and 404 for any other kind. The headings come first.

    Numbers are written as they are given, so round them as the page does, or use `Precise`.
    """
    if kind == "csv":
        return download(csv_bytes(rows), f"{name}.csv", "text/csv; charset=utf-8")
    if kind == "xlsx":
        return download(xlsx_bytes(rows), f"{name}.xlsx", XLSX)
    raise NotFound(_("There is no such kind of export."))


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    # Excel reads UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(table: Iterable[Sequence[Cell]]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        heading = workbook.add_format({"bold": True, "text_wrap": True})
        text = workbook.add_format({"num_format": "@"})
        # Every decimal shows: a spreadsheet that rounded would lift 49.96 to a pass mark of 50.
        decimal = workbook.add_format({"num_format": "0.0###########"})
        tenths = workbook.add_format({"num_format": "0.0"})
        for y, row in enumerate(table):
            if y == 0:
                sheet.set_column(0, len(row) - 1, 22)
            for x, cell in enumerate(row):
                # Never `write`, which takes some strings for formulas or links.
                if isinstance(cell, str):
                    sheet.write_string(y, x, cell, text if y else heading)
                elif isinstance(cell, Precise) and abs(cell - cell.shown) < 0.05:
                    sheet.write_number(y, x, cell, tenths)
                elif cell is not None:
                    sheet.write_number(y, x, cell, decimal if isinstance(cell, float) else None)
        sheet.freeze_panes(1, 1)
    return file.getvalue()


def download(content: bytes | str, filename: str, content_type: str) -> HttpResponse:
    printable = "".join(c if c.isprintable() and c not in "/\\" else " " for c in filename)
    disposition = content_disposition_header(as_attachment=True, filename=printable)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


def _as_text(cell: Cell) -> Cell:
    if isinstance(cell, Precise):
        return cell.shown
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
