"""What schools hold about a person, for export and erasure."""

import re
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import AuditEntry, Identity, Membership, User
from accounts.personal_data import DataPart, register_data, register_rows
from common.json_stream import stream_rows

# Shorter parts of a name are initials and particles, which any title may hold by chance.
SHORTEST_TELLING_PART = 3


def _entries_with(user: User) -> QuerySet[AuditEntry]:
    return AuditEntry.objects.filter(Q(actor=user) | Q(person=user))


def _describe_entry(entry: AuditEntry) -> dict[str, Any]:
    """Without the values, which may be another person's grade or a mark that is still held."""
    return {"at": entry.at.isoformat(), "action": entry.action, "place": entry.place}


def _forget_name(user: User) -> None:
    """Their entries stay. A teacher may have put their name in a title, as in "Ada's resit"."""
    parts = [part for part in user.name.split() if len(part) >= SHORTEST_TELLING_PART]
    if not (user.has_account and user.name):
        return
    name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, [user.name, *parts]))})(?!\w)")
    entries = _entries_with(user)
    for place in set(entries.values_list("place", flat=True)):
        if name.search(place):
            entries.filter(place=place).update(place=name.sub("…", place))


def _describe_identity(identity: Identity) -> dict[str, Any]:
    return {"issuer": identity.issuer, "subject": identity.subject, "label": identity.label}


def _describe_membership(user: User) -> list[dict[str, Any]]:
    rows = Membership.objects.filter(user=user).select_related("school")
    return [{"name": row.school.name, "isAdministrator": row.is_administrator} for row in rows]


register_rows(
    "identities",
    _("Links to outside sign-ins"),
    lambda user: user.identities.all(),
    _describe_identity,
)
# These two count for nothing on a page that lists what a deletion removes.
register_data(DataPart("school", "", lambda user: 0, _describe_membership, erase=lambda user: None))
register_data(
    DataPart(
        "auditLog",
        "",
        count=lambda user: 0,
        export=lambda user: stream_rows(_entries_with(user).order_by("id"), _describe_entry),
        erase=_forget_name,
    )
)
