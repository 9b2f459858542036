"""Who may see a class."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import require_teacher
from classrooms.models import Classroom, Enrolment
from common.errors import NotFound, Rejection, or_not_found


def taught_class(request: HttpRequest, class_id: int) -> Classroom:
    classroom = require_teacher(request).taught_classes.filter(id=class_id).first()
    return or_not_found(classroom, _("You have no such class."))


def taught_enrolment(request: HttpRequest, class_id: int, enrolment_id: int) -> Enrolment:
    enrolments = taught_class(request, class_id).enrolments.select_related("student")
    enrolment = enrolments.filter(id=enrolment_id).first()
    return or_not_found(enrolment, _("There is no such student in this class."))


def recorded_enrolment(request: HttpRequest, class_id: int, enrolment_id: int) -> Enrolment:
    """Also of a student who has left: for the class's record of them, never for their account."""
    places = Enrolment.with_former.filter(classroom=taught_class(request, class_id))
    enrolment = places.select_related("classroom", "student").filter(id=enrolment_id).first()
    return or_not_found(enrolment, _("There is no such student in this class."))


@contextmanager
def editing_class(request: HttpRequest, class_id: int) -> Iterator[Classroom]:
    """A class's teachers post one at a time, so that each form is checked against the latest."""
    classroom = taught_class(request, class_id)
    if request.method != "POST":
        yield classroom
        return
    with transaction.atomic():
        locked = Classroom.objects.select_for_update(no_key=True).filter(id=classroom.id).first()
        if locked is None:
            raise NotFound(_("You have no such class."))
        yield locked


def require_in_use(classroom: Classroom) -> None:
    if classroom.archived_at:
        message = _("This class is archived. Bring it back on its Settings tab first.")
        raise Rejection("archived", message, status=409)
