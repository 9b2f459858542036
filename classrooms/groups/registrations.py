"""What groups tell the rest of the site."""

from typing import Any

from django.utils.translation import gettext_lazy

from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.models import Group, GroupMember
from classrooms.tabs import register_tab

register_tab(12, gettext_lazy("Groups"), "class-groups")


def _export_group(group: Group) -> dict[str, Any]:
    terms = [
        {
            "context": row.assignment.context_key,
            "onlyFor": row.is_given,
            "dueAt": row.due_at and row.due_at.isoformat(),
            "hints": row.hints,
        }
        for row in group.terms.all()
    ]
    usual = {"extraPercent": group.extra_percent, "hints": group.hints}
    return {"name": group.name, **usual, "assignments": terms}


def _export_membership(member: GroupMember) -> dict[str, Any]:
    """A student may be given this, so it says what applies to them and not the group's name."""
    return {"extraPercent": member.group.extra_percent, "hints": member.group.hints}


MEMBERSHIPS = gettext_lazy("Places in groups")
_members = GroupMember.objects.select_related("group")

register_class_data(
    ClassPart(
        "groups",
        gettext_lazy("Groups"),
        rows=lambda classroom: classroom.groups.prefetch_related("terms__assignment"),
        export=_export_group,
    )
)
register_class_data(
    ClassPart(
        "groupPlaces",
        MEMBERSHIPS,
        rows=lambda classroom: _members.filter(group__classroom=classroom),
        export=_export_membership,
        student_field="enrolment__student",
        export_for_teachers=lambda member: {"group": member.group.name},
    )
)
register_rows(
    "groupPlaces",
    MEMBERSHIPS,
    lambda user: _members.filter(enrolment__student=user),
    _export_membership,
)
