"""Choosing where a student's grades go in another class, seeing the result, and confirming it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.access import require_user
from accounts.forms import AsTypedField, PageForm
from classrooms.access import editing_class, recorded_enrolment
from classrooms.gradebook import carrying
from classrooms.gradebook.audit import record_decision
from classrooms.gradebook.grades import Grade
from classrooms.gradebook.reading import grades_of
from common.errors import NotFound
from common.methods import shows_a_form


class CarryForm(PageForm):
    confirm = AsTypedField()

    def __init__(self, request: HttpRequest, sources: list[Grade]) -> None:
        super().__init__(request)
        self.fields |= {f"to_{source.assignment.id}": AsTypedField() for source in sources}


@shows_a_form
def carry_grades(
    request: HttpRequest, class_id: int, enrolment_id: int, destination_id: int
) -> HttpResponse:
    enrolment = recorded_enrolment(request, class_id, enrolment_id)
    with editing_class(request, destination_id) as destination:
        place = destination.enrolments.filter(student=enrolment.student).first()
        if place is None or place == enrolment:
            raise NotFound(_("There is no such student in this class."))
        targets = {str(grade.assignment.id): grade for grade in grades_of(place)}
        sources = carrying.worth_carrying(enrolment)
        sent = CarryForm(request, sources).read()
        chosen = [(source, sent.get(f"to_{source.assignment.id}", "")) for source in sources]
        problem = _problem([key for _source, key in chosen if key], targets)
        carries = [
            carrying.plan_carry(source, targets[key])
            for source, key in chosen
            if key and not problem
        ]
        if held := next((one for one in carries if one.gives_away_a_held_mark), None):
            problem = _(
                "The marks of {title} are held back, and the student would see this one there. "
                "Release them first, or hold the other assignment's marks too."
            ).format(title=held.source.assignment.title)
            carries = []
        fingerprint = carrying.fingerprint(carries)
        if carries and sent["confirm"] == fingerprint:
            carrying.store_carries(carries)
            stored = {grade.assignment.id: grade for grade in grades_of(place)}
            for carry in carries:
                after = stored[carry.before.assignment.id]
                record_decision(carry.before, after, by=require_user(request))
            done = _("The grades of {name} are carried to {classroom}.")
            messages.success(request, done.format(name=place.student.name, classroom=destination))
            return redirect("class-gradebook", destination.id)
    if carries and sent["confirm"]:
        problem = _("Something changed after the preview. Check this one, and confirm again.")
    context = {
        "classroom": enrolment.classroom,
        "enrolment": enrolment,
        "destination": destination,
        "rows": [(source, _options(source, key, targets)) for source, key in chosen],
        "has_targets": bool(targets),
        "problem": problem if request.method == "POST" else "",
        "carries": carries,
        "fingerprint": fingerprint,
    }
    return render(request, "classrooms/gradebook/carry.html", context)


def _problem(keys: list[str], targets: dict[str, Grade]) -> str:
    if not keys:
        return _("Choose an assignment for at least one grade.")
    if not set(keys) <= set(targets):
        return _("One of those assignments has been deleted. Choose again.")
    if len(set(keys)) < len(keys):
        return _("Two grades cannot go to the same assignment. Choose one of them.")
    return ""


def _options(source: Grade, chosen: str, targets: dict[str, Grade]) -> list[dict[str, object]]:
    return [
        {
            "assignment": target.assignment,
            "is_chosen": key == chosen,
            "is_alike": _challenges(target) == _challenges(source),
        }
        for key, target in targets.items()
    ]


def _challenges(grade: Grade) -> set[int]:
    return {mark.item.version.challenge_id for mark in grade.marks}
