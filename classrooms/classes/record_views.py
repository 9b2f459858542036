"""Downloading and deleting. A deletion's page first says what it will remove."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.access import require_teacher
from accounts.audit import Word
from accounts.names import sort_key, tidy_name
from accounts.personal_data import what_erasing_removes
from classrooms.access import recorded_enrolment, taught_class
from classrooms.audit import note_export
from classrooms.classes import records
from classrooms.classes.forms import DeleteClassForm, DeleteStudentForm
from classrooms.jobs.deleting import start_deleting_class
from common.errors import Rejection
from common.json_download import json_download
from common.methods import shows_a_form


@require_safe
def export_class(request: HttpRequest, class_id: int) -> HttpResponseBase:
    classroom = taught_class(request, class_id)
    note_export(request, classroom, Word.ALL_DATA)
    return json_download(records.stream_class(classroom), classroom.name)


@require_safe
def export_student(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponseBase:
    enrolment = recorded_enrolment(request, class_id, enrolment_id)
    note_export(request, enrolment.classroom, Word.ALL_DATA, enrolment.student)
    exported = records.stream_student(enrolment, require_teacher(request))
    return json_download(exported, enrolment.student.name)


@shows_a_form
def delete_class(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    form, name = DeleteClassForm(request), sort_key(tidy_name(classroom.name))
    if form.is_valid() and sort_key(form.cleaned_data["name"]) == name:
        if not start_deleting_class(classroom, require_teacher(request)):
            messages.success(request, _("{name} is deleted.").format(name=classroom.name))
        return redirect("class-list")
    erased = records.students_only_in(classroom).count()
    context = {
        "classroom": classroom,
        "contents": records.class_contents(classroom),
        "erased": erased,
        "kept": records.places_in(classroom).count() - erased,
        "moved_on": records.moved_on(classroom),
        "was_mistyped": form.is_bound,
    }
    return render(request, "classrooms/classes/delete_class.html", context)


@shows_a_form
def delete_student(request: HttpRequest, class_id: int, enrolment_id: int) -> HttpResponse:
    enrolment = recorded_enrolment(request, class_id, enrolment_id)
    student, others = enrolment.student, list(records.other_classes(enrolment))
    may_erase = not records.is_shared(enrolment, require_teacher(request))
    if request.method != "POST":
        context = {
            "classroom": enrolment.classroom,
            "enrolment": enrolment,
            "contents": records.enrolment_contents(enrolment),
            "has_other_classes": bool(others),
            "may_erase": may_erase,
            "other_classes": others if may_erase else [],
            "account_contents": what_erasing_removes(student) if may_erase else [],
        }
        return render(request, "classrooms/classes/delete_student.html", context)
    match DeleteStudentForm(request).read()["what"]:
        case "account" if may_erase:
            records.delete_student(student, by=require_teacher(request))
            done = _("{name} is deleted.")
        case "enrolment" if others:
            records.delete_enrolment(enrolment, by=require_teacher(request))
            done = _("{name} is no longer in this class.")
        case _:
            message = _("This student's classes have changed. Go back and reload the page.")
            raise Rejection("classes-changed", message, status=409)
    messages.success(request, done.format(name=student.name))
    return redirect("class-students", class_id)
