"""The schemes that a teacher can use: the shipped one, their own, and those shared with them."""

import secrets
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.schools import school_of, staff_of
from challenges.catalogue.entries import listed_versions
from challenges.catalogue.languages import in_language
from classrooms.models import Assignment, Scheme
from classrooms.plans.material import lessons
from classrooms.schemes.document import MAX_ENTRIES, Entry
from common.errors import Rejection, or_not_found

SHIPPED = "course"


@dataclass(frozen=True)
class Outline:
    """A scheme to read, from wherever it came."""

    key: str
    title: str
    entries: list[Entry]
    row: Scheme | None = None


def visible_schemes(teacher: User) -> QuerySet[Scheme]:
    colleagues = User.objects.filter(taught_classes__teachers=teacher)
    shared = Q(sharing=Scheme.Sharing.COLLEAGUES, owner__in=colleagues)
    for_all = Q(sharing=Scheme.Sharing.SITE, owner__in=staff_of(school_of(teacher)))
    visible = Q(owner=teacher) | for_all | shared
    return Scheme.objects.filter(visible).select_related("owner").order_by("title", "id")


def find_outline(teacher: User, key: str) -> Outline:
    if key == SHIPPED:
        return _shipped()
    row = _among(visible_schemes(teacher), key)
    return Outline(key, row.title, [entry_from(stored) for stored in row.entries], row)


def own_scheme(teacher: User, key: str) -> Scheme:
    """Locked until the transaction ends."""
    return _among(teacher.schemes.select_for_update(), key)


def _among(schemes: QuerySet[Scheme], key: str) -> Scheme:
    found = schemes.filter(id=int(key)).first() if key.isdecimal() and len(key) < 15 else None
    return or_not_found(found, _("There is no such scheme."))


def shipped_title() -> str:
    return _("Rigroom in twelve weeks")


def _shipped() -> Outline:
    titles = {version.challenge.slug: version.shown_title for version in listed_versions()}
    entries = []
    for lesson in lessons():
        more = ", ".join(titles[slug] for slug in lesson.stretch_challenges if slug in titles)
        note = _("Finished? Find these among the challenges: %(titles)s.") % {"titles": more}
        week = {"week": lesson.week, "title": in_language(lesson.title)}
        entry = Entry(
            title=_("Week %(week)s: %(title)s") % week,
            plan=lesson.week,
            challenges=lesson.core_challenges,
            instructions=note if more else "",
            due_after=1,
            settings={"measure": Assignment.Measure.GAIN.value},
        )
        entries.append(entry)
    return Outline(SHIPPED, shipped_title(), entries)


def entry_from(stored: dict[str, Any]) -> Entry:
    return Entry.model_validate({name: stored[name] for name in stored if name != "key"})


def to_store(entry: Entry, key: str = "") -> dict[str, Any]:
    return entry.model_dump() | {"key": key or secrets.token_hex(6)}


def make_scheme(owner: User, title: str, entries: list[Entry]) -> Scheme:
    require_room(len(entries))
    return owner.schemes.create(title=title[:100], entries=[to_store(each) for each in entries])


def require_room(count: int) -> None:
    if count > MAX_ENTRIES:
        message = _("A scheme holds at most %(count)d lessons.") % {"count": MAX_ENTRIES}
        raise Rejection("scheme-full", message, status=409)


def position_of(scheme: Scheme, key: str) -> int:
    positions = {stored["key"]: position for position, stored in enumerate(scheme.entries)}
    return or_not_found(positions.get(key), _("That lesson is no longer in the scheme."))
