"""The page on which a teacher says who the newcomers are."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.access import require_teacher
from classrooms.access import editing_class, require_in_use
from classrooms.models import Classroom, Enrolment
from classrooms.newcomers.forms import MatchForm
from classrooms.newcomers.matching import Decision, carry_out, newcomers_in
from classrooms.newcomers.merging import clashes_between
from common.methods import shows_a_form


@shows_a_form
def match_newcomers(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        form = MatchForm(request, newcomers_in(classroom))
        is_decided = form.is_valid() and not form.cleaned_data["back"]
        if is_decided and not form.decisions:
            return redirect("class-students", classroom.id)
        if is_decided and form.cleaned_data["confirm"]:
            require_in_use(classroom)
            carry_out(classroom, form.decisions, require_teacher(request))
            messages.success(request, _("The class list is up to date."))
            return redirect("class-students", classroom.id)
    context: dict[str, Any] = {"classroom": classroom, "form": form}
    if not is_decided:
        return render(request, "classrooms/newcomers/match.html", context)
    context["previews"] = [_preview(classroom, decision) for decision in form.decisions]
    return render(request, "classrooms/newcomers/preview.html", context)


def _preview(classroom: Classroom, decision: Decision) -> dict[str, Any]:
    newcomer, outcome = decision.newcomer, decision.outcome
    if not isinstance(outcome, Enrolment):
        return {"newcomer": newcomer, "outcome": outcome}
    both = (newcomer.student, outcome.student)
    clashes = clashes_between(*both)
    return {
        "newcomer": newcomer,
        "listed": outcome.student,
        "submissions": [each.attempts.count() for each in both],
        "programs": [each.workspaces.exclude(blocks_text="").count() for each in both],
        "clashes": [title for class_id, title in clashes if class_id == classroom.id],
        "clashes_elsewhere": any(class_id != classroom.id for class_id, _title in clashes),
    }
