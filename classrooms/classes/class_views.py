"""A teacher's classes, and each one's settings."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_teacher
from accounts.audit import Action
from accounts.forms import ActionForm
from accounts.schools import school_of, staff_of
from accounts.sockets import end_sockets_of
from classrooms.access import editing_class, taught_class
from classrooms.audit import record_in
from classrooms.classes.forms import ArchiveForm, ClassForm, CoTeacherForm
from classrooms.jobs.running import jobs_of
from classrooms.models import Classroom
from classrooms.wall.events import tell_class, tell_homes
from classrooms.wall.pausing import set_paused
from common.codes import unused_code
from common.edit_guard import EditGuard, field_parts
from common.errors import Rejection
from common.methods import shows_a_form


@shows_a_form
def class_list(request: HttpRequest) -> HttpResponse:
    teacher = require_teacher(request)
    form = ClassForm(request)
    if form.is_valid():
        code = unused_code(Classroom.objects.all())
        with transaction.atomic():
            classroom = teacher.taught_classes.create(
                school=school_of(teacher), code=code, **form.cleaned_data
            )
        return redirect("class-students", classroom.id)
    size = Count("enrolments", filter=Q(enrolments__left_at=None))
    classes = teacher.taught_classes.annotate(size=size).order_by("name", "id")
    context = {
        "form": form,
        "jobs": jobs_of(teacher),
        "current": [found for found in classes if not found.archived_at],
        "archived": [found for found in classes if found.archived_at],
        "expiring": [found for found in classes if found.erase_at],
    }
    return render(request, "classrooms/classes/list.html", context)


@require_safe
def class_home(request: HttpRequest, class_id: int) -> HttpResponse:
    return redirect("class-students", taught_class(request, class_id).id)


@shows_a_form
def class_settings(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        form = ClassForm(request, initial=vars(classroom))
        guard = _guard(form)
        if guard.allows_saving():
            return _change(request, classroom, _("The class is saved."), **form.cleaned_data)
    return _settings_page(request, classroom, form, guard, CoTeacherForm())


@require_POST
def change_code(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    match ActionForm(request).read()["action"]:
        case "open":
            return _change(request, classroom, _("New students can join."), is_open=True)
        case "close":
            return _change(request, classroom, _("No one new can join."), is_open=False)
        case "renew":
            done = _("The class has a new code. Secrets and QR cards still work.")
            return _change(request, classroom, done, code=unused_code(Classroom.objects.all()))
    raise Rejection("bad-request", _("The request could not be read."))


@require_POST
def archive(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    if ArchiveForm(request).read()["restore"]:
        in_use = {"archived_at": None, "erase_at": None, "kept_at": timezone.now()}
        return _change(request, classroom, _("The class is back in use."), **in_use)
    set_paused(classroom, False)
    return _change(request, classroom, _("The class is archived."), archived_at=timezone.now())


@require_POST
def add_teacher(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    form = CoTeacherForm(request)
    if form.is_valid():
        staff = staff_of(classroom.school).filter(is_active=True)
        if colleague := staff.filter(email=form.cleaned_data["email"]).first():
            with editing_class(request, class_id):
                if not classroom.teachers.contains(colleague):
                    classroom.teachers.add(colleague)
                    by = require_teacher(request)
                    record_in(classroom, Action.TEACHER_ADDED, by=by, about=colleague)
            done = _("{name} now teaches this class too.").format(name=colleague.name)
            return _change(request, classroom, done)
        form.add_error("email", _("No teacher has that address. An administrator can invite them."))
    class_form = ClassForm(initial=vars(classroom))
    return _settings_page(request, classroom, class_form, _guard(class_form), form)


@require_POST
def remove_teacher(request: HttpRequest, class_id: int, teacher_id: UUID) -> HttpResponse:
    classroom = taught_class(request, class_id)
    with transaction.atomic():
        # Locked, or two teachers leaving at once would leave the class with none.
        Classroom.objects.select_for_update().get(id=classroom.id)
        if not classroom.teachers.exclude(id=teacher_id).exists():
            raise Rejection("last-teacher", _("A class needs at least one teacher."), status=409)
        if leaving := classroom.teachers.filter(id=teacher_id).first():
            classroom.teachers.remove(leaving)
            record_in(classroom, Action.TEACHER_REMOVED, by=require_teacher(request), about=leaving)
            end_sockets_of(leaving.id)
    if leaving == request.user:
        return redirect("class-list")
    return _change(request, classroom, _("That teacher no longer has this class."))


def _guard(form: ClassForm) -> EditGuard:
    return EditGuard(form, field_parts(form, *form.fields))


def _change(
    request: HttpRequest, classroom: Classroom, done: str, **fields: object
) -> HttpResponse:
    for name, value in fields.items():
        setattr(classroom, name, value)
    classroom.save(update_fields=list(fields))
    tell_class(classroom.id)
    tell_homes(classroom.id)
    messages.success(request, done)
    return redirect("class-settings", classroom.id)


def _settings_page(
    request: HttpRequest,
    classroom: Classroom,
    form: ClassForm,
    guard: EditGuard,
    teacher_form: CoTeacherForm,
) -> HttpResponse:
    context = {
        "classroom": classroom,
        "form": form,
        "guard": guard,
        "teacher_form": teacher_form,
        "teachers": classroom.teachers.order_by("name"),
    }
    return render(request, "classrooms/classes/settings.html", context)
