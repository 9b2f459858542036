"""Which line item an assignment's grades go to: the one a launch names, or one found or made."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classrooms.gradebook.points import FULL_MARKS
from lti.exchange.calling import Caller
from lti.exchange.troubles import NO_TROUBLE, Cause, Trouble
from lti.models import Column, Course, Delivery

SCOPES = "https://purl.imsglobal.org/spec/lti-ags/scope"
MANAGE, READ, SCORE = f"{SCOPES}/lineitem", f"{SCOPES}/lineitem.readonly", f"{SCOPES}/score"
ITEM = "application/vnd.ims.lis.v2.lineitem+json"
ITEMS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
# Older points do no harm: a score says what it is out of, and the LMS scales it.
FRESH_FOR = timedelta(minutes=10)
MOST_POINTS = 1e9

LineItem = dict[str, Any]


def follow_links(course: Course) -> None:
    """Gives each link a column, at the address that its latest launch named."""
    for link in course.resources.select_related("column"):
        column = getattr(link, "column", None)
        if column and column.assignment_id != link.assignment_id:
            column.delete()
            column = None
        if link.assignment_id is None:
            continue
        column = column or course.columns.create(assignment_id=link.assignment_id, resource=link)
        if link.line_item_url not in ("", column.launched_url):
            _move(column, link.line_item_url, launched_url=link.line_item_url)


def is_ready(column: Column) -> bool:
    return bool(column.url and column.read_at and timezone.now() - column.read_at < FRESH_FOR)


def prepare(caller: Caller, column: Column) -> None:
    """Settles where the column is and what it is worth."""
    if column.url:
        item = _read(caller, column)
    else:
        item = _find(caller, column) or _make(caller, column)
        _move(column, item["id"])
    points = _points_of(item) if item else column.points
    Column.objects.filter(id=column.id).update(points=points, read_at=timezone.now())


def send_anew(deliveries: QuerySet[Delivery]) -> None:
    deliveries.exclude(cause=Cause.LEFT).update(due_at=timezone.now(), **NO_TROUBLE)


@transaction.atomic
def _move(column: Column, url: str, **fields: object) -> None:
    if url != column.url:
        fields |= NO_TROUBLE | {"url": url, "read_at": None, "paused_until": timezone.now()}
        # Two senders to one line item would undo each other.
        column.course.columns.filter(url=url).update(url="", read_at=None)
        send_anew(column.deliveries.all())
        column.deliveries.update(known_submitted_at=None)
    Column.objects.filter(id=column.id).update(**fields)


def _reading_scope(course: Course) -> str | None:
    return next((scope for scope in (MANAGE, READ) if scope in course.grade_scopes), None)


def _read(caller: Caller, column: Column) -> LineItem | None:
    """An LMS that keeps the points to itself still gets its grades."""
    if (scope := _reading_scope(caller.course)) is None:
        return None
    try:
        item = caller.get(column.url, scope, ITEM)
    except Trouble as trouble:
        if trouble.cause in (Cause.DOWN, Cause.BUSY):
            raise
        return None
    return item if isinstance(item, dict) else None


def _find(caller: Caller, column: Column) -> LineItem | None:
    course, link = caller.course, column.resource
    if not course.line_items_url or (scope := _reading_scope(course)) is None:
        return None
    taken = set(course.columns.values_list("url", flat=True))
    # Unfiltered, since Canvas answers 404 to a filter by a link that has no line item.
    pages = caller.pages(course.line_items_url, scope, ITEMS)
    items = [item for page in pages for item in _items_in(page) if item["id"] not in taken]
    link_id = link.link_id if link else ""
    for item in items:
        if link_id and str(item.get("resourceLinkId")) == link_id:
            return item
    # A copy of a link has the same resourceId, and a line item of its own.
    free = (item for item in items if not (link_id and item.get("resourceLinkId")))
    return next((item for item in free if item.get("resourceId") == _resource_id(column)), None)


def _make(caller: Caller, column: Column) -> LineItem:
    course, link = caller.course, column.resource
    if link and not link.link_id:
        # It was picked, and the teacher may never have saved it in the LMS.
        raise Trouble(Cause.NOT_OPENED)
    if not course.line_items_url or MANAGE not in course.grade_scopes:
        raise Trouble(Cause.NO_COLUMN)
    item = {
        "label": column.assignment.title,
        "scoreMaximum": FULL_MARKS,
        "resourceId": _resource_id(column),
        "tag": "rigroom",
    }
    return _items_in([caller.post(course.line_items_url, MANAGE, ITEM, item)])[0]


def _resource_id(column: Column) -> str:
    """By which one that was made is found again, if the answer to making it was lost."""
    if column.resource and column.resource.key:
        return column.resource.key
    return f"assignment-{column.assignment_id}-{column.assignment.created_at.timestamp():.0f}"


def _items_in(page: object) -> list[LineItem]:
    if not isinstance(page, list):
        raise Trouble(Cause.UNREADABLE)
    for item in page:
        url = item.get("id") if isinstance(item, dict) else None
        if not (url and isinstance(url, str) and url.isprintable()):
            raise Trouble(Cause.UNREADABLE)
    return page


def _points_of(item: LineItem) -> float | None:
    points = item.get("scoreMaximum")
    return points if isinstance(points, int | float) and 0 < points <= MOST_POINTS else None
