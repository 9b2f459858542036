"""What a provider has vouched for, held in the session while its owner says who they are here."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.names import tidy_name
from classrooms.classes.students import MAX_NAME_LENGTH, NewStudent
from classrooms.rosters.names import split_name
from common.errors import Rejection

SESSION_KEY = "oidc_proof"
# Short, since its owner may walk away from a shared computer.
LIFETIME_S = 10 * 60
MAX_LABEL_LENGTH = 254


@dataclass(frozen=True)
class Proof:
    subject: str
    name: str
    given_name: str
    family_name: str
    label: str

    @classmethod
    def of(cls, claims: Mapping[str, Any]) -> "Proof":
        def text(key: str) -> str:
            value = claims.get(key)
            return tidy_name(value[:1000]) if isinstance(value, str) else ""

        label = text("email") or text("preferred_username")
        given, family = text("given_name"), text("family_name")
        if given and family:
            names = (f"{given} {family}", given, family)
        else:
            # Never the whole address: anyone with a class's code can read its given names.
            whole = text("name").partition("@")[0] or given or label.partition("@")[0]
            names = split_name(whole)
        name, given, family = (each[:MAX_NAME_LENGTH].strip() for each in names)
        return cls(claims["sub"], name or _("Student"), given, family, label[:MAX_LABEL_LENGTH])

    def as_student(self) -> NewStudent:
        return NewStudent(self.name, self.given_name, self.family_name)


@dataclass(frozen=True)
class Held:
    proof: Proof
    provider_id: int
    class_code: str
    is_for_linking: bool
    # Its pages carry this, so that an old tab cannot act for whoever came next.
    mark: str


def hold(request: HttpRequest, held: Held) -> None:
    request.session[SESSION_KEY] = {"held": asdict(held), "until": time.time() + LIFETIME_S}
    if "_session_expiry" not in request.session:
        request.session.set_expiry(0)


def held_in(request: HttpRequest) -> Held:
    stored = request.session.get(SESSION_KEY)
    if stored and stored["until"] < time.time():
        stored = None
        let_go(request)
    if not stored or stored["held"]["mark"] != request.GET.get("for"):
        raise Rejection("no-proof", _("This page is out of date. Sign in again."), status=409)
    return Held(**stored["held"] | {"proof": Proof(**stored["held"]["proof"])})


def let_go(request: HttpRequest) -> None:
    request.session.pop(SESSION_KEY, None)
