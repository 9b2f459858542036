"""What starts a course's turn, and what the exchange keeps about people."""

from collections.abc import Collection, Iterator
from typing import Any
from uuid import UUID

from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.personal_data import register_rows
from classrooms.class_data import ClassPart, register_class_data
from classrooms.gradebook.changes import grades_changed
from classrooms.models import Assignment, Classroom
from classrooms.newcomers.ways_in import WayIn, register_ways_in
from classrooms.signals import class_deleting
from lti.exchange.turns import listen_to
from lti.grades.choices import try_now
from lti.grades.outbox import notify
from lti.models import Course, Delivery, Listing, Person, Resource
from lti.rosters.refreshing import read_soon_if_stale
from lti.signals import launched


@receiver(grades_changed)
def _changed(classroom: Classroom, assignment: Assignment | None, **details: object) -> None:
    notify(classroom.id, assignment.id if assignment else None)


@receiver(class_deleting)
def _unlink(classroom: Classroom, **details: object) -> None:
    """Work goes in steps, and each grade that went with it would be emptied in the LMS too."""
    Course.objects.filter(classroom=classroom).delete()


@receiver(launched)
def _launched(course: Course, person: Person, resource: Resource | None, **details: object) -> None:
    listen_to(course.classroom)
    if person.is_teacher:
        read_soon_if_stale(course)
        try_now(course, course.columns.filter(resource=resource))
        return
    if not course.listings.filter(person=person).exists():
        read_soon_if_stale(course)
    # The launch shows that the link is published and that they are in the course.
    now = timezone.now()
    course.columns.filter(resource=resource, paused_until__gt=now).update(paused_until=now)
    person.deliveries.filter(column__course=course, due_at__gt=now).update(due_at=now)
    notify(course.classroom_id, resource.assignment_id if resource else None)


@register_ways_in
def _lms_accounts(student_ids: Collection[UUID]) -> Iterator[WayIn]:
    people = Person.objects.filter(user__in=student_ids)
    for person in people.select_related("platform").order_by("id"):
        service, label = f"lti:{person.platform_id}", person.platform.name
        is_dummy = person.is_test_student
        yield WayIn(person.user_id, service, label, is_newcomer=not is_dummy, is_dummy=is_dummy)


def _export_delivery(row: Delivery) -> dict[str, Any]:
    return {
        "context": row.column.assignment.context_key,
        "assignment": row.column.assignment.title,
        "points": row.points,
        "outOf": row.out_of,
        "sentAt": row.stamp and row.stamp.isoformat(),
        "waiting": row.due_at is not None,
        "problem": row.cause or None,
    }


def _export_listing(row: Listing) -> dict[str, Any]:
    return {"course": row.course.title, "name": row.name}


GRADES, LISTINGS = _("Copies of grades for an LMS"), _("Places on an LMS's class list")
_deliveries = Delivery.objects.select_related("column__assignment")
_listings = Listing.objects.select_related("course")

register_rows(
    "lmsGrades", GRADES, lambda user: _deliveries.filter(person__user=user), _export_delivery
)
register_rows(
    "lmsListings", LISTINGS, lambda user: _listings.filter(person__user=user), _export_listing
)
register_class_data(
    ClassPart(
        "lmsGrades",
        GRADES,
        rows=lambda classroom: _deliveries.filter(column__course__classroom=classroom),
        export=_export_delivery,
        student_field="person__user",
    )
)
register_class_data(
    ClassPart(
        "lmsListings",
        LISTINGS,
        rows=lambda room: _listings.filter(course__classroom=room, person__is_teacher=False),
        export=_export_listing,
        student_field="person__user",
    )
)
