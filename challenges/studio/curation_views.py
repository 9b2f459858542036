"""The administrator's catalogue page."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_admin
from challenges import catalogue
from challenges.course import in_units
from challenges.models import Challenge
from challenges.studio import curation
from common.errors import Rejection

_LISTINGS = [(listing.value, listing.label) for listing in catalogue.CATALOGUE_LISTINGS]
_MOVES = {
    "up": (curation.move_challenge, -1),
    "down": (curation.move_challenge, 1),
    "unit-up": (curation.move_unit, -1),
    "unit-down": (curation.move_unit, 1),
}


class PlaceForm(forms.Form):
    unit = forms.CharField(max_length=200, required=False)
    listing = forms.ChoiceField(choices=_LISTINGS, required=False)
    featured = forms.BooleanField(required=False)


class ReviewForm(forms.Form):
    version = forms.IntegerField(min_value=1, max_value=1_000_000)
    note = forms.CharField(max_length=1000, required=False)


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    require_admin(request)
    context = {
        "units": list(in_units(catalogue.catalogue_versions()).items()),
        "proposals": curation.proposals().select_related("challenge__owner"),
        "listings": _LISTINGS,
    }
    return render(request, "challenges/studio/catalogue.html", context)


@require_POST
def arrange(request: HttpRequest, slug: str) -> HttpResponse:
    require_admin(request)
    challenge = catalogue.version_among(catalogue.catalogue_versions(), slug).challenge
    action, form = request.POST.get("action", ""), _checked(PlaceForm(request.POST))
    if action in _MOVES:
        move, step = _MOVES[action]
        move(challenge, step)
    elif action == "rename-unit":
        curation.rename_unit(challenge, form["unit"])
    else:
        challenge.listing = form["listing"] or challenge.listing
        challenge.is_featured = bool(form["featured"])
        challenge.save(update_fields=["listing", "is_featured"])
        if form["unit"] != challenge.unit:
            curation.put_in_unit(challenge, form["unit"])
    return redirect(f"{reverse('studio-catalogue')}#challenge-{slug}")


@require_POST
def review(request: HttpRequest, slug: str) -> HttpResponse:
    require_admin(request)
    form = _checked(ReviewForm(request.POST))
    challenge = catalogue.version_among(curation.proposals(), slug).challenge
    if request.POST.get("action") == "accept":
        curation.accept(catalogue.find_version(slug, int(form["version"])))
        messages.success(request, _("It is now at the end of the catalogue."))
    else:
        curation.set_review(challenge, Challenge.Review.DECLINED, form["note"])
        messages.success(request, _("Declined. Its author will see your note in the studio."))
    return redirect("studio-catalogue")


def _checked(form: forms.Form) -> dict[str, str]:
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise Rejection("bad-field", f"{form[name].label}: {errors[0]}")
    return form.cleaned_data
