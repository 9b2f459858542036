"""Who may see a class."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import require_teacher
from classrooms.models import Classroom
from common.errors import NotFound


def taught_class(request: HttpRequest, class_id: int) -> Classroom:
    classroom = require_teacher(request).taught_classes.filter(id=class_id).first()
    if classroom is None:
        raise NotFound(_("You have no such class."))
    return classroom
