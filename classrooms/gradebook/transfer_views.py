"""The pages that prepare a file for Canvas or Moodle, and say what importing it will do."""

from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.audit import Word
from classrooms.access import taught_class
from classrooms.audit import note_export
from classrooms.gradebook import exports
from classrooms.gradebook.canvas_file import read_canvas_file
from classrooms.gradebook.canvas_filling import fill, filled_table, pair_students
from classrooms.gradebook.export_forms import CanvasFileForm, PointsForm, TargetsForm
from classrooms.gradebook.grades import Gradebook
from classrooms.gradebook.points import FULL_MARKS
from classrooms.gradebook.reading import class_gradebook
from classrooms.models import Classroom
from classrooms.rosters.form import carried
from common.errors import NotFound, Rejection
from common.methods import shows_a_form
from common.spreadsheets import table_download

# What Moodle's "Map to" calls each.
MOODLE_FIELDS = {"studentId": "useridnumber", "username": "username", "email": "useremail"}


@shows_a_form
@never_cache
def fill_canvas(request: HttpRequest, class_id: int) -> HttpResponse:
    """Canvas's file travels in the form, so nothing of it is stored."""
    classroom = taught_class(request, class_id)
    start, context = "classrooms/gradebook/canvas_start.html", {"classroom": classroom}
    if request.method != "POST":
        return render(request, start, context)
    sent = CanvasFileForm(request.POST, request.FILES)
    try:
        data = sent.content()
        file = read_canvas_file(data)
    except Rejection as problem:
        return render(request, start, {**context, "problem": problem}, status=problem.status)
    book = class_gradebook(classroom)
    pairing = pair_students(classroom, book, file)
    form = TargetsForm(None if sent.cleaned_data["file"] else request.POST, book.assignments, file)
    columns = []
    if form.is_valid():
        columns = fill(book, file, pairing, form.targets(), form.cleaned_data["keeps_grades"])
    table = filled_table(pairing, columns)
    digest = sha256(ascii(table).encode()).hexdigest()
    if columns and sent.cleaned_data.get("download") == digest:
        return _file(request, table, classroom, "Canvas")
    shown = {
        "carried": carried(data),
        "form": form,
        "rows": [(row, form[f"to_{row.id}"], form[f"points_{row.id}"]) for row in book.assignments],
        "pairing": pairing,
        "columns": columns,
        "digest": digest,
        "has_changed": bool(sent.cleaned_data.get("download")),
    }
    return render(request, "classrooms/gradebook/canvas_fill.html", {**context, **shown})


@require_safe
@never_cache
def canvas_points(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    book = class_gradebook(classroom)
    # No default: 100 would put 87.5 into an assignment that is worth 10.
    form = PointsForm(request.GET if "download" in request.GET else None, book.assignments, None)
    if form.is_valid():
        return _file(request, exports.canvas_table(book, form.points()), classroom, "Canvas")
    context = _points_page(
        classroom, book, form, exports.match(book.enrolments, exports.CANVAS_KEYS)
    )
    return render(request, "classrooms/gradebook/canvas_points.html", context)


@require_safe
@never_cache
def moodle_points(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    book, key = class_gradebook(classroom), request.GET.get("by", exports.MOODLE_KEYS[0])
    if key not in exports.MOODLE_KEYS:
        raise NotFound(_("There is no such kind of export."))
    data = request.GET if "download" in request.GET else None
    form = PointsForm(data, book.assignments, FULL_MARKS)
    if form.is_valid():
        return _file(request, exports.moodle_table(book, key, form.points()), classroom, "Moodle")
    context = _points_page(classroom, book, form, exports.match(book.enrolments, [key]))
    context |= {"key": key, "map_from": exports.ID_LABELS[key], "map_to": MOODLE_FIELDS[key]}
    return render(request, "classrooms/gradebook/moodle_points.html", context)


def _points_page(
    classroom: Classroom, book: Gradebook, form: PointsForm, matching: exports.Matching
) -> dict[str, Any]:
    rows = []
    for assignment in book.assignments:
        grades = [book.grade(assignment, enrolment) for enrolment in matching.matched]
        graded = sum(grade.value is not None for grade in grades)
        rows.append((assignment, form[f"points_{assignment.id}"], graded))
    return {"classroom": classroom, "form": form, "rows": rows, "matching": matching}


def _file(
    request: HttpRequest, table: exports.Table, classroom: Classroom, system: str
) -> HttpResponse:
    note_export(request, classroom, Word.GRADES)
    name = _("%(class)s grades") % {"class": classroom.name}
    return table_download(table, f"{name} ({system})", "csv")
