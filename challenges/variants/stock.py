"""Finding a variant by its base, series and number, and making it if nobody has yet.

A row is written only once the variant is made, so work that is cut short leaves nothing behind:
the next person to want it asks again.
"""

import json
import logging
import threading
from collections.abc import Iterable
from concurrent.futures import Future, wait
from functools import lru_cache, partial
from typing import NamedTuple

from django.db import IntegrityError, connections, transaction

from challenges.catalogue.documents import document_text, document_with
from challenges.catalogue.entries import publish_unlisted, versions
from challenges.models import ChallengeVersion, Variant
from challenges.replays import pool
from challenges.studio import jobs
from common import queues
from simulator.authoring import own_variants
from simulator.protocol import Problem

# How long a request waits, before it answers that the variant is on its way.
WAIT_S = 3
# All are one person's in the replay pool, so that they never take more than one of its processes.
_MAKER = "variants"

logger = logging.getLogger(__name__)
Making = Future[tuple[str, list[Problem]]]


class Wanted(NamedTuple):
    base: ChallengeVersion
    series: str
    number: int


_lock = threading.Lock()
# Until someone has stored the answer.
_making: dict[tuple[str, str, int], Making] = {}


def why_not_varied(version: ChallengeVersion) -> Problem | None:
    return why_not_varied_with(version.digest)


@lru_cache(maxsize=1024)
def why_not_varied_with(digest: str) -> Problem | None:
    return own_variants.why_not_varied(json.loads(document_with(digest)))


def made(wanted: Wanted) -> ChallengeVersion | None:
    """The variant, or the base where there can be none. None while it is not made yet."""
    if why_not_varied(wanted.base):
        return wanted.base
    row = Variant.objects.filter(**wanted._asdict()).first()
    if row is None:
        return None
    return versions().get(id=row.version_id) if row.version_id else wanted.base


def obtain(wanted: Wanted) -> ChallengeVersion | None:
    """As `made`, but it starts the making and waits a little. Ask again after None."""
    return made(wanted) or _make(wanted, queues.PRACTICE, WAIT_S)


def make_ahead(wanted: Iterable[Wanted]) -> None:
    """After the commit, and behind every student's runs. It returns at once."""
    thread = threading.Thread(target=_work, args=[list(wanted)], name="variants", daemon=True)
    transaction.on_commit(thread.start)


def _work(wanted: list[Wanted]) -> None:
    try:
        for each in wanted:
            if not made(each):
                _make(each, queues.BACKGROUND, None)
    except Exception:
        logger.exception("Variants are left to be made when they are opened")
    finally:
        connections.close_all()


def _make(wanted: Wanted, queue: str, wait_s: float | None) -> ChallengeVersion | None:
    key = (wanted.base.digest, wanted.series, wanted.number)
    seed = f"{wanted.series} {wanted.number}"
    call = partial(jobs.attempt, own_variants.own_variant, document_text(wanted.base), seed)
    with _lock:
        if key not in _making:
            _making[key] = pool.submit(call, person=_MAKER, queue=queue, may_refuse=False)
        making = _making[key]
    if not wait([making], wait_s).done:
        return None
    try:
        _store(wanted, making.result()[0])
    finally:
        with _lock:
            _making.pop(key, None)
    return made(wanted)


def _store(wanted: Wanted, variant_text: str) -> None:
    document = json.loads(variant_text)
    try:
        with transaction.atomic():
            version = publish_unlisted(document) if document else None
            Variant.objects.create(**wanted._asdict(), version=version)
    except IntegrityError:
        logger.info("Variant %s of %s was stored by someone else", wanted.number, wanted.base)
