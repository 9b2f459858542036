"""Coming to a class with its code, as someone whom the school's own sign-in knows."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from classrooms.classes.students import MAX_STUDENTS_BY_CODE, enrol
from classrooms.models import Classroom, Enrolment, JoinRequest
from common.errors import Rejection

# Bounds what a leaked code can add.
MAX_WAITING = 100


@transaction.atomic
def come_to_class(student: User, classroom: Classroom) -> None:
    """Joins an open class. At a closed one, or one that they were taken out of, they wait."""
    Classroom.objects.select_for_update(no_key=True).get(id=classroom.id)
    place = Enrolment.with_former.filter(classroom=classroom, student=student).first()
    if place and place.left_at is None:
        return
    if not place and classroom.is_open and classroom.enrolments.count() < MAX_STUDENTS_BY_CODE:
        enrol(student, classroom)
        return
    if classroom.join_requests.exclude(student=student).count() >= MAX_WAITING:
        message = _("Too many people are waiting to join this class. Tell your teacher.")
        raise Rejection("too-many-waiting", message, status=409)
    JoinRequest.objects.get_or_create(classroom=classroom, student=student)
