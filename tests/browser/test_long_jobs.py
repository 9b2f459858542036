"""A class that is too large to export or delete inside a request, on a real server."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.audit import OUT_OF_REACH
from tests.support.people import seed_class, sign_in_page

FILL = """
    from uuid import uuid4
    from challenges.catalogue.entries import find_version
    from challenges.models import Attempt
    from classrooms.models import Classroom
    from tests.support.assignments import hand_in, make_assignment
    from tests.support.programs import HAIRCUT, REFERENCE

    room, version = Classroom.objects.get(id={id}), find_version(HAIRCUT)
    tasks = [make_assignment(room, [version], f"Lesson {{n + 1}}") for n in range(50)]
    students = [row.student for row in room.enrolments.all()]
    done = hand_in(tasks[0], students[0], REFERENCE)
    sample = Attempt.objects.values().get(id=done.id)
    Attempt.objects.bulk_create(
        Attempt(**sample | dict(id=uuid4(), owner_id=student.id, context=task.context_key))
        for task in tasks for student in students
    )
"""


@pytest.mark.slow
def test_a_large_class_is_paged_exported_and_deleted(page, server):
    room = seed_class(server, [f"Student {n:02}" for n in range(45)])
    server.python(FILL.format(id=room["id"]))
    sign_in_page(page, server, room["teacher"]).goto(f"/classes/{room['id']}/gradebook/")
    page.get_by_role("link", name="41–45").click()
    expect(page.locator("tbody tr")).to_have_count(5)
    page.get_by_role("link", name="1–17").click()
    expect(page.get_by_role("link", name="Lesson 1", exact=True)).to_be_visible()
    expect(page.locator("tbody tr")).to_have_count(5)
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate(OUT_OF_REACH) == []

    page.goto(f"/classes/{room['id']}/settings/delete/")
    page.get_by_role("button", name="Download first").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download", exact=True).click()
    assert len(json.loads(download.value.path().read_bytes())["attempts"]) == 45 * 50 + 1

    page.goto(f"/classes/{room['id']}/settings/delete/")
    page.get_by_label("Type the class's name to confirm").fill("7B")
    page.keyboard.press("Enter")
    expect(page.get_by_role("progressbar", name="Deleting 7B")).to_be_visible()
    expect(page.get_by_role("link", name="7B")).to_have_count(0)
    expect(page.get_by_text("Deleted “7B”.")).to_be_visible(timeout=120_000)
