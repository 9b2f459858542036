"""How far a JSON export raises the server's memory, while a slow reader downloads it.

python -m benchmarks.exports
"""

import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

STUDENTS = 35
MAX_GROWTH_MB = 40
# The reader takes nothing for this long, in which a server might buffer the whole file.
READER_PAUSE_S = 3
# Name, attempts, and megabytes of one student's history.
CASES = [("class", 14_000, 0), ("class", 140_000, 0), ("student", 0, 17)]

# The tests' helpers have no annotations.
lessons, people, servers = (
    import_module(f"tests.support.{name}") for name in ("lesson", "people", "server")
)

FILL = """
    import json
    from django.utils.timezone import now
    from challenges.catalogue.documents import document_text
    from challenges.models import Attempt, Workspace
    from challenges.replays.jobs import summary
    from classrooms.models import Assignment
    from tests.support.programs import REFERENCE, wait

    assignment = Assignment.objects.get(id={assignment})
    version, context = assignment.items.get().version, assignment.context_key
    students = [row.student for row in assignment.classroom.enrolments.order_by("id")]
    program = json.dumps(dict(nodes=REFERENCE["nodes"] + [wait(n) for n in range(20)]))
    scored = dict(status="scored", result=summary(document_text(version), program))
    for first in range(0, {attempts}, 1000):
        Attempt.objects.bulk_create(
            Attempt(
                owner=students[n % len(students)], version=version, context=context,
                program_text=program, submitted_at=now(), queued_at=now(), **scored,
            )
            for n in range(first, first + 1000)
        )

    stack = dict(type="wait")
    for n in range(40):
        stack = dict(type="wait", id=f"{{n:020}}", fields=dict(MS=n), next=dict(block=stack))
    blocks = json.dumps(dict(format=1, stacks=[stack] * 120), separators=(",", ":"))
    workspace = Workspace.objects.create(
        owner=students[0], challenge=version.challenge, context=context, saved_at=now()
    )
    for _ in range(round({history_mb}e6 / len(blocks))):
        workspace.copies.create(kind="history", blocks_text=blocks, saved_at=now())
"""


@contextmanager
def resident_sizes(pid: int) -> Iterator[list[float]]:
    """In megabytes, every 10 ms."""
    process, is_over = psutil.Process(pid), threading.Event()
    sizes = [process.memory_info().rss / 1e6]

    def watch() -> None:
        while not is_over.wait(0.01):
            sizes.append(process.memory_info().rss / 1e6)

    threading.Thread(target=watch).start()
    try:
        yield sizes
    finally:
        is_over.set()


def measure(server: Any, whose: str, attempts: int, history_mb: int) -> float:
    lesson = lessons.seed_lesson(server, [f"Student {n}" for n in range(STUDENTS)])
    sizes = {"attempts": attempts, "history_mb": history_mb}
    server.python(FILL.format(assignment=lesson["assignment"], **sizes))
    teacher = people.signed_in_client(server, lesson["teacher"])
    place = "settings" if whose == "class" else f"students/{lesson['students'][0]['tile']}"
    address = f"/classes/{lesson['id']}/{place}/export/"
    # Uncompressed, which leaves the most to buffer.
    plain = {"Accept-Encoding": "identity"}
    cpu_before = sum(psutil.Process(server.popen.pid).cpu_times()[:2])
    with (
        resident_sizes(server.popen.pid) as memory,
        teacher.stream("GET", address, headers=plain, timeout=None) as response,
    ):
        time.sleep(READER_PAUSE_S)
        size = sum(map(len, response.raise_for_status().iter_bytes()))
    cpu = sum(psutil.Process(server.popen.pid).cpu_times()[:2]) - cpu_before
    print(
        f"A {whose} with {attempts:,} attempts and {history_mb} MB of history: "
        f"a file of {size / 1e6:.0f} MB in {cpu:.1f} s of CPU, "
        f"memory from {memory[0]:.0f} to {max(memory):.0f} MB (target: +{MAX_GROWTH_MB})",
        flush=True,
    )
    return max(memory) - memory[0]


def main() -> None:
    growths = []
    for case in CASES:
        with tempfile.TemporaryDirectory() as folder, servers.Server(Path(folder)) as server:
            growths.append(measure(server, *case))
    sys.exit(max(growths) > MAX_GROWTH_MB)


if __name__ == "__main__":
    main()
