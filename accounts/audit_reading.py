"""The audit log in words."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.audit import Action, Word
from accounts.models import AuditEntry, Role, School, User


class Line(NamedTuple):
    at: datetime
    who: str
    what: str
    whom: str
    place: str
    before: str
    after: str


def entries_of(
    school: School,
    *,
    kind: str = "",
    words: str = "",
    since: date | None = None,
    until: date | None = None,
) -> QuerySet[AuditEntry]:
    """Newest first. Both days are included, and are in UTC."""
    entries = school.audit_entries.select_related("actor", "person").order_by("-at", "-id")
    if kind:
        entries = entries.filter(action__startswith=f"{kind}.")
    if words:
        named = Q(actor__name__icontains=words) | Q(person__name__icontains=words)
        entries = entries.filter(named | Q(place__icontains=words))
    if since:
        entries = entries.filter(at__gte=datetime.combine(since, time.min, UTC))
    if until:
        entries = entries.filter(at__lte=datetime.combine(until, time.max, UTC))
    return entries


def line_of(entry: AuditEntry) -> Line:
    return Line(
        entry.at,
        _named(entry.actor, entry.actor_role) or _("The server"),
        str(Action(entry.action).label) if entry.action in _ACTIONS else entry.action,
        _named(entry.person, entry.person_role),
        *map(_in_words, (entry.place, entry.before, entry.after)),
    )


_ACTIONS, _WORDS = set(Action.values), set(Word.values)


def _named(user: User | None, role: str) -> str:
    if user:
        return user.name
    if not role:
        return ""
    return _("A deleted student") if role == Role.STUDENT else _("A deleted teacher")


def _in_words(text: str) -> str:
    return str(Word(text).label) if text in _WORDS else text
