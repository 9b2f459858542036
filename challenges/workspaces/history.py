"""Which earlier states of a workspace are kept."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from challenges.models import Workspace, WorkspaceCopy
from challenges.models.workspace import SavedBlocks
from common.prepared import prepared

Kind = WorkspaceCopy.Kind

INTERVAL = timedelta(minutes=1)
MAX_HISTORY = 40
NEWEST_KEPT = 10
# Of conflicts and of a visitor's work. Older ones become ordinary history.
MAX_SET_ASIDE = 10
MANY_BLOCKS = 3


class Moment(NamedTuple):
    id: int
    saved_at: datetime
    block_count: int


@prepared
def _history(workspace_id: int) -> QuerySet[WorkspaceCopy, tuple[int, datetime, int]]:
    history = WorkspaceCopy.objects.filter(workspace=workspace_id, kind=Kind.HISTORY)
    return history.order_by("saved_at", "id").values_list("id", "saved_at", "block_count")


@prepared
def _history_since(workspace_id: int, moment: datetime) -> QuerySet[WorkspaceCopy, object]:
    return _history.query(workspace_id).filter(saved_at__gt=moment)


def is_worth_keeping(workspace: Workspace, next_block_count: int, now: datetime) -> bool:
    """Whether the present state should go into the history before an ordinary edit replaces it."""
    lost = workspace.block_count - next_block_count
    if lost >= MANY_BLOCKS or now - workspace.saved_at >= INTERVAL:
        return True
    return not _history_since.exists(workspace.id, workspace.saved_at - INTERVAL)


def keep_copy(workspace: Workspace, source: SavedBlocks, kind: Kind, name: str = "") -> None:
    is_set_aside = kind in (Kind.CONFLICT, Kind.VISITOR)
    WorkspaceCopy.objects.create(
        workspace=workspace,
        kind=kind,
        name=name,
        is_news=is_set_aside,
        blocks_text=source.blocks_text,
        block_count=source.block_count,
        saved_at=source.saved_at,
        writer=source.writer,
        sequence=source.sequence,
    )
    if is_set_aside:
        newest_first = workspace.copies.filter(kind=kind).order_by("-id")
        older = list(newest_first.values_list("id", flat=True)[MAX_SET_ASIDE:])
        workspace.copies.filter(id__in=older).update(kind=Kind.HISTORY, is_news=False)
    thin(workspace)


def thin(workspace: Workspace) -> None:
    moments = [Moment(*row) for row in _history.all(workspace.id)]
    while len(moments) > MAX_HISTORY:
        moments.remove(gone := least_missed(moments, timezone.now()))
        workspace.copies.filter(id=gone.id).delete()


def least_missed(oldest_first: Sequence[Moment], now: datetime) -> Moment:
    """The state whose going leaves the smallest gap for its age.

    The first, the largest and the newest few always stay.
    """
    largest = max(oldest_first, key=lambda moment: moment.block_count)

    def gap_for_its_age(index: int) -> float:
        before, moment, after = oldest_first[index - 1 : index + 2]
        return (after.saved_at - before.saved_at) / (abs(now - moment.saved_at) + INTERVAL)

    places = range(1, len(oldest_first) - NEWEST_KEPT)
    return oldest_first[min((i for i in places if oldest_first[i] != largest), key=gap_for_its_age)]
