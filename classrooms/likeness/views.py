from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from challenges.models import Attempt
from classrooms.access import recorded_enrolment, taught_class
from classrooms.assignments.access import taught_assignment
from classrooms.gradebook.reading import assignment_gradebook
from classrooms.likeness.finding import matches_in
from classrooms.likeness.sides import sides_of
from classrooms.pairs.reading import teams_in
from common.errors import or_not_found


@require_safe
def likeness(request: HttpRequest, class_id: int) -> HttpResponse:
    """Of `?assignment=`, or else of the newest that has submissions."""
    classroom = taught_class(request, class_id)
    assignments = list(classroom.assignments.only("title", "classroom").order_by("-id"))
    if wanted := request.GET.get("assignment"):
        found = next((row for row in assignments if str(row.id) == wanted), None)
        found = or_not_found(found, _("There is no such assignment."))
    else:
        attempts = Attempt.objects.filter(context__in=[row.context_key for row in assignments])
        begun = set(attempts.values_list("context", flat=True).distinct())
        found = next((row for row in assignments if row.context_key in begun), None)
    context: dict[str, object] = {"classroom": classroom, "assignments": assignments}
    if found:
        assignment = taught_assignment(request, class_id, found.id)
        matches = matches_in(assignment_gradebook(assignment), assignment)
        context |= {"assignment": assignment, "matches": matches}
    return render(request, "classrooms/likeness/list.html", context)


@require_safe
def side_by_side(
    request: HttpRequest, class_id: int, assignment_id: int, position: int, first: int, second: int
) -> HttpResponse:
    assignment = taught_assignment(request, class_id, assignment_id)
    item = next((row for row in assignment.items.all() if row.position == position), None)
    item = or_not_found(item, _("That challenge is not part of this assignment."))
    one, other = (recorded_enrolment(request, class_id, each) for each in (first, second))
    context = {
        "classroom": assignment.classroom,
        "assignment": assignment,
        "item": item,
        "sides": sides_of(item, [one, other]),
        "were_paired": other.student_id in teams_in(assignment).get(one.student_id, ()),
    }
    return render(request, "classrooms/likeness/sides.html", context)
