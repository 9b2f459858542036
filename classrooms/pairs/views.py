"""The teacher's side: who is together, and where pairs are allowed."""

from django import forms
from django.contrib import messages
from django.db.models import Count, Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classrooms.access import editing_class
from classrooms.models import Classroom, Exam, PairMember
from classrooms.pairs.pairing import end_pairs_of
from classrooms.pairs.reading import together_now
from common.errors import NotFound, Rejection
from common.number_fields import WholeNumberField


class ChangeForm(forms.Form):
    """Each button names one thing and the state wanted, so a stale page undoes nothing else."""

    action = forms.ChoiceField(choices=[(name, name) for name in ("on", "off", "end")])
    assignment = WholeNumberField(required=False)
    pair = forms.UUIDField(required=False)


@require_http_methods(["GET", "POST"])
def pairs(request: HttpRequest, class_id: int) -> HttpResponse:
    with editing_class(request, class_id) as classroom:
        if request.method == "POST":
            _change(classroom, ChangeForm(request.POST))
            messages.success(request, _("Saved."))
            return redirect("class-pairs", class_id)
    assignments = classroom.assignments.annotate(
        is_test=Exists(Exam.objects.filter(assignment=OuterRef("pk"))),
        paired=Count("pairs__members__enrolment", distinct=True),
    )
    context = {
        "classroom": classroom,
        "together": together_now(class_id),
        "assignments": assignments.order_by("-id"),
    }
    return render(request, "classrooms/pairs/pairs.html", context)


def _change(classroom: Classroom, form: ChangeForm) -> None:
    if not form.is_valid():
        raise Rejection("bad-change", _("That button is not on this page. Reload it."), status=400)
    action, assignment_id = form.cleaned_data["action"], form.cleaned_data["assignment"]
    members = PairMember.objects.filter(enrolment__classroom=classroom)
    if action == "end":
        members = members.filter(pair=form.cleaned_data["pair"])
    elif assignment_id is None:
        Classroom.objects.filter(id=classroom.id).update(allows_pairs=action == "on")
    elif classroom.assignments.filter(id=assignment_id).update(allows_pairs=action == "on"):
        members = members.filter(pair__assignment=assignment_id)
    else:
        raise NotFound(_("There is no such assignment."))
    if action != "on":
        end_pairs_of(members)
