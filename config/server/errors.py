"""Every failure as a page for people, or under /api/ as `{"errors": [...]}`."""

import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.sign_ins import redirect_to_sign_in
from common.errors import Forbidden, NotFound, NotSignedIn, Rejection
from common.storage import storage_failure


def error_response(request: HttpRequest, rejection: Rejection) -> HttpResponse:
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse(
            {"errors": rejection.problems, **rejection.details}, status=rejection.status
        )
    elif isinstance(rejection, NotSignedIn):
        response = redirect_to_sign_in(request)
    elif rejection.status >= 500 or not hasattr(request, "user"):
        # The full page asks who is signed in, and the database may be what failed.
        page = render_to_string("error.html", {"problems": rejection.problems})
        response = HttpResponse(page, status=rejection.status)
    else:
        context = {"problems": rejection.problems}
        response = render(request, "error.html", context, status=rejection.status)
    if rejection.status in (429, 503):
        response["Retry-After"] = "1"
    return response


def failure_response(request: HttpRequest, error: Exception) -> HttpResponse | None:
    """None for an error that nobody foresaw."""
    rejection = error if isinstance(error, Rejection) else storage_failure(error)
    return error_response(request, rejection) if rejection else None


class RejectionPages(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return failure_response(request, error)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:
            return response
        message = _("This address does not take a {method} request.").format(method=request.method)
        explained = error_response(request, Rejection("wrong-method", message, status=405))
        explained["Allow"] = response.get("Allow", "")
        return explained


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        rejection = Rejection("too-large", _("The request is too large."), status=413)
    elif isinstance(exception, DisallowedHost):
        message = _("This server does not answer to that name. See RIGROOM_ALLOWED_HOSTS.")
        rejection = Rejection("unknown-host", message)
    else:
        # Django takes a sign-in that could not be saved for a bad request.
        unreadable = Rejection("bad-request", _("The request could not be read."))
        rejection = storage_failure(exception) or unreadable
    return error_response(request, rejection)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, Forbidden())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, NotFound())


def server_error(request: HttpRequest) -> HttpResponse:
    message = _("Something went wrong on the server. Please try again.")
    # What a middleware raises comes straight here.
    rejection = storage_failure(sys.exception()) or Rejection("server-error", message, status=500)
    return error_response(request, rejection)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This page is out of date, or cookies are off. Reload it and try again.")
    return error_response(request, Rejection("csrf", message, status=403))
