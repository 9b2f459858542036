from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Role
from accounts.schools import has_several_schools, school_of

register = template.Library()


@register.inclusion_tag("accounts/administration_head.html", takes_context=True)
def administration_head(context: template.RequestContext) -> dict[str, Any]:
    request, user, has_several = context.request, context["user"], has_several_schools()
    pages = {
        "administration": _("Teachers"),
        "school-sign-in": _("Signing in"),
        "retention": _("Old records"),
        "audit-log": _("Audit log"),
    }
    # A laptop's second school, if it ever has one, comes from the command line.
    if user.role == Role.ADMIN and (has_several or not settings.EMBEDDED):
        pages["schools"] = _("Schools")
    tabs = {reverse(name): label for name, label in pages.items()}
    return {
        "school": school_of(user) if has_several else None,
        "tabs": tabs.items(),
        "current": max((url for url in tabs if request.path.startswith(url)), key=len, default=""),
    }
