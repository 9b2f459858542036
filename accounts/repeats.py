"""A form that is sent twice is dealt with once, and both get the same answer and sign-in.

The first to arrive inserts a row, and the others wait for the answer to appear in it. A form with
anything changed is a new form.
"""

import json
import time
from base64 import urlsafe_b64encode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Self, TypeVar

from cryptography.fernet import Fernet
from django.conf import settings
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.models import SentForm
from common import form_keys
from common.durability import repeatable_transaction
from common.errors import Rejection
from common.lanes import step_aside
from common.prepared import prepared

REMEMBERED_FOR = timedelta(hours=1)
# A form with no answer after this long was in a server that stopped.
ABANDONED_AFTER = timedelta(minutes=2)
LONGEST_WAIT_S = 30
POLL_S = 0.05
TOOK_EFFECT = "rigroom.took_effect"
ONLY_LOOKS = "only_looks"
FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")

View = TypeVar("View", bound=Callable[..., HttpResponse])


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    body: str
    cookies: list[str]
    # The sender's cookies before the answer and after it, since it may or may not have arrived.
    senders: list[list[str]]

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse) -> Self:
        given = {name: cookie.value for name, cookie in response.cookies.items()}
        return cls(
            response.status_code,
            dict(response.headers),
            response.content.decode("latin-1"),
            [cookie.OutputString() for cookie in response.cookies.values()],
            [_sender(request.COOKIES), _sender(request.COOKIES | given)],
        )

    def is_for(self, request: HttpRequest) -> bool:
        """Not in another browser, nor once someone has signed in or out of this one."""
        return _sender(request.COOKIES) in self.senders

    def response(self) -> HttpResponse:
        location = self.headers.get("Location")
        response = HttpResponseRedirect(location) if location else HttpResponse()
        response.status_code, response.content = self.status, self.body.encode("latin-1")
        for name, value in self.headers.items():
            response[name] = value
        for cookie in self.cookies:
            response.cookies.load(cookie)
        return response


@prepared
def _row(digest: str) -> QuerySet[SentForm]:
    return SentForm.objects.filter(digest=digest)


@prepared
def _remembered(digest: str, now: datetime) -> QuerySet[SentForm]:
    return _row.query(digest).filter(expires_at__gt=now)


@prepared
def _expired(digest: str, now: datetime) -> QuerySet[SentForm]:
    return _row.query(digest).filter(expires_at__lte=now)


@prepared
def _answered(key_digest: str) -> QuerySet[SentForm]:
    return SentForm.objects.filter(key_digest=key_digest).exclude(answer="")


class Sending:
    """One arrival of a form that has a key."""

    def __init__(self, request: HttpRequest, key: str) -> None:
        self._request = request
        whole = json.dumps([key, request.get_full_path(), _contents(request)])
        self._digest, self._key_digest = _keyed("row", whole).hex(), _keyed("key", key).hex()
        self._cipher = Fernet(urlsafe_b64encode(_keyed("answer", whole)))

    @classmethod
    def of(cls, request: HttpRequest, view: object) -> Self | None:
        if request.method != "POST" or getattr(view, ONLY_LOOKS, lambda _: False)(request):
            return None
        key = request.headers.get(form_keys.HEADER) or request.POST.get(form_keys.FIELD)
        return cls(request, key) if key else None

    def earlier_answer(self) -> Answer | None:
        """None means that this is the first, and that it must `finish`."""
        give_up_at = time.monotonic() + LONGEST_WAIT_S
        while time.monotonic() < give_up_at:
            row = _remembered.first(self._digest, timezone.now())
            if row is None and self._claim():
                return None
            if row and row.answer:
                return Answer(**json.loads(self._cipher.decrypt(row.answer)))
            step_aside()
            time.sleep(POLL_S)
        message = _("The server is still working on this. Reload the page in a moment.")
        raise Rejection("still-working", message, status=503)

    def finish(self, response: HttpResponseBase) -> None:
        with repeatable_transaction():
            if not (isinstance(response, HttpResponse) and self._took_effect(response)):
                _row.delete(self._digest)
                return
            # On, off and on again from one page are three changes.
            _answered.delete(self._key_digest)
            answer = json.dumps(vars(Answer.of(self._request, response)))
            sealed = self._cipher.encrypt(answer.encode()).decode()
            _row.update(
                {"answer": sealed, "expires_at": timezone.now() + REMEMBERED_FOR}, self._digest
            )

    def _claim(self) -> bool:
        now = timezone.now()
        try:
            with repeatable_transaction():
                _expired.delete(self._digest, now)
                SentForm.objects.create(
                    digest=self._digest,
                    key_digest=self._key_digest,
                    expires_at=now + ABANDONED_AFTER,
                )
        except IntegrityError:
            return False
        return True

    def _took_effect(self, response: HttpResponse) -> bool:
        """A page that does so redirects or changes the session. Previews and refusals run again."""
        if response.status_code >= 400:
            return False
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        return (
            response.status_code >= 300
            or bool(cookie and cookie.value)
            or self._request.path.startswith("/api/")
            or TOOK_EFFECT in self._request.META
        )


def only_looks(when: Callable[[HttpRequest], bool]) -> Callable[[View], View]:
    """Marks a view whose form then changes nothing, so that it need not be remembered."""

    def mark(view: View) -> View:
        vars(view)[ONLY_LOOKS] = when
        return view

    return mark


def note_effect(request: HttpRequest) -> None:
    """For a view that has done something, yet answers with a page and not a redirect."""
    request.META[TOOK_EFFECT] = True


def _contents(request: HttpRequest) -> object:
    if request.content_type not in FORM_TYPES:
        return sha256(request.body).hexdigest()
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            files.append([name, upload.name, sha256(upload.read()).hexdigest()])
            upload.seek(0)
    fields = [field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken"]
    return [sorted(fields), files]


def _sender(cookies: dict[str, str]) -> list[str]:
    names = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    return [cookies.get(name, "") for name in names]


def _keyed(purpose: str, text: str) -> bytes:
    data = text.encode(errors="backslashreplace")
    return salted_hmac(f"{__name__}.{purpose}", data, algorithm="sha256").digest()
