"""A school's retention period: what one would erase, choosing it, and keeping a class."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_POST

from accounts.access import require_school_admin, require_teacher
from accounts.models import School
from classrooms.access import taught_class
from classrooms.retention.expiry import NOTICE, PERIODS_IN_MONTHS, expired
from classrooms.retention.sweeping import keep_class, set_period
from common.errors import Rejection
from common.methods import shows_a_form

CLASSES_LISTED = 100


class PeriodForm(forms.Form):
    months = forms.TypedChoiceField(label=gettext_lazy("Keep old records"), coerce=int)

    def __init__(self, data: Any) -> None:
        super().__init__(data, label_suffix="")
        fields: dict[str, Any] = self.fields
        fields["months"].choices = [(n, _in_words(n)) for n in (0, *PERIODS_IN_MONTHS)]


@shows_a_form
def period(request: HttpRequest) -> HttpResponse:
    """A choice is previewed by GET, and only the preview has the button that stores it."""
    administrator, school = require_school_admin(request)
    stored = school.retention_months or 0
    is_post = request.method == "POST"
    form = PeriodForm(request.POST if is_post else {"months": request.GET.get("months", stored)})
    if not form.is_valid():
        raise Rejection("bad-period", _("Choose one of the periods in the list."), status=422)
    months = form.cleaned_data["months"]
    if is_post:
        set_period(school, months or None, by=administrator)
        messages.success(request, _("The settings are saved."))
        return redirect("retention")
    context = {"form": form, "months": months, "is_preview": months != stored}
    context |= _coming(school, months) if months else {}
    return render(request, "classrooms/retention/period.html", context)


@require_POST
def keep(request: HttpRequest, class_id: int) -> HttpResponse:
    keep_class(taught_class(request, class_id), by=require_teacher(request))
    messages.success(request, _("The class is kept."))
    return redirect("class-settings", class_id)


def _coming(school: School, months: int) -> dict[str, Any]:
    horizon = timezone.now() + NOTICE
    found = expired(school, months, horizon)
    classes = found.classes.annotate(size=Count("enrolments")).prefetch_related("teachers")
    return {
        "horizon": horizon,
        "class_count": found.classes.count(),
        "classes": classes.order_by("erase_at", "name", "id")[:CLASSES_LISTED],
        "student_count": found.students.count(),
        "entry_count": found.audit_entries.count(),
    }


def _in_words(months: int) -> str:
    if not months:
        return _("Until someone deletes them")
    years, rest = divmod(months, 12)
    if rest:
        return ngettext("For {n} month", "For {n} months", months).format(n=months)
    return ngettext("For {n} year", "For {n} years", years).format(n=years)
