from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.access import current_user
from common.navigation import Link, register_links


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    return [Link(15, _("Lesson plans"), reverse("plans"))] if user and user.can_teach else []
