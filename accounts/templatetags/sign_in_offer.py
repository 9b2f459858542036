from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

register = template.Library()


@register.simple_tag
def sign_in_url() -> str:
    return reverse(settings.LOGIN_URL)


@register.simple_tag(takes_context=True)
def sign_in_offer(context: template.Context) -> dict[str, str] | None:
    """Where an error page offers to sign in, if the page asked for may be another person's."""
    request = context.get("request")
    if request is None or request.method != "GET" or request.resolver_match is None:
        return None
    code = context["problems"][0]["code"]
    is_for_teachers = request.path.startswith(settings.TEACHERS_PAGES)
    # Others' things are "not found", but so is every mistyped code.
    may_be_anothers = code == "not-found" and "code" not in request.resolver_match.kwargs
    if not (code == "forbidden" or may_be_anothers) or request.path.startswith("/sign-in/"):
        return None
    door = reverse("teacher-sign-in" if is_for_teachers else settings.LOGIN_URL)
    return {
        "url": f"{door}?{urlencode({'next': request.get_full_path()})}",
        "label": _("Sign in as a teacher") if is_for_teachers else _("Sign in"),
    }
