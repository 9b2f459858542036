from collections.abc import Iterator

from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

import simulator
from challenges.catalogue.documents import loaded
from challenges.catalogue.entries import versions
from challenges.catalogue.labels import CONCEPTS
from challenges.catalogue.teaching import worded_diagnosis
from classrooms.access import taught_class, taught_enrolment
from classrooms.classes.students import enrolments_by_name
from classrooms.concepts.evidence import evidence_of
from classrooms.concepts.grid import LEGEND, grid_of
from classrooms.concepts.mistakes import commonest_mistakes, example_of, recent_mistakes
from classrooms.paging import page_of_students
from classrooms.plans.listing import Line, lines_of
from classrooms.wall.needs import needs_in
from common.errors import or_not_found
from simulator.diagnosis.examples import Example


@require_safe
def concepts(request: HttpRequest, class_id: int) -> HttpResponse:
    classroom = taught_class(request, class_id)
    students = page_of_students(request, enrolments_by_name(classroom))
    context = {
        "classroom": classroom,
        "students": students,
        "now": timezone.now(),
        "needs": [need for need in needs_in([classroom]) if need.is_now],
        "mistakes": commonest_mistakes(classroom),
        "grid": grid_of(classroom, students),
        "legend": LEGEND,
    }
    return render(request, "classrooms/concepts/grid.html", context)


@require_safe
def evidence(request: HttpRequest, class_id: int, enrolment_id: int, concept: str) -> HttpResponse:
    enrolment = taught_enrolment(request, class_id, enrolment_id)
    name = or_not_found(CONCEPTS.get(concept), _("There is no such concept."))
    cell, pieces = evidence_of(enrolment, concept)
    context = {
        "classroom": enrolment.classroom,
        "enrolment": enrolment,
        "name": name,
        "cell": cell,
        "pieces": pieces,
    }
    return render(request, "classrooms/concepts/evidence.html", context)


@require_safe
def example(request: HttpRequest, class_id: int, version_id: int, kind: str) -> HttpResponse:
    """The shortest program with the mistake. Neither the page nor its address says whose."""
    classroom = taught_class(request, class_id)
    alike = recent_mistakes(classroom).filter(assigned=version_id, code=kind)
    shortest = alike.exclude(example_text="").order_by(Length("example_text"), "id").first()
    mistake = or_not_found(shortest, _("There is no longer an example of this mistake."))
    found = example_of(mistake)
    version = versions().get(id=version_id)
    context = {
        "classroom": classroom,
        "version": version,
        "context_key": mistake.activity.assignment.context_key,
        # A variant's picture would tell the class whose it was.
        "shows_goal": mistake.activity.version_id == version_id,
        "lines": list(_lines(found, loaded(version))),
        "advice": worded_diagnosis(found["problem"])["message"],
    }
    return render(request, "classrooms/concepts/example.html", context)


def _lines(found: Example, challenge: simulator.Challenge) -> Iterator[tuple[Line, bool]]:
    """Each with whether the mistake is there."""
    blamed = found["problem"].get("sourceBlockId")
    for line in lines_of({"nodes": found["nodes"]}, challenge, found["face"]):
        yield line, line.block == blamed
