from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.audit import Word
from classrooms.access import taught_class
from classrooms.assignments.access import taught_assignment
from classrooms.audit import note_export
from classrooms.classes.records import former_students
from classrooms.classes.students import enrolments_by_name
from classrooms.gradebook import exports, listings
from classrooms.gradebook.grades import Gradebook, with_items
from classrooms.gradebook.reading import assignment_gradebook, class_gradebook
from common.spreadsheets import XLSX as XLSX
from common.spreadsheets import table_download


@require_safe
def choose(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    enrolments = enrolments_by_name(classroom)
    by_key = {key: exports.match(enrolments, [key]) for key in exports.MOODLE_KEYS}
    context = {
        "classroom": classroom,
        "assignments": classroom.assignments.all(),
        "canvas": exports.match(enrolments, exports.CANVAS_KEYS),
        "moodle": [
            (key, exports.ID_LABELS[key], by_key[key])
            for key in sorted(by_key, key=lambda key: len(by_key[key].unmatched))
            if by_key[key].matched
        ],
    }
    return render(request, "classrooms/gradebook/export.html", context)


@require_safe
@never_cache
def export(request: HttpRequest, class_id: int, kind: str) -> HttpResponse:
    classroom = taught_class(request, class_id)
    name = _("%(class)s grades") % {"class": classroom.name}
    key = request.GET.get("by", exports.MOODLE_KEYS[0])
    note_export(request, classroom, Word.GRADES)
    if kind == "canvas":
        return table_download(
            exports.canvas_table(class_gradebook(classroom)), f"{name} (Canvas)", "csv"
        )
    if kind == "moodle" and key in exports.MOODLE_KEYS:
        return table_download(
            exports.moodle_table(class_gradebook(classroom), key), f"{name} (Moodle)", "csv"
        )
    # The class's own record, unlike a file for another gradebook, has those who left it.
    everyone = [*enrolments_by_name(classroom), *former_students(classroom)]
    record = Gradebook(with_items(classroom.assignments.all()), everyone)
    return table_download(exports.readable_table(record), name, kind)


@require_safe
@never_cache
def results(request: HttpRequest, class_id: int, assignment_id: int, kind: str) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    note_export(request, assignment, Word.RESULTS)
    table = listings.results_table(assignment_gradebook(assignment), assignment)
    return table_download(table, f"{assignment.classroom.name} {assignment.title}", kind)


@require_safe
@never_cache
def attempts(request: HttpRequest, class_id: int, assignment_id: int, kind: str) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    note_export(request, assignment, Word.ATTEMPTS)
    table = listings.attempts_table(assignment_gradebook(assignment), assignment)
    names = {"class": assignment.classroom.name, "assignment": assignment.title}
    return table_download(table, _("%(class)s %(assignment)s attempts") % names, kind)


@require_safe
@never_cache
def students(request: HttpRequest, class_id: int, kind: str) -> HttpResponse:
    classroom = taught_class(request, class_id)
    note_export(request, classroom, Word.STUDENTS)
    table = listings.students_table(classroom, enrolments_by_name(classroom))
    return table_download(table, _("%(class)s students") % {"class": classroom.name}, kind)
