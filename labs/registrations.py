"""Where the labs appear in the rest of the site."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from common.navigation import Link, register_links


@register_links
def _links(request: HttpRequest) -> list[Link]:
    return [Link(30, gettext("Labs"), reverse("labs"))]
