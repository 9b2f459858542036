"""A job is a series of steps: it reads between them, and each is one short transaction."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.signals import post_delete, pre_delete

from challenges.models import Attempt

ATTEMPTS_A_STEP = 200
# Such as saved blocks, each of which takes its whole history with it.
OTHER_ROWS_A_STEP = 40
# No more than this is done in the request that asks for it.
SMALL = 1000


class Step(NamedTuple):
    write: Callable[[], object]
    # In rows, or their worth.
    amount: int


def deleting(rows: QuerySet[Any]) -> Iterator[Step]:
    size = ATTEMPTS_A_STEP if rows.model is Attempt else OTHER_ROWS_A_STEP
    keys = rows.prefetch_related(None).order_by().values_list("pk", flat=True)
    while some := list(keys[:size]):
        yield Step(partial(_delete, rows, some), len(some))


def _delete(rows: QuerySet[Any], keys: list[Any]) -> None:
    chosen = rows.model._base_manager.filter(pk__in=keys)
    is_heard = pre_delete.has_listeners(rows.model) or post_delete.has_listeners(rows.model)
    (chosen if is_heard else chosen.only("pk")).delete()
