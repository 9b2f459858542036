"""The administrator's catalogue page."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import require_admin
from accounts.forms import ActionForm, PageForm
from challenges.catalogue import entries
from challenges.catalogue.course import in_units
from challenges.studio import curation, proposals
from common.errors import Rejection
from common.number_fields import WholeNumberField

_LISTINGS = [(listing.value, listing.label) for listing in entries.CATALOGUE_LISTINGS]
_MOVES = {
    "up": (curation.move_challenge, -1),
    "down": (curation.move_challenge, 1),
    "unit-up": (curation.move_unit, -1),
    "unit-down": (curation.move_unit, 1),
}


class PlaceForm(PageForm):
    unit = forms.CharField(max_length=200, required=False)
    listing = forms.ChoiceField(choices=_LISTINGS, required=False)
    featured = forms.BooleanField(required=False)


class ReviewForm(ActionForm):
    version = WholeNumberField(min_value=1, max_value=1_000_000)
    listed_version = WholeNumberField(min_value=1, max_value=1_000_000, required=False)
    note = forms.CharField(max_length=1000, required=False)


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    require_admin(request)
    context = {
        "units": list(in_units(entries.catalogue_versions()).items()),
        "proposals": proposals.to_review(),
        "listings": _LISTINGS,
        "is_arranged": entries.catalogue_versions().filter(challenge__is_arranged=True).exists(),
    }
    return render(request, "challenges/studio/catalogue.html", context)


@require_POST
def arrange(request: HttpRequest, slug: str) -> HttpResponse:
    require_admin(request)
    challenge = entries.version_among(entries.catalogue_versions(), slug).challenge
    action, form = ActionForm(request).read()["action"], _checked(PlaceForm(request))
    if action in _MOVES:
        move, step = _MOVES[action]
        move(challenge, step)
    elif action == "rename-unit":
        curation.rename_unit(challenge, form["unit"])
    else:
        edits = _edited(request, form)
        challenge.listing = edits.get("listing") or challenge.listing
        challenge.is_featured = edits.get("featured", challenge.is_featured)
        challenge.save(update_fields=["listing", "is_featured"])
        if edits.get("unit", challenge.unit) != challenge.unit:
            curation.put_in_unit(challenge, edits["unit"])
    return redirect(f"{reverse('studio-catalogue')}#challenge-{slug}")


@require_POST
def restore_order(request: HttpRequest) -> HttpResponse:
    require_admin(request)
    curation.restore_order()
    messages.success(request, _("The course is back in Rigroom's own units and order."))
    return redirect("studio-catalogue")


@require_POST
def review(request: HttpRequest, slug: str) -> HttpResponse:
    admin = require_admin(request)
    form = _checked(ReviewForm(request))
    if reason := proposals.why_not_waiting(slug):
        messages.info(request, reason)
        return redirect("studio-catalogue")
    entries.version_among(proposals.proposals(), slug)
    version = entries.find_version(slug, form["version"])
    if form["action"] != "accept":
        proposals.decline(version, form["note"])
        messages.success(request, _("Declined. Its author will see your note in the studio."))
    elif (number := proposals.accept(version, admin, form["listed_version"]).number) == 1:
        messages.success(request, _("It is now at the end of the catalogue."))
    else:
        updated = _("It is now version {number} of the entry in the catalogue.")
        messages.success(request, updated.format(number=number))
    return redirect("studio-catalogue")


def _edited(request: HttpRequest, form: dict[str, Any]) -> dict[str, Any]:
    """Without what the page already showed, so that a stale row undoes no one else's change."""
    shown = PlaceForm(request, prefix="shown")
    if shown["listing"].data is None:
        return form
    return {name: value for name, value in form.items() if value != _checked(shown)[name]}


def _checked(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        name, errors = next(iter(form.errors.items()))
        raise Rejection("bad-field", f"{form[name].label}: {errors[0]}")
    return form.cleaned_data
