"""A large class's export, written ahead of its download."""

import gzip
from base64 import b64decode, b64encode
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from django.db import connections, transaction
from django.utils import translation

from accounts.models import User
from classrooms.classes import records
from classrooms.jobs.running import add_job
from classrooms.jobs.steps import Step
from classrooms.models import Classroom, Job
from common.json_download import PIECE_BYTES, as_bytes
from common.json_stream import json_pieces

# An export of up to this many records takes less time than waiting for a job would.
SMALL_EXPORT = 2000


@transaction.atomic
def start_exporting(classroom: Classroom, teacher: User) -> Job | None:
    """None if the class is small enough to download at once."""
    size = sum(count for _label, count in records.class_contents(classroom))
    if size <= SMALL_EXPORT:
        return None
    earlier = teacher.jobs.filter(kind=Job.Kind.EXPORT_CLASS, subject=classroom.id)
    earlier.exclude(state=Job.State.UNFINISHED).delete()
    return add_job(Job.Kind.EXPORT_CLASS, classroom.id, classroom.name, teacher, size)


def forget_exports_of(class_id: int) -> None:
    Job.objects.filter(kind=Job.Kind.EXPORT_CLASS, subject=class_id).delete()


def gzipped_pieces(job: Job) -> Iterator[bytes]:
    pieces = job.pieces.order_by("id").values_list("packed", flat=True)
    return map(b64decode, pieces.iterator(4))


def export_steps(job: Job) -> Generator[Step, None, None]:
    """After a restart it begins again."""
    yield Step(partial(_begin, job), 0)
    pieces = _packed_pieces(job)
    # On a connection of its own: SQLite lets none write while it is part-way through a read.
    with ThreadPoolExecutor(1, "export") as reader:
        try:
            while piece := reader.submit(lambda: next(pieces, None)).result():
                packed, count = piece
                yield Step(partial(job.pieces.create, packed=packed), count)
        finally:
            reader.submit(pieces.close)
            reader.submit(connections.close_all)


def _begin(job: Job) -> None:
    job.pieces.all().delete()
    Job.objects.filter(id=job.id).update(done=0)


def _packed_pieces(job: Job) -> Generator[tuple[str, int], None, None]:
    """Each with how many records were begun in it."""
    text, count = bytearray(), 0

    def counted(rows: Iterator[Any]) -> Iterator[Any]:
        nonlocal count
        for row in rows:
            count += 1
            yield row

    with translation.override(job.language):
        document = records.stream_class(Classroom.objects.get(id=job.subject))
        for key, value in document.items():
            document[key] = counted(value) if isinstance(value, Iterator) else value
        for piece in json_pieces(document):
            text += as_bytes(piece)
            if len(text) >= PIECE_BYTES:
                yield _packed(text), count
                text, count = bytearray(), 0
    yield _packed(text), count


def _packed(text: bytearray) -> str:
    return b64encode(gzip.compress(text, compresslevel=3)).decode()
