"""Times a class signing in together: `python -m benchmarks.sign_in`."""

import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

STUDENTS = 35
# The slowest student's whole way in, when the class is spread over ten seconds.
TARGET_S = 2.0

SEED = f"""
    import json
    from classrooms.classes.students import NewStudent, add_students
    from classrooms.models import Classroom

    classroom = Classroom.objects.create(name="Sample class")
    rows = add_students(classroom, [NewStudent(f"Student{{n}} S") for n in range({STUDENTS})])
    print(json.dumps([[classroom.code, row.id, row.student.card.secret] for row in rows]))
"""


def sign_in(client: httpx.Client, card: list[str], start_at: float) -> float:
    """Seconds for every page from the class code to the student's home, with no time to type."""
    code, enrolment, secret = card

    def send_form(path: str, **fields: str) -> httpx.Response:
        client.get(path).raise_for_status()
        return client.post(path, data=fields, headers={"X-CSRFToken": client.cookies["csrftoken"]})

    time.sleep(max(0, start_at - time.monotonic()))
    send_form("/sign-in/", code=code).raise_for_status()
    home = send_form(f"/sign-in/{code}/{enrolment}/", secret=secret).raise_for_status()
    if not re.search(r"Signed in as.*Student", home.text):
        raise RuntimeError("A student did not get in.")
    return time.monotonic() - start_at


def measure(url: str, cards: list[list[str]], spread_s: float) -> list[float]:
    clients = [
        httpx.Client(base_url=url, timeout=60, trust_env=False, follow_redirects=True)
        for _ in cards
    ]
    first = time.monotonic() + 0.5
    starts = [first + spread_s * index / len(cards) for index in range(len(cards))]
    with ThreadPoolExecutor(len(cards)) as students:
        return list(students.map(sign_in, clients, cards, starts))


def main() -> int:
    # By name, since the tests' helpers have no annotations for mypy to check against.
    server_class = import_module("tests.support.server").Server
    with TemporaryDirectory() as folder, server_class(Path(folder)) as server:
        cards = server.python(SEED)
        measure(server.url, cards[:1], 0)
        process = psutil.Process(server.popen.pid)
        before = sum(process.cpu_times()[:2])
        spread = measure(server.url, cards, 10)
        cpu_s = sum(process.cpu_times()[:2]) - before
        at_once = measure(server.url, cards, 0)
    for label, times in (("over 10 s", spread), ("all at once", at_once)):
        median = statistics.median(times)
        print(f"{STUDENTS} students {label}: median {median:.2f} s, slowest {max(times):.2f} s")
    print(f"Server CPU for the first: {cpu_s:.2f} s. Load average: {psutil.getloadavg()[0]:.1f}")
    return int(max(spread) > TARGET_S)


if __name__ == "__main__":
    sys.exit(main())
