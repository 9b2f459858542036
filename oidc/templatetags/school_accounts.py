"""What sign-in by a provider adds to other apps' pages. With none set up, each adds nothing."""

from typing import Any

from django import template

from accounts.access import current_user
from accounts.models import Role
from accounts.schools import school_of
from accounts.sign_ins import next_address
from classrooms.models import Classroom, Enrolment
from oidc.buttons import links_of, offered_to
from oidc.providers import providers_in_use
from oidc.views.trip import wishes_of

register = template.Library()


@register.inclusion_tag("oidc/buttons.html", takes_context=True)
def sign_in_buttons(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    providers, may_search = offered_to(request)
    wishes = wishes_of(next_address(request), "", False)
    return {"providers": providers, "may_search": may_search, "wishes": wishes}


@register.inclusion_tag("oidc/at_the_door.html", takes_context=True)
def class_sign_in_buttons(context: template.Context, classroom: Classroom) -> dict[str, Any]:
    request = context["request"]
    user = current_user(request)
    providers = list(providers_in_use().filter(school=classroom.school_id).defer("keys"))
    is_outside = bool(providers) and not classroom.is_open and not context["is_enrolled"]
    return {
        "classroom": classroom,
        "providers": providers,
        "wishes": wishes_of(next_address(request), classroom.code, False),
        "may_ask": is_outside and user and user.role == Role.STUDENT and user.identities.exists(),
        "has_names": bool(context["names"]),
        "user": user,
    }


@register.inclusion_tag("oidc/own_links_offer.html", takes_context=True)
def own_links_offer(context: template.Context) -> dict[str, Any]:
    user = current_user(context["request"])
    if user is None or not user.has_account:
        return {}
    is_set_up = providers_in_use().filter(school=school_of(user)).exists()
    return {"is_offered": is_set_up or user.identities.exists()}


@register.inclusion_tag("oidc/student_links.html")
def student_links(enrolment: Enrolment) -> dict[str, Any]:
    return {"enrolment": enrolment, "links": links_of(enrolment.student)}
