import io

import openpyxl
import pytest

from common.errors import NotFound
from common.spreadsheets import table_download

ROWS = [["Name", "ID", "Rank", "Score", "Note"], ["=1+1", "007", 2, 49.96, None]]


def test_a_workbook_has_numbers_as_numbers_and_text_as_text():
    response = table_download(ROWS, "7/B", "xlsx")
    assert response["Content-Disposition"] == 'attachment; filename="7 B.xlsx"'
    cells = openpyxl.load_workbook(io.BytesIO(response.content)).active[2][:4]
    assert [cell.value for cell in cells] == ROWS[1][:4]
    assert [cell.data_type for cell in cells] == ["s", "s", "n", "n"]


def test_csv_defuses_formulas():
    response = table_download(ROWS, "7B", "csv")
    assert response.content.decode("utf-8-sig").splitlines()[1] == "'=1+1,007,2,49.96,"


def test_another_kind_is_not_found():
    with pytest.raises(NotFound):
        table_download(ROWS, "7B", "pdf")
