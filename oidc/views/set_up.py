"""A school's administrator sets up its providers."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.access import require_school_admin
from accounts.models import Identity, School, User
from accounts.schools import people_of, staff_of
from common.edit_guard import EditGuard, field_parts
from common.errors import NotFound, Rejection, or_not_found
from common.methods import posted, shows_a_form
from oidc import providers
from oidc.models import Kind, Provider
from oidc.provider_form import ProviderForm
from oidc.views.trip import own_address


def section(request: HttpRequest, school: School) -> SafeString:
    present = list(school.providers.all())
    context = {
        "providers": present,
        "addable": [kind for kind in Kind if kind not in {each.kind for each in present}],
        "site": own_address(request),
        "staff_links": Identity.objects.filter(user__in=staff_of(school))
        .select_related("user")
        .order_by("user__name", "id"),
    }
    return render_to_string("oidc/section.html", context, request=request)


@shows_a_form
def edit(request: HttpRequest, kind: str) -> HttpResponse:
    administrator, school = require_school_admin(request)
    if kind not in Kind.values:
        raise NotFound
    provider = school.providers.filter(kind=kind).first() or Provider(school=school, kind=kind)
    if request.method == "POST" and bool(provider.pk) != ("seen" in request.POST):
        message = _("Someone added or removed this provider after you opened the page.")
        raise Rejection("stale", message, status=409)
    form, guard = ProviderForm(posted(request), provider), None
    if form.is_valid():
        if provider.pk:
            guard = _change(form, administrator)
        else:
            providers.add_provider(form.provider, by=administrator)
        if not (guard and guard.differences):
            done = _("{provider} is saved. Try it now by linking your own account.")
            messages.success(request, done.format(provider=form.provider.name))
            return redirect("school-sign-in")
    elif provider.pk:
        guard = _guard(form)
    site = own_address(request)
    context = {"form": form, "guard": guard, "provider": provider, "site": site}
    return render(request, "oidc/edit.html", context)


@shows_a_form
def remove(request: HttpRequest, kind: str) -> HttpResponse:
    administrator, school = require_school_admin(request)
    provider = or_not_found(
        school.providers.filter(kind=kind).first() if kind in Kind.values else None
    )
    if request.method == "POST":
        providers.remove_provider(provider, by=administrator)
        messages.success(request, _("{provider} is removed.").format(provider=provider.name))
        return redirect("school-sign-in")
    linked = people_of(school).filter(identities__issuer=provider.issuer).count()
    return render(request, "oidc/remove.html", {"provider": provider, "linked": linked})


@transaction.atomic
def _change(form: ProviderForm, administrator: User) -> EditGuard:
    """The provider was asked before the lock was taken, so the row is read again."""
    rows = Provider.objects.select_for_update(no_key=True)
    stored = or_not_found(rows.filter(id=form.provider.id).first())
    form.initial = ProviderForm(None, stored).initial
    if (guard := _guard(form)).allows_saving():
        providers.change_provider(stored, form.provider, by=administrator)
    return guard


def _guard(form: ProviderForm) -> EditGuard:
    return EditGuard(
        form, field_parts(form, *(name for name in form.initial if name in form.fields))
    )
