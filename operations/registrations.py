"""What this app tells the layers below it."""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from accounts.access import current_user
from common.navigation import Link, register_links
from operations.laptop import network


@register_links
def _links(request: HttpRequest) -> list[Link]:
    user = current_user(request) if network.is_shared() else None
    return [Link(85, gettext("Wi-Fi"), reverse("connect"))] if user and user.can_teach else []
