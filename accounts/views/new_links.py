"""Showing an administrator a link that they have just made, once."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from common.addresses import public_address

# In a cookie, so that a repeated form's answer carries the link too.
NEW_LINK_COOKIE = "new_link"
NEW_LINK_AGE_S = 120


def show_link(request: HttpRequest, page: str, path: str, label: str) -> HttpResponse:
    response = redirect(page)
    response.set_signed_cookie(
        NEW_LINK_COOKIE,
        json.dumps({"address": public_address(request) + path, "label": label}),
        salt=str(request.user.pk),
        max_age=NEW_LINK_AGE_S,
        path=response.url,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


def render_with_link(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    new_link = request.get_signed_cookie(
        NEW_LINK_COOKIE, None, salt=str(request.user.pk), max_age=NEW_LINK_AGE_S
    )
    response = render(request, template, context | {"new_link": new_link and json.loads(new_link)})
    if NEW_LINK_COOKIE in request.COOKIES:
        response.delete_cookie(NEW_LINK_COOKIE, path=request.path)
    return response
