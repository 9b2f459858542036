"""What classes tell the rest of the site."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy

from accounts.access import current_user
from classrooms.tabs import register_tab
from common.navigation import Link, register_links

register_tab(10, gettext_lazy("Students"), "class-students")


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request)
    return [Link(10, gettext("Classes"), reverse("class-list"))] if user and user.can_teach else []
