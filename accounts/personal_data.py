"""Exporting and erasing a person. Each app registers its part, so this one imports none."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.functional import Promise

from accounts.audit import Action, record
from accounts.models import User
from accounts.sockets import end_sockets_of
from common.errors import Rejection
from common.json_stream import gathered, stream_rows


@dataclass(frozen=True)
class DataPart:
    # The key in an export.
    name: str
    # What a person about to delete is told that these records are.
    label: str | Promise
    count: Callable[[User], int]
    # Records that can be many or large come one at a time: see `common.json_stream.stream_rows`.
    export: Callable[[User], Iterable[dict[str, Any]]]
    erase: Callable[[User], object]
    # Why the person cannot be erased yet, if so. It runs in a transaction, and may lock rows.
    obstacle: Callable[[User], str | None] = lambda user: None


_parts: list[DataPart] = []


def register_data(part: DataPart) -> None:
    _parts.append(part)


def register_rows(
    name: str,
    label: str | Promise,
    rows_of: Callable[[User], QuerySet[Any]],
    export: Callable[[Any], dict[str, Any]],
) -> None:
    """A part that is only rows, which are exported one by one and erased by deleting them."""
    register_data(
        DataPart(
            name,
            label,
            count=lambda user: rows_of(user).count(),
            export=lambda user: stream_rows(rows_of(user), export),
            erase=lambda user: rows_of(user).delete(),
        )
    )


def stream_person(user: User) -> dict[str, Any]:
    """For `common.json_download`. Its lists are iterators, and can be read once."""
    account = {"id": str(user.id), "role": user.role, "name": user.name, "email": user.email}
    return {"account": account} | {part.name: iter(part.export(user)) for part in _parts}


def export_person(user: User) -> dict[str, Any]:
    return gathered(stream_person(user))


def what_erasing_removes(user: User) -> list[tuple[str, int]]:
    return [(str(part.label), count) for part in _parts if (count := part.count(user))]


@transaction.atomic
def obstacles_to_erasing(user: User) -> list[str]:
    return [reason for part in _parts if (reason := part.obstacle(user))]


@transaction.atomic
def erase_person(user: User, *, by: User | None = None, place: str = "") -> None:
    """Open sign-ins end with the account that they point to. The keywords are for the log."""
    if reasons := obstacles_to_erasing(user):
        raise Rejection("cannot-delete", " ".join(reasons), status=409)
    if user.has_account:
        record(Action.ERASURE, by=by, about=user, place=place)
    # Later apps refer to the rows of earlier ones, so they go first.
    for part in reversed(_parts):
        part.erase(user)
    end_sockets_of(user.id)
    user.delete()
