"""Reading a course's list from Names and Role Provisioning: all of it, or a `Trouble`."""

from dataclasses import dataclass
from typing import Any

from classrooms.classes.students import NewStudent
from lti.exchange.calling import Caller
from lti.exchange.troubles import Cause, Trouble
from lti.people import named
from lti.roles import Standing, is_test_student, standing_of

SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
MAX_MEMBERS = 2000
MAX_SUBJECT_LENGTH = 255


@dataclass(frozen=True)
class Member:
    student: NewStudent
    has_name: bool
    # Empty for someone whom the LMS lists as no longer active.
    roles: tuple[str, ...]

    @property
    def standing(self) -> Standing:
        return standing_of(self.roles)

    @property
    def is_student(self) -> bool:
        return self.standing == Standing.STUDENT and not is_test_student(self.roles)

    @property
    def shared_name(self) -> str:
        return self.student.name if self.has_name else ""


def read_members(caller: Caller) -> dict[str, Member]:
    """By subject. Someone who is listed twice, as for two sections, has the roles of both."""
    members: dict[str, Member] = {}
    for page in caller.pages(caller.course.memberships_url, SCOPE, MEDIA_TYPE):
        if not isinstance(page, dict) or not isinstance(page.get("members"), list):
            raise Trouble(Cause.UNREADABLE)
        for entry in page["members"]:
            subject = _subject_of(entry)
            members[subject] = _member(entry, members.get(subject))
        if len(members) > MAX_MEMBERS:
            raise Trouble(Cause.TOO_LONG)
    return members


def _subject_of(entry: object) -> str:
    """An entry that cannot be read might be anyone, who would then seem to have left."""
    if isinstance(entry, dict) and isinstance(entry.get("roles"), list):
        given = entry.get("user_id")
        subject = str(given) if isinstance(given, str | int) else ""
        if 0 < len(subject) <= MAX_SUBJECT_LENGTH and subject.isprintable():
            return subject
    raise Trouble(Cause.UNREADABLE)


def _member(entry: dict[str, Any], earlier: Member | None) -> Member:
    def text(key: str) -> str:
        return value.strip() if isinstance(value := entry.get(key), str) else ""

    names = [text(key) for key in ("name", "given_name", "family_name")]
    is_active = text("status").lower() not in ("inactive", "deleted")
    roles = tuple(role for role in entry["roles"] if is_active and isinstance(role, str))
    return Member(
        named(names[0], names[1], names[2], {}),
        has_name=any(names),
        roles=roles + (earlier.roles if earlier else ()),
    )
