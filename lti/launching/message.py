"""The claims of a launch that we use, in one flat shape."""

import json
from typing import Annotated, Any, Literal, Self
from urllib.parse import parse_qsl

from django.utils.translation import gettext as _
from pydantic import AfterValidator, AliasPath, BaseModel, BeforeValidator, Field, ValidationError

from accounts.names import tidy_name
from classrooms.classes.students import NewStudent
from common.errors import Rejection
from lti.frames import origin_of
from lti.people import named

SPEC = "https://purl.imsglobal.org/spec"
LTI = f"{SPEC}/lti/claim"
GRADES = f"{SPEC}/lti-ags/claim/endpoint"
MEMBERS = f"{SPEC}/lti-nrps/claim/namesroleservice"
PICKING = f"{SPEC}/lti-dl/claim/deep_linking_settings"


def _as_text(value: object) -> object:
    """Platforms send null for what they lack, and some send ids as numbers."""
    return "" if value is None else str(value) if type(value) is int else value


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError
    return text


def _words(value: object) -> str:
    return tidy_name(value[:2000])[:255].strip() if isinstance(value, str) else ""


Exact = Annotated[str, BeforeValidator(_as_text), AfterValidator(_printable)]
Id = Annotated[Exact, Field(max_length=255)]
Address = Annotated[Exact, Field(max_length=4000)]
Words = Annotated[str, BeforeValidator(_words)]


def _at(*path: str, default: Any = "") -> Any:
    return Field(default, validation_alias=AliasPath(*path))


class Message(BaseModel):
    kind: Literal["LtiResourceLinkRequest", "LtiDeepLinkingRequest"] = _at(
        f"{LTI}/message_type", default=...
    )
    version: Literal["1.3.0"] = _at(f"{LTI}/version", default=...)
    deployment_id: Annotated[Id, Field(min_length=1)] = _at(f"{LTI}/deployment_id", default=...)
    roles: list[Address] = _at(f"{LTI}/roles", default=...)
    sub: Id = ""
    name: Words = ""
    given_name: Words = ""
    family_name: Words = ""
    email: Words = ""
    sis_id: Words = _at(f"{LTI}/lis", "person_sourcedid")
    context_id: Id = _at(f"{LTI}/context", "id")
    context_title: Words = _at(f"{LTI}/context", "title")
    context_label: Words = _at(f"{LTI}/context", "label")
    link_id: Id = _at(f"{LTI}/resource_link", "id")
    link_title: Words = _at(f"{LTI}/resource_link", "title")
    target_url: Address = _at(f"{LTI}/target_link_uri")
    return_url: Address = _at(f"{LTI}/launch_presentation", "return_url")
    key: Words = _at(f"{LTI}/custom", "rigroom_link")
    challenges: Address = _at(f"{LTI}/custom", "rigroom_challenges")
    time_zone: Words = _at(f"{LTI}/custom", "rigroom_time_zone")
    memberships_url: Address = _at(MEMBERS, "context_memberships_url")
    line_items_url: Address = _at(GRADES, "lineitems")
    line_item_url: Address = _at(GRADES, "lineitem")
    grade_scopes: list[Address] = _at(GRADES, "scope", default=[])
    picking_url: Address = _at(PICKING, "deep_link_return_url")
    accepted_types: list[Id] = _at(PICKING, "accept_types", default=[])
    accepts_several: bool | None = _at(PICKING, "accept_multiple", default=False)
    accepts_line_items: bool | None = _at(PICKING, "accept_lineitem", default=None)
    # As JSON, since it may be any value and must go back unchanged.
    picking_data: Annotated[str, BeforeValidator(lambda value: json.dumps(value))] = _at(
        PICKING, "data", default="null"
    )

    @classmethod
    def of(cls, claims: dict[str, Any]) -> Self:
        try:
            message = cls.model_validate(claims)
        except ValidationError as error:
            raise _lacking(str(error.errors()[0]["loc"][0]).rpartition("/")[2]) from None
        message._require_complete()
        # An LMS that drops a link's custom parameters still keeps its address.
        query = dict(parse_qsl(message.target_url.partition("?")[2]))
        message.key = (message.key or _words(query.get("link")))[:64]
        message.challenges = message.challenges or _words(query.get("challenges"))
        return message

    @property
    def is_picking(self) -> bool:
        return self.kind == "LtiDeepLinkingRequest"

    @property
    def course_name(self) -> str:
        return (self.context_title or self.context_label or _("Course"))[:100].strip()

    @property
    def names(self) -> NewStudent:
        # A variable that the LMS could not fill in comes as its own name.
        sis_id = "" if self.sis_id.startswith("$") else self.sis_id
        ids = {"email": self.email, "sisUserId": sis_id}
        return named(self.name, self.given_name, self.family_name, ids)

    def _require_complete(self) -> None:
        if not self.sub:
            why = _("The LMS did not say who you are. Sign in to it first.")
            raise Rejection("anonymous", why, status=403)
        if not self.context_id:
            raise Rejection("no-course", _("Open Rigroom from inside a course."))
        if not self.is_picking and not self.link_id:
            raise _lacking("resource_link")
        can_answer = origin_of(self.picking_url) and "ltiResourceLink" in self.accepted_types
        if self.is_picking and not can_answer:
            why = _("This place in the LMS takes no links. Add an assignment or an activity.")
            raise Rejection("takes-no-links", why)


def _lacking(claim: str) -> Rejection:
    why = _("The LMS's message is not one that Rigroom takes: “{claim}” is missing or wrong.")
    return Rejection("bad-claim", why.format(claim=claim))
