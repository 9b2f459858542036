"""The page that a teacher projects to get a class connected."""

import re
import sys
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import require_teacher
from accounts.links import has_administrator
from common.addresses import is_this_computer_only
from common.qr import qr_svg
from operations.backups import automatic
from operations.laptop import devices, network

FIRST_LINK = re.compile(r"/sign-in/link/[\w-]+/", re.ASCII)


@require_safe
@never_cache
def connect(request: HttpRequest) -> HttpResponse:
    if not _is_at_the_laptop(request):
        require_teacher(request)
    addresses = [
        {"url": url, "qr": qr_svg(url), "devices": devices.count_at(urlsplit(url).hostname or "")}
        for url in network.class_addresses()
    ]
    # One that has been reached is better than any guess.
    addresses.sort(key=lambda address: not address["devices"])
    first_link = request.GET.get("first", "")
    context = {
        "is_served": not settings.EMBEDDED or bool(settings.PUBLIC_URL),
        "address": addresses[0] if addresses else None,
        "others": addresses[1:],
        "is_shared": network.is_shared(),
        "has_moved": network.has_moved(),
        "system": sys.platform,
        "first_link": first_link if FIRST_LINK.fullmatch(first_link) else "",
        "has_administrator": has_administrator(),
        "backup_failed": automatic.has_failed(),
    }
    if context["is_served"]:
        # Behind a proxy, this process knows nothing of the network or of who is on it.
        url = settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")
        context |= {"address": {"url": url, "qr": qr_svg(url)}, "others": []}
    return render(request, "operations/connect.html", context)


def _is_at_the_laptop(request: HttpRequest) -> bool:
    """The page opens before there is any account to sign in to."""
    is_local = request.META.get("REMOTE_ADDR") == "127.0.0.1"
    return (
        settings.EMBEDDED
        and is_local
        and is_this_computer_only(request.build_absolute_uri("/")[:-1])
    )
