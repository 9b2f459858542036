from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classrooms.access import taught_class
from classrooms.classes.students import enrolments_by_name
from classrooms.gradebook import exports
from classrooms.gradebook.reading import class_gradebook
from common.errors import NotFound
from common.spreadsheets import XLSX as XLSX
from common.spreadsheets import table_download


@require_safe
def choose(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    enrolments = enrolments_by_name(classroom)
    by_key = {key: exports.match(enrolments, [key]) for key in exports.MOODLE_KEYS}
    context = {
        "classroom": classroom,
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
    book = class_gradebook(classroom)
    name = _("%(class)s grades") % {"class": classroom.name}
    key = request.GET.get("by", exports.MOODLE_KEYS[0])
    if kind == "xlsx":
        return table_download(exports.readable_table(book), name, kind)
    if kind == "csv":
        table = exports.readable_table(book)
    elif kind == "canvas":
        table, name = exports.canvas_table(book), f"{name} (Canvas)"
    elif kind == "moodle" and key in exports.MOODLE_KEYS:
        table, name = exports.moodle_table(book, key), f"{name} (Moodle)"
    else:
        raise NotFound(_("There is no such kind of export."))
    return table_download(exports.as_shown(table), name, "csv")
