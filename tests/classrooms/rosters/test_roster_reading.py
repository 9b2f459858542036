import csv
import io
import json
import re
import unicodedata
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from classrooms.rosters.reading import open_source, read_roster
from common.errors import Rejection

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TABLES = [name for name in EXPECTED if name.endswith(".csv")]
TWO = ["Åse Løken", "José Núñez"]


def read(data, **options):
    return read_roster(open_source(data.encode() if isinstance(data, str) else data, **options))


def names(data, **options):
    return [student.name for student in read(data, **options).students]


def rows_of(sample):
    is_excel = sample.startswith("excel")
    text = (SAMPLES / sample).read_text(encoding="cp1252" if is_excel else "utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if is_excel else ","))


def as_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(rows, change=lambda book: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(file)
    return file.getvalue()


def as_zip(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def as_ods(rows, repeats=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    line = f'<table:table-row table:number-rows-repeated="{repeats}">{{}}</table:table-row>'
    table = "".join(line.format("".join(map(cell.format, row))) for row in rows)
    content = (
        "<office:document-content><office:body><office:spreadsheet>"
        f'<table:table table:name="7B">{table}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return as_zip({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def with_headings(rows, change):
    at = next(i for i, row in enumerate(rows) if sum(map(bool, row)) > 2)
    return [*rows[:at], [change(cell) for cell in rows[at]], *rows[at + 1 :]]


VARIANTS = {
    "tabs": lambda rows: as_text(rows, delimiter="\t"),
    "semicolons": lambda rows: as_text(rows, delimiter=";"),
    "sep line": lambda rows: "sep=|\r\n" + as_text(rows, delimiter="|"),
    "old Mac": lambda rows: as_text(rows, lineterminator="\r").encode("mac-roman"),
    "Windows": lambda rows: as_text(rows).encode("cp1252"),
    "DOS": lambda rows: as_text(rows).encode("cp850") + b"\x1a",
    "UTF-16": lambda rows: as_text(rows, delimiter="\t").encode("utf-16"),
    "UTF-16, unmarked": lambda rows: as_text(rows).encode("utf-16-be"),
    "decomposed": lambda rows: unicodedata.normalize("NFD", as_text(rows)),
    "all quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL),
    "padded": lambda rows: as_text([f" {cell}\xa0" for cell in row] for row in rows),
    "NULs": lambda rows: as_text(rows).replace("Åse", "Åse\0"),
    "capitals": lambda rows: as_text(with_headings(rows, str.upper)),
    "underscores": lambda rows: as_text(with_headings(rows, lambda c: c.replace(" ", "_"))),
    "titles": lambda rows: "Students\nTeacher Name:,Ms Example\n\n" + as_text(rows),
    "footer": lambda rows: as_text([*rows, [], ["Total: 3"]]),
    "twice over": lambda rows: as_text(rows * 2),
    "columns reversed": lambda rows: as_text(row[::-1] for row in rows),
    "empty first column": lambda rows: as_text(["", *row] for row in rows),
    "curly apostrophe": lambda rows: as_text(rows).replace("'", "’"),
    "71.0": lambda rows: re.sub(r",(7\d),", r",\1.0,", as_text(rows)),
    '="007"': lambda rows: as_text([re.sub(r"^(00\d+)", r'="\1"', c) for c in r] for r in rows),
    "xlsx": as_xlsx,
    "ods": as_ods,
}
# Never guessed, so the teacher chooses them in the preview.
CHOSEN = {"old Mac": "mac-roman", "DOS": "cp850"}


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_command_gives_each_samples_students(sample, capsys):
    call_command("roster", "preview", str(SAMPLES / sample), "--json")
    answer = json.loads(capsys.readouterr().out)
    assert [student["name"] for student in answer["students"]] == EXPECTED[sample]
    assert len(answer["warnings"]) == (sample == "excel-windows.csv")
    assert (
        answer["students"][0]["ids"]
        == {
            "names.txt": {},
            "excel-windows.csv": {"studentId": "00417"},
            "canvas.csv": {
                "canvasId": "71",
                "sisUserId": "00417",
                "sisLoginId": "s417",
                "section": "7B",
            },
            "moodle.csv": {"studentId": "00417", "email": "s417@example.org"},
            "oneroster-users.csv": {"sourcedId": "u1", "username": "s417", "studentId": "00417"},
        }[sample]
    )


def test_the_command_names_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("roster", "preview", str(tmp_path / "none.csv"))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("sample", TABLES)
def test_a_sample_saved_another_way_gives_the_same_students(sample, variant):
    clean = read((SAMPLES / sample).read_bytes())
    saved = VARIANTS[variant](rows_of(sample))
    assert read(saved, encoding=CHOSEN.get(variant, "")).students == clean.students


@pytest.mark.parametrize(
    "text",
    [
        "Løken, Åse\nNúñez, José",
        "Class 7B\n\nLøken, Åse\nNúñez, José",
        '"Løken, Åse"\n"Núñez, José"',
        "Name\nLøken, Åse\nNúñez, José",
        "Students\nName\nÅse Løken\nJosé Núñez",
        "Class 7B, autumn 2026\n\n1. Åse Løken\n2. José Núñez\nTotal: 2",
        "• Åse Løken\n• José Núñez",
        "Åse Løken,\nJosé Núñez,",
        "Åse Løken;;\nJosé Núñez;;",
        "1\tÅse Løken\t7B\n2\tJosé Núñez\t7B",
        "Åse Løken, s417@example.org\nJosé Núñez, s418@example.org",
        "Åse Løken <s417@example.org>\nJosé Núñez <s418@example.org>",
        "Åse Løken\nJosé Núñez,00418",
        "Name;Vorname\nLøken;Åse\nNúñez;José",
        "Apellido(s),Nombre\nLøken,Åse\nNúñez,José",
        "Nom;Prénom\nLøken;Åse\nNúñez;José",
        "Фамилия,Имя\nLøken,Åse\nNúñez,José",
        "Name,First name\nÅse Løken,Åse\nJosé Núñez,José",
        "Oppilaan koko nimi;Tunnus\nÅse Løken;00417\nJosé Núñez;00418",
        "Last Name,First Name,Email Address,Quiz\nDate,,,1 May\n"
        "Points,,,10\nLøken,Åse,,\nNúñez,José,,",
        "Teacher Name:,Ms Example\nClass:,7B\nAssignment Name:,Quiz\nDue Date:,2026-05-01\n"
        "Points Possible:,10\nExtra Points:,0\nScore Type:,POINTS\n"
        'Student Num,Student Name,Score\n00417,"Løken, Åse",\n00418,"Núñez, José",',
    ],
)
def test_other_layouts(text):
    assert names(text) == TWO


def test_odd_names_stay_as_they_are():
    odd = ["Ann Page", "Ho", "=1+1", "<b>", "Student 4", "Sam Lee", "Sam Lee", "Child"]
    assert names("\n".join(odd)) == odd
    assert names('Name\n"King, Jr., Martin"\n"Ben Ode, Jr."') == ["Martin King Jr.", "Ben Ode, Jr."]


@pytest.mark.parametrize(
    ("encoding", "language", "listed"),
    [
        ("cp1252", "en", "Zoë Müller,François Lefèvre,João Gonçalves"),
        ("cp1252", "", "René Roy"),
        ("cp1252", "it", "Niccolò Rossi,Þóra Guðmundsdóttir"),
        ("cp1250", "pl_PL", "Łukasz Żółć,Małgorzata Wiśniewska"),
        ("cp1250", "cs", "Jiří Dvořák,Tomáš Černý,Zdeněk Růžička"),
        ("cp1251", "ru", "Иван Петров,Мария Смирнова"),
        ("cp1253", "el", "Γιώργος Παπαδόπουλος,Μαρία Νικολάου"),
        ("big5hkscs", "zh-TW", "陳大文,林小明"),
        ("gb18030", "zh-CN", "李小龙,王芳,张伟,刘洋,陈静"),
        ("cp932", "ja", "山田 太郎,佐藤 さくら,鈴木 一郎"),
        ("cp949", "ko", "김민준,이서연,박지훈"),
    ],
)
def test_a_guessed_encoding(encoding, language, listed):
    found = read(listed.replace(",", "\n").encode(encoding), language=language)
    assert [student.name for student in found.students] == listed.split(",")
    assert "guessed" in found.warnings[0]


def test_a_list_too_short_to_guess_can_be_put_right():
    data = "Ayşe Yılmaz\nÇağla Doğan".encode("cp1254")
    assert "guessed" in read(data, language="tr").warnings[0]
    assert names(data, encoding="cp1254") == ["Ayşe Yılmaz", "Çağla Doğan"]


def test_the_sheet_with_headings_is_read_unless_another_is_chosen():
    def add_sheet(book):
        book.create_sheet("Other", 0).append(["Sam Lee"])

    data = as_xlsx([["Name", "ID"], ["Åse Løken", 417]], add_sheet)
    assert read(data).students[0].ids == {"studentId": "417"}
    assert "several sheets" in read(data).warnings[0]
    assert names(data, sheet="Other") == ["Sam Lee"]


def far_cell(address):
    return as_xlsx([["Name"], ["Sam Lee"]], lambda book: book.active.__setitem__(address, "x"))


REFUSED = {
    "is empty": lambda: b" \r\n",
    "only headings": lambda: "First name,Last name\n",
    "which columns hold the names": lambda: "Åse,Løken\nJosé,Núñez",
    "Two columns could": lambda: "Name,Name\nÅse Løken,Sam Lee",
    "Line 2 has a quotation mark": lambda: 'Name,ID\n"Løken, Åse,1\nSam Lee,2',
    "Row 2 has more cells": lambda: "Student,ID\nLøken, Åse,1",
    "PDF": lambda: b"%PDF-1.7",
    "not text": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\x08",
    "web page": lambda: "<html><table>",
    "not a spreadsheet. Paste": lambda: as_zip({"word/document.xml": ""}),
    "is damaged": lambda: as_xlsx([["Name"]])[:-99],
    "damaged, or": lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    "password": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "larger than 5 MB": lambda: b"a" * (5 * 2**20 + 1),
    "Unpacked": lambda: as_zip({"xl/workbook.xml": " " * (5 * 2**20 + 1)}),
    "5,000 rows": lambda: "Name\n" + "Sam Lee\n" * 5001,
    "more than 5,000": lambda: far_cell("A900000"),
    "than 5,000 rows": lambda: as_ods([["Sam Lee"]], repeats=1_000_000),
    "1,000 columns": lambda: far_cell("XFD1"),
    "cells are spread": lambda: far_cell("BZ1000000"),
    "spread over": lambda: far_cell("XFD1048576"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(Rejection, match=cause):
        read(REFUSED[cause]())


def test_exactly_the_limit_is_read():
    assert len(names("Title\nName\n" + "Sam Lee\n" * 5000)) == 5000


PIECES = [
    b"Name",
    b"First name",
    b"ID",
    b"Sam Lee",
    b"7",
    b"sep=",
    *(bytes([b]) for b in b',;\t\n\r" \0\xe9\xff'),
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map(b"".join))
def test_any_bytes_give_students_or_a_refusal(data):
    with suppress(Rejection):
        assert all(0 < len(name) <= 150 for name in names(data))
