"""Any other version's are drawn when it is published, or failing that when first asked for."""

import logging
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial

from django.db import DatabaseError, connections, transaction

from challenges.attempts.judging import start_in_worker
from challenges.catalogue.documents import document_text
from challenges.catalogue.entries import versions
from challenges.models import Challenge, ChallengeVersion, Pictures
from challenges.pictures.shipped import Moment, is_drawn, shipped_picture
from challenges.replays import jobs, pool
from common import queues

PROGRAMS: dict[Moment, str | None] = {"start": '{"nodes": []}', "goal": None}

logger = logging.getLogger(__name__)


def is_worth_storing(version: ChallengeVersion) -> bool:
    """No list shows a sealed one: it is a round's, a student's variant or a project."""
    return version.challenge.listing != Challenge.Listing.SEALED and not is_drawn(version.digest)


def picture_of(version: ChallengeVersion, moment: Moment) -> str:
    if is_drawn(version.digest):
        return shipped_picture(version.digest, moment)
    if not is_worth_storing(version):
        return _drawn_now(document_text(version), moment)
    if stored := Pictures.objects.filter(version=version).values_list(moment, flat=True).first():
        return str(stored)
    both = {each: _drawn_now(document_text(version), each) for each in PROGRAMS}
    _store(version.id, both)
    return both[moment]


@lru_cache(maxsize=256)
def _drawn_now(document: str, moment: Moment) -> str:
    call = partial(jobs.picture, document, PROGRAMS[moment])
    # An <img> cannot try again, and each picture is drawn only once.
    return pool.submit(call, person="pictures", queue=queues.PRACTICE, may_refuse=False).result()


def draw_in_background(version_id: int) -> None:
    """A thread waits for them, since the worker that asks has scores to get on with."""
    if version := versions().filter(id=version_id).first():
        begun = {
            moment: start_in_worker(
                partial(jobs.picture, document_text(version), program),
                queues.BACKGROUND,
                "pictures ahead",
            )
            for moment, program in PROGRAMS.items()
        }
        threading.Thread(target=_store_when_drawn, args=[version_id, begun], daemon=True).start()


def _store_when_drawn(version_id: int, begun: dict[Moment, Future[str]]) -> None:
    try:
        _store(version_id, {moment: drawing.result() for moment, drawing in begun.items()})
    except Exception as error:
        logger.warning("Version %s is left to be drawn when asked for: %r", version_id, error)
    finally:
        connections.close_all()


def _store(version_id: int, both: dict[Moment, str]) -> None:
    pictures = Pictures(version_id=version_id, start=both["start"], goal=both["goal"])
    # The version may be gone by now, or a backup being restored.
    with suppress(DatabaseError), transaction.atomic():
        Pictures.objects.bulk_create([pictures], ignore_conflicts=True)
