"""A page reads the attempts of what it shows, and no others."""

import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from challenges.models import Attempt
from classrooms import paging
from classrooms.classes.students import NewStudent, add_students, leave_class
from classrooms.gradebook import grades
from classrooms.practice import evidence
from tests.support.assignments import hand_in, make_assignment
from tests.support.programs import REFERENCE


@pytest.fixture
def large(lesson, haircut):
    """90 students, each with one attempt in each of 21 assignments."""
    add_students(lesson.classroom, [NewStudent(f"Student {n:02}") for n in range(87)])
    for number in range(2, 22):
        make_assignment(lesson.classroom, [haircut], f"Lesson {number}")
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    sample = Attempt.objects.values().get()
    Attempt.objects.all().delete()
    places = list(lesson.classroom.enrolments.all())
    Attempt.objects.bulk_create(
        Attempt(**sample | {"id": uuid4(), "owner_id": row.student_id, "context": task.context_key})
        for task in lesson.classroom.assignments.all()
        for row in places
    )
    return lesson


def cells_of(page):
    return re.findall(r'class="cell" href="[^"]*/(\d+)/(\d+)/"', page.text)


def test_large_classes_are_read_a_page_at_a_time(large, monkeypatch):
    read = []
    for module in (grades, evidence):
        # Each attempt's time is converted once.
        convert = module.moment_of
        monkeypatch.setattr(module, "moment_of", lambda at, f=convert: read.append(at) or f(at))

    def attempts_read(address):
        read.clear()
        assert large.client.get(f"/classes/{large.classroom.id}/{address}").status_code == 200
        return len(read)

    assert attempts_read("gradebook/") == 40 * 10
    assert attempts_read("gradebook/?students=3") == 10 * 10
    assert attempts_read("assignments/") == 90 * 7
    assert attempts_read("concepts/") == 40 * 21
    assert attempts_read("reports/all/") == 40 * (21 + 6)

    leave_class(large.enrolments["Bo"])
    pages = [
        large.client.get(large.book, {"students": row, "assignments": column})
        for row in (1, 2, "last")
        for column in (1, 2)
    ]
    cells = [cell for page in pages for cell in cells_of(page)]
    assert len(cells) == len(set(cells)) == 90 * 21
    assert "Passed on this page: 40 of 40" in pages[0].text
    assert 'href="?students=1&amp;assignments=2">12–21<' in pages[0].text
    assert "Passed on this page: 9 of 9" in pages[-1].text
    assert ["Have left the class" in page.text for page in pages[::2]] == [False, False, True]
    assert "Submitted: 89 of 89 · Passed: 89" in large.client.get(large.assignments).text
    results = large.client.get(large.results, {"students": 3}).text
    assert "89/89" in results
    assert re.findall(r"Student (\d+)</a>", results) == [str(n) for n in range(78, 87)]


def test_the_gradebook_opens_at_the_work_that_opened_last(lesson, haircut, monkeypatch):
    monkeypatch.setattr(paging, "MOST_ASSIGNMENTS", 4)
    now = timezone.now()
    lesson.change(opens_at=now - timedelta(days=9))
    for day in range(-5, 6):
        opens_at = now + timedelta(days=day, hours=-1)
        make_assignment(lesson.classroom, [haircut], f"Day {day}", opens_at=opens_at)
    page = lesson.client.get(lesson.book).text
    assert re.findall(r">Day (-?\d)<", page) == ["-2", "-1", "0", "1"]
    assert "Passed: 0 of 3" in page
    for nonsense in ("0", "99", "x", "\x00", "²"):
        asked = {"students": nonsense, "assignments": nonsense}
        assert len(cells_of(lesson.client.get(lesson.book, asked))) == 12


def test_an_ordinary_class_has_no_pages(lesson):
    assert "pager" not in lesson.client.get(lesson.book).text
