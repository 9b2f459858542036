from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from classrooms.access import taught_class
from classrooms.models import Classroom
from classrooms.rosters import form
from classrooms.rosters.columns import FIELDS, ID_FIELDS, Columns, find_columns
from classrooms.rosters.decoding import ENCODINGS
from classrooms.rosters.matching import import_students, match_students
from classrooms.rosters.reading import open_source, read_roster
from classrooms.rosters.students import Found
from classrooms.rosters.tables import MAX_BYTES, MAX_MEGABYTES, MAX_ROWS, Table
from common.errors import Rejection

COLUMNS_OFFERED = 40
SAMPLES = 3


@require_http_methods(["GET", "HEAD", "POST"])
def import_roster(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    if request.method != "POST":
        return _start_page(request, classroom)
    context: dict[str, Any] = {"classroom": classroom, "encodings": ENCODINGS, "fields": FIELDS}
    encoding = request.POST.get("encoding", "")
    context["encoding"] = encoding = encoding if encoding in ENCODINGS else ""
    try:
        data = form.list_in(request)
        context["carried"] = form.carried(data)
        source = open_source(data, encoding=encoding, sheet=request.POST.get("sheet", ""))
        columns = form.chosen_columns(request.POST, source) or find_columns(source.table)
        context |= {
            "source": source,
            "encoding": source.encoding,
            "layout": form.layout_key(source),
            "columns": columns,
            "choices": _column_choices(source.table, columns),
        }
        found = read_roster(source, columns)
    except Rejection as rejection:
        can_be_put_right = "source" in context or rejection.problems[0]["code"] == "wrong-encoding"
        if rejection.status == 413 or not can_be_put_right:
            return _start_page(request, classroom, rejection)
        return render(request, "classrooms/rosters/preview.html", context | {"problem": rejection})
    if request.POST.get("confirm") == form.fingerprint(found.students):
        return _finish(request, classroom, found)
    context |= _preview(classroom, found) | {"has_changed": "confirm" in request.POST}
    return render(request, "classrooms/rosters/preview.html", context)


def _start_page(
    request: HttpRequest, classroom: Classroom, problem: Rejection | None = None
) -> HttpResponse:
    context = {
        "classroom": classroom,
        "problem": problem,
        "pasted": request.POST.get("pasted", ""),
        "limits": {"rows": f"{MAX_ROWS:,}", "megabytes": MAX_MEGABYTES, "bytes": str(MAX_BYTES)},
    }
    status = problem.status if problem else 200
    return render(request, "classrooms/rosters/start.html", context, status=status)


def _column_choices(table: Table, columns: Columns) -> list[dict[str, Any]]:
    headings = next((row for row in table.rows if row.number == columns.heading_row), None)
    body = [row for row in table.rows if row.number > columns.heading_row][:50] or table.rows[:50]
    offered = {*range(min(COLUMNS_OFFERED, max(len(row.cells) for row in body))), *columns.fields}
    choices = []
    for column in sorted(offered):
        heading = headings.at(column) if headings else ""
        is_secret = "passw" in heading.lower()
        samples = [row.at(column) for row in body if row.at(column) and not is_secret][:SAMPLES]
        if samples or column in columns.fields:
            holds = columns.fields.get(column, "")
            choices.append(
                {"index": column, "heading": heading, "samples": samples, "holds": holds}
            )
    return choices


def _preview(classroom: Classroom, found: Found) -> dict[str, Any]:
    matches = match_students(classroom, found.students)
    keys = [key for key in ID_FIELDS if any(key in student.ids for student in found.students)]
    new_count = sum(match.enrolment is None for match in matches)
    return {
        "found": found,
        "id_labels": [ID_FIELDS[key] for key in keys],
        "rows": [(match, [match.student.ids.get(key, "") for key in keys]) for match in matches],
        "new_count": new_count,
        "known_count": len(matches) - new_count,
        "fingerprint": form.fingerprint(found.students),
    }


def _finish(request: HttpRequest, classroom: Classroom, found: Found) -> HttpResponse:
    count = len(import_students(classroom, found.students))
    message = ngettext("Added {count} student.", "Added {count} students.", count)
    messages.success(request, message.format(count=count))
    return redirect("class-cards" if count else "class-students", classroom.id)
