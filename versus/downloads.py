"""A table of players as a file."""

from collections.abc import Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.access import require_user
from accounts.audit import Action, Word, record
from accounts.names import name_parts, sort_key
from classrooms.models import Enrolment
from common.spreadsheets import Cell, table_download

NICKNAME_COLUMN = 1


def players_download(
    request: HttpRequest,
    table: list[list[Cell]],
    people: Sequence[UUID | None],
    name: str,
    kind: str,
) -> HttpResponse:
    """`people` has one for each row below the headings.

    A teacher also gets the whole names of their own students. `?order=family` sorts by those, and
    puts everyone else after them by nickname.
    """
    taught = Enrolment.with_former.filter(
        classroom__teachers=require_user(request), student__in=filter(None, people)
    )
    names = {row.student_id: name_parts(row.student) for row in taught.select_related("student")}
    headings, *body = table
    rows = [(names.get(one) if one else None, row) for one, row in zip(people, body, strict=True)]
    if request.GET.get("order") == "family":
        rows.sort(key=lambda pair: _family_order(pair[0], str(pair[1][NICKNAME_COLUMN])))
    if names:
        record(Action.EXPORT, by=require_user(request), place=name, after=Word.RESULTS)
        headings = [*headings, _("Given name"), _("Family name")]
        rows = [(parts, [*row, *(parts or ("", ""))]) for parts, row in rows]
    return table_download([headings, *(row for _parts, row in rows)], name, kind)


def _family_order(parts: tuple[str, str] | None, nickname: str) -> tuple[bool, str, str]:
    given, family = parts or (nickname, "")
    return parts is None, sort_key(family or given), sort_key(given)
