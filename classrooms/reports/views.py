from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from challenges.catalogue.documents import document_text
from challenges.catalogue.entries import versions
from classrooms.access import editing_class, taught_class, taught_enrolment
from classrooms.assignments.work import attempts_in
from classrooms.classes.students import enrolments_by_name
from classrooms.models import Classroom, Enrolment
from classrooms.paging import page_of_students
from classrooms.reports.forms import ReportForm
from classrooms.reports.languages import languages_used
from classrooms.reports.pages import report_pages, reports_of
from classrooms.wall.views import PICTURE_AGE_S, drawn_run
from common.errors import or_not_found
from common.methods import posted


@require_safe
def overview(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    enrolments = enrolments_by_name(classroom)
    reports, used = reports_of(enrolments), languages_used(enrolments)
    names = dict(settings.LANGUAGES)
    rows = [
        (row, reports[row.id].comment, names[reports[row.id].language or used[row.id]])
        for row in enrolments
    ]
    return render(request, "classrooms/reports/list.html", {"classroom": classroom, "rows": rows})


@require_safe
def whole_class(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    students = page_of_students(request, enrolments_by_name(classroom))
    context = _printed(classroom, list(students)) | {"students": students}
    return render(request, "classrooms/reports/all.html", context)


@require_http_methods(["GET", "POST"])
def one_student(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        enrolment = taught_enrolment(request, class_id, enrolment_id)
        enrolments = enrolments_by_name(classroom)
        following = next(iter(enrolments[enrolments.index(enrolment) + 1 :]), None)
        report, used = reports_of([enrolment]), languages_used([enrolment])
        form = ReportForm(posted(request), report[enrolment.id], used[enrolment.id])
        if form.guard.allows_saving():
            form.store()
            messages.success(request, _("Saved."))
            shown = following if following and "next" in request.POST else enrolment
            return redirect("student-report", class_id, shown.id)
    context = {"enrolment": enrolment, "form": form, "following": following}
    return render(
        request, "classrooms/reports/one.html", context | _printed(classroom, [enrolment])
    )


def _printed(classroom: Classroom, enrolments: list[Enrolment]) -> dict[str, object]:
    return {
        "classroom": classroom,
        "pages": report_pages(classroom, enrolments),
        "teachers": list(classroom.teachers.order_by("name").values_list("name", flat=True)),
        "now": timezone.now(),
    }


@require_safe
def picture(request: HttpRequest, class_id: int, attempt_id: UUID) -> HttpResponse:
    """The first world as an attempt left it."""
    attempts = attempts_in(taught_class(request, class_id).assignments.only("id", "classroom"))
    attempt = or_not_found(attempts.filter(id=attempt_id).first())
    document = document_text(versions().get(id=attempt.version_id))
    drawn = drawn_run(document, attempt.program_text, str(attempt.owner_id))
    headers = {"Cache-Control": f"private, max-age={PICTURE_AGE_S}, immutable"}
    return HttpResponse(drawn, "image/svg+xml", headers=headers)
