"""Reads a workbook from standard input and prints its visible sheets as JSON.

It runs as a process of its own. The reader fills in every cell between a sheet's corners, so a
tiny file with two distant cells asks for gigabytes, and a failed allocation ends the process.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

import python_calamine

MEMORY_BYTES = 400 * 2**20


def _text(cell: object) -> str:
    is_whole = isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15
    return (f"{cell:.0f}" if is_whole else str(cell)).strip()


def _read(data: bytes, max_rows: int, max_columns: int, max_text: int) -> dict[str, Any]:
    book = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for about in book.sheets_metadata:
        is_visible = about.visible == python_calamine.SheetVisibleEnum.Visible
        if not is_visible or about.typ != python_calamine.SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        if sheet.start is None or sheet.end is None:
            continue
        if sheet.end[1] >= max_columns:
            return {"failure": "columns"}
        if sheet.end[0] >= 3 * max_rows:
            return {"failure": "rows"}
        rows = []
        for number, values in enumerate(sheet.to_python(), sheet.start[0] + 1):
            if any(cells := [_text(value) for value in values]):
                rows.append([number, cells])
                max_text -= sum(map(len, cells)) + len(cells)
            if len(rows) > max_rows or max_text < 0:
                return {"failure": "size" if max_text < 0 else "rows"}
        sheets[about.name] = rows
    return {"sheets": sheets}


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        answer = _read(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except python_calamine.PasswordError:
        answer = {"failure": "password"}
    except python_calamine.CalamineError as error:
        answer = {"failure": "spread" if "limit exceeded" in str(error) else "damaged"}
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
