from django.http import HttpRequest
from django.utils.translation import gettext as _

from classrooms.access import taught_class
from classrooms.gradebook.grades import with_items
from classrooms.models import Assignment
from common.errors import NotFound


def taught_assignment(request: HttpRequest, class_id: int, assignment_id: int) -> Assignment:
    assignments = taught_class(request, class_id).assignments.filter(id=assignment_id)
    assignment = with_items(assignments).first()
    if assignment is None:
        raise NotFound(_("There is no such assignment."))
    return assignment
