from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.crypto import salted_hmac

from accounts.models import User
from challenges.catalogue.documents import document_text
from challenges.models import ChallengeVersion
from challenges.replays import jobs, pool
from common import queues
from common.json_text import encode_json


def draw(viewer: User, version: ChallengeVersion, program: dict[str, Any] | None) -> str:
    """An SVG of the world as the program leaves it."""
    call = partial(jobs.picture, document_text(version), encode_json(program or {"nodes": []}))
    # An <img> cannot try again.
    job = pool.submit(call, person=str(viewer.id), queue=queues.PRACTICE, may_refuse=False)
    return job.result()


def picture_response(request: HttpRequest, subject: str, make: Callable[[], str]) -> HttpResponse:
    """The browser asks every time, and is sent `make()` only when `subject` is new to it."""
    etag = f'"{salted_hmac(__name__, subject).hexdigest()}"'
    response = get_conditional_response(request, etag) or HttpResponse(make(), "image/svg+xml")
    response["ETag"], response["Cache-Control"] = etag, "private, no-cache"
    return response
