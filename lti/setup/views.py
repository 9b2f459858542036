"""A school administrator's pages for its LMSes."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from accounts.access import require_admin, require_school_admin
from accounts.forms import ActionForm, AsTypedField
from accounts.models import School, User
from accounts.schools import is_school_admin
from common.edit_guard import EditGuard, field_parts
from common.errors import Rejection, or_not_found
from common.methods import posted, shows_a_form
from lti import frames, keys
from lti.addresses import Tool
from lti.models import Platform
from lti.refusals import names_the_cause
from lti.setup import platforms
from lti.setup.forms import InvitationForm, PlatformForm


class ChangeForm(ActionForm):
    deployment = AsTypedField()


def section(request: HttpRequest, school: School) -> SafeString:
    waiting = Count("deployments", filter=Q(deployments__is_accepted=False))
    context = {
        "platforms": Platform.objects.filter(school=school)
        .annotate(waiting=waiting)
        .order_by("id"),
        "key": keys.published_keys().first(),
    }
    return render_to_string("lti/section.html", context, request=request)


@shows_a_form
def invite(request: HttpRequest) -> HttpResponse:
    administrator, school = require_school_admin(request)
    form, tool = InvitationForm(posted(request)), Tool.of(request)
    if form.is_valid():
        platforms.invite(school, **form.cleaned_data, by=administrator)
        return redirect("lms-invite")
    waiting = platforms.open_invitations().filter(school=school, may_be_private=False)
    invitations = [(each, tool.registration_url(each.secret)) for each in waiting.order_by("-id")]
    context = {"form": form, "tool": tool, "invitations": invitations}
    return render(request, "lti/invite.html", context)


@require_POST
def withdraw(request: HttpRequest, invitation_id: int) -> HttpResponse:
    _administrator, school = require_school_admin(request)
    or_not_found(
        platforms.open_invitations().filter(school=school, id=invitation_id).first()
    ).delete()
    return redirect("lms-invite")


@shows_a_form
def add(request: HttpRequest) -> HttpResponse:
    administrator, school = require_school_admin(request)
    return _edit(request, administrator, Platform(school=school))


@shows_a_form
@transaction.atomic
def edit(request: HttpRequest, platform_id: int) -> HttpResponse:
    return _edit(request, *_own_platform(request, platform_id))


def _edit(request: HttpRequest, administrator: User, platform: Platform) -> HttpResponse:
    form = PlatformForm(posted(request), platform)
    guard = EditGuard(form, field_parts(form, *form.fields))
    name, is_new = platform.name, platform.pk is None
    if guard.allows_saving():
        try:
            form.save(by=administrator)
            messages.success(request, _("Saved “%(title)s”.") % {"title": platform.name})
            return redirect("lms-edit", platform.id)
        except Rejection as rejection:
            form.add_error(None, str(rejection))
    context = {"form": form, "guard": guard, "tool": Tool.of(request), "name": name}
    if not is_new:
        waiting = platform.deployments.filter(is_accepted=False).order_by("id")
        context |= {"platform": platform, "waiting": waiting}
    return render(request, "lti/platform.html", context)


@require_POST
@transaction.atomic
def change(request: HttpRequest, platform_id: int) -> HttpResponse:
    administrator, platform = _own_platform(request, platform_id)
    asked, accepted = ChangeForm(request).read(), platforms.accepted_deployments(platform)
    if asked["action"] in ("on", "off"):
        is_active = asked["action"] == "on"
        platforms.save_platform(platform, {"is_active": is_active}, accepted, by=administrator)
    else:
        known = platform.deployments.values_list("deployment_id", flat=True)
        if asked["deployment"] not in known:
            raise Rejection("bad-request", _("The request could not be read."))
        platforms.save_platform(platform, {}, [*accepted, asked["deployment"]], by=administrator)
    return redirect("lms-edit", platform.id)


@shows_a_form
@transaction.atomic
def remove(request: HttpRequest, platform_id: int) -> HttpResponse:
    administrator, platform = _own_platform(request, platform_id)
    if request.method != "POST":
        return render(request, "lti/remove.html", {"platform": platform})
    platforms.remove_platform(platform, by=administrator)
    return redirect("school-sign-in")


@require_POST
def rotate(request: HttpRequest) -> HttpResponse:
    platforms.rotate_key(by=require_admin(request))
    messages.success(request, _("A new key signs from now on. The old one stays listed 30 days."))
    return redirect("school-sign-in")


@require_GET
@names_the_cause
def register(request: HttpRequest, secret: str) -> HttpResponse:
    """The LMS opens this, often in a frame, where nobody is signed in. The secret is the proof."""
    from lti.setup import dynamic

    invitation = platforms.open_invitations().filter(secret=secret).first()
    maker = invitation.made_by if invitation else None
    if invitation is None or (maker and not (maker.is_active and is_school_admin(maker))):
        frames.allow_registered_referrer(request)
        raise dynamic.spent()
    frames.allow_framing(request, [invitation.site_url])
    address, token = (
        request.GET.get(n, "") for n in ("openid_configuration", "registration_token")
    )
    if not (address and token.isascii() and token.isprintable()):
        why = _("Do not open this address yourself. Paste it into your LMS's dynamic registration.")
        raise Rejection("not-from-lms", why)
    platform = dynamic.register(invitation, Tool.of(request), address, token.strip())
    response = render(request, "lti/registered.html", {"platform": platform})
    # Brightspace opens a window, which must be able to tell its opener that it is done.
    response["Cross-Origin-Opener-Policy"] = "unsafe-none"
    return response


def _own_platform(request: HttpRequest, platform_id: int) -> tuple[User, Platform]:
    administrator, school = require_school_admin(request)
    own = Platform.objects.filter(school=school, id=platform_id).select_for_update(no_key=True)
    return administrator, or_not_found(own.first())
