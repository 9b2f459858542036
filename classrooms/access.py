"""Who may see a class."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import require_teacher
from classrooms.models import Classroom, Enrolment
from common.errors import NotFound


def taught_class(request: HttpRequest, class_id: int) -> Classroom:
    classroom = require_teacher(request).taught_classes.filter(id=class_id).first()
    if classroom is None:
        raise NotFound(_("You have no such class."))
    return classroom


def taught_enrolment(request: HttpRequest, class_id: int, enrolment_id: int) -> Enrolment:
    enrolments = taught_class(request, class_id).enrolments.select_related("student")
    enrolment = enrolments.filter(id=enrolment_id).first()
    if enrolment is None:
        raise NotFound(_("There is no such student in this class."))
    return enrolment
