"""The JSON API under /api/v1/."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from ninja.security import APIKeyCookie

from accounts.access import signed_in_as
from accounts.api import router as accounts_router
from bridge.api import router as bridge_router
from challenges.api import router as challenges_router
from challenges.studio.api import router as studio_router
from challenges.workspaces.api import router as workspaces_router
from classrooms.marking.api import router as marking_router
from classrooms.pairs.api import router as pairs_router
from classrooms.practice.api import router as practice_router
from classrooms.wall.api import router as wall_router
from common.errors import NotFound, Rejection
from common.json_text import decode_json
from config.server.errors import csrf_failure, error_response
from projects.api import router as projects_router
from versus.api import router as versus_router


class SignInCookie(APIKeyCookie):
    """Checks the CSRF header and lets everyone in: each route says whom it serves.

    A page's writes name the person it was drawn for, since another may have signed in since.
    """

    param_name = settings.SESSION_COOKIE_NAME

    def authenticate(self, request: HttpRequest, key: str | None) -> bool:
        if person := request.headers.get("X-Rigroom-Person"):
            signed_in_as(request, _person_id(person))
        return True


def _person_id(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Rejection("bad-header", "X-Rigroom-Person: not a person's id") from None


class JsonObjectParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body = decode_json(request.body)
        if not isinstance(body, dict):
            raise Rejection("not-an-object", _("The request must be a JSON object."))
        return body


api = NinjaAPI(
    title="Rigroom", version="1", auth=SignInCookie(), parser=JsonObjectParser(), docs_url=None
)
api.add_router("", accounts_router)
api.add_router("", challenges_router)
api.add_router("", studio_router)
api.add_router("", workspaces_router)
api.add_router("", wall_router)
api.add_router("", pairs_router)
api.add_router("", practice_router)
api.add_router("", marking_router)
api.add_router("", versus_router)
api.add_router("", bridge_router)
api.add_router("", projects_router)


@api.exception_handler(Rejection)
def _rejected(request: HttpRequest, error: Rejection) -> HttpResponse:
    return error_response(request, error)


@api.exception_handler(Http404)
def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return error_response(request, NotFound())


@api.exception_handler(HttpError)
def _refused_by_ninja(request: HttpRequest, error: HttpError) -> HttpResponse:
    # Ninja wraps whatever the parser raises.
    if isinstance(error.__cause__, Rejection):
        return error_response(request, error.__cause__)
    if error.status_code == 403:
        return csrf_failure(request)
    return error_response(request, Rejection("bad-request", str(error), status=error.status_code))


@api.exception_handler(ValidationError)
def _misshapen(request: HttpRequest, error: ValidationError) -> HttpResponse:
    problems = [
        {"code": "bad-field", "message": f"{_field_name(found['loc'])}: {found['msg']}"}
        for found in error.errors[:20]
    ]
    return error_response(request, Rejection.of(problems, status=422))


def _field_name(location: tuple[str | int, ...]) -> str:
    # A body's location starts with "body" and the name of the view's argument.
    parts = location[2:] if location[0] == "body" else location[1:]
    return ".".join(map(str, parts or location[:1]))
