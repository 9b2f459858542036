"""What assignments tell the rest of the site."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.access import current_user
from accounts.models import Role, User
from accounts.personal_data import register_rows
from challenges.contexts import register_context, register_withholding
from challenges.registrations import export_attempt, export_attempt_for_teachers
from challenges.workspaces.personal_data import stream_workspace, with_copies
from classrooms.assignments.work import attempts_in, workspaces_in
from classrooms.class_data import ClassPart, register_class_data
from classrooms.exams.context import find_assignment_or_exam
from classrooms.gradebook.grades import with_items
from classrooms.models import Assignment, CarriedGrade, Extension, Override
from classrooms.models.assignment import CONTEXT_KIND
from classrooms.tabs import register_tab
from common.navigation import Link, register_links

Decision = Extension | Override | CarriedGrade

register_context(CONTEXT_KIND, find_assignment_or_exam)
register_tab(20, gettext_lazy("Assignments"), "class-assignments")
register_tab(40, gettext_lazy("Gradebook"), "class-gradebook")


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    is_student = user is not None and user.role == Role.STUDENT
    return [Link(10, gettext("My work"), reverse("student-home"))] if is_student else []


@register_withholding
def _held(user: User) -> list[str]:
    if user.role != Role.STUDENT:
        return []
    held = Assignment.objects.filter(classroom__enrolments__student=user, marking__is_held=True)
    return [row.context_key for row in held.only("id")]


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None


def _export_assignment(assignment: Assignment) -> dict[str, Any]:
    return {
        "context": assignment.context_key,
        "title": assignment.title,
        "instructions": assignment.instructions,
        "opensAt": _time(assignment.opens_at),
        "dueAt": _time(assignment.due_at),
        "measure": assignment.measure,
        "passMark": assignment.pass_mark,
        "aids": assignment.has_aids,
        "hints": not assignment.hides_hints,
        "groupsOnly": assignment.is_for_groups_only,
        "ownVariants": assignment.has_own_variants,
        "challenges": [
            {"slug": item.version.challenge.slug, "version": item.version.number}
            for item in assignment.items.all()
        ],
    }


def _export_decision(row: Decision) -> dict[str, Any]:
    where = {"context": row.assignment.context_key, "assignment": row.assignment.title}
    if isinstance(row, Extension):
        return where | {"dueAt": _time(row.due_at)}
    if isinstance(row, CarriedGrade):
        source = {"fromClass": row.from_class, "fromAssignment": row.from_assignment}
        return where | source | {"grade": row.grade, "late": row.was_late}
    return where | {"grade": row.grade, "excused": row.grade is None, "note": row.note}


def _register_decisions(name: str, label: Any, model: type[Decision]) -> None:
    rows = model.objects.select_related("assignment", "enrolment")
    register_class_data(
        ClassPart(
            name,
            label,
            rows=lambda classroom: rows.filter(assignment__classroom=classroom),
            export=_export_decision,
            student_field="enrolment__student",
        )
    )
    register_rows(name, label, lambda user: rows.filter(enrolment__student=user), _export_decision)


register_class_data(
    ClassPart(
        "assignments",
        gettext_lazy("Assignments"),
        rows=lambda classroom: with_items(classroom.assignments.all()),
        export=_export_assignment,
    )
)
register_class_data(
    ClassPart(
        "attempts",
        gettext_lazy("Submitted programs and their scores"),
        rows=lambda classroom: (
            attempts_in(classroom.assignments.all())
            .select_related("version__challenge")
            .defer("version__document_text")
            .order_by("submitted_at")
        ),
        export=export_attempt,
        student_field="owner",
        export_for_teachers=export_attempt_for_teachers,
    )
)
register_class_data(
    ClassPart(
        "workspaces",
        gettext_lazy("Saved blocks, with their copies and history"),
        rows=lambda classroom: workspaces_in(classroom.assignments.all()).select_related(
            "challenge"
        ),
        export=stream_workspace,
        read=with_copies,
        student_field="owner",
    )
)
_register_decisions("extensions", gettext_lazy("Extensions"), Extension)
_register_decisions("overrides", gettext_lazy("Grades set or excused by a teacher"), Override)
_register_decisions(
    "carriedGrades", gettext_lazy("Grades carried from another class"), CarriedGrade
)
