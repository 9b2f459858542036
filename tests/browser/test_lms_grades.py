"""From a student's launch to the independent LMS's gradebook, through a hang and a crash."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage
from tests.services.lms import INSTRUCTOR, Lms
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.slow


@pytest.fixture
def server(own_server):
    yield own_server
    assert "Traceback" not in own_server.output(), own_server.output()


@pytest.fixture
def lms(server):
    with Lms() as running:
        running.tool_url = server.url
        server.manage("lti", "add", *running.add_arguments())
        yield running


def test_a_score_and_an_override_reach_the_lms(server, lms, new_page):
    course = lms.add_course()
    rosa, ada = course.add("Rosa Rivera", INSTRUCTOR), course.add("Ada Lovelace")
    course.add("Bo Chen")
    link = lms.add_link(course, "Haircut", {"rigroom_challenges": HAIRCUT}, {"scoreMaximum": 20})

    def points():
        return [score.get("scoreGiven") for score in course.scores.get(link.line_item, [])]

    student, teacher = new_page(), new_page()
    student.allow_errors(f"left our origin: {lms.url}")
    student.goto(lms.login_url(ada, course, link))
    bench = WorkbenchPage(student)
    expect(bench.button("Run")).to_be_enabled()
    # One step further than the starter goes.
    bench.set_number(7, 45)
    bench.press("Submit")
    [earned] = wait_until(points, "the first grade")

    teacher.goto(lms.login_url(rosa, course, link))
    teacher.get_by_role("link", name="Gradebook", exact=True).click()
    expect(teacher.get_by_role("row", name="Bo Chen")).to_be_visible()
    cell = teacher.get_by_role("row", name="Ada Lovelace").get_by_role("link")
    expect(cell).to_contain_text(f"{earned * 5:.1f}")
    book = teacher.url

    # The LMS takes the next score and hangs. Scoring does not wait behind it.
    is_hanging, may_answer = threading.Event(), threading.Event()

    def hang(method, path):
        if path.endswith("/scores"):
            is_hanging.set()
            may_answer.wait(120)
            return 503, {}, ""

    lms.fault = hang
    cell.click()
    teacher.get_by_label("Grade", exact=True).select_option("Set a grade myself")
    teacher.get_by_label("My grade").fill("62.5")
    teacher.get_by_role("button", name="Save", exact=True).click()
    wait_until(is_hanging.is_set, "the override to be sent")
    bench.set_number(1, 17)
    with student.expect_response(re.compile("/attempts")) as submitted:
        bench.press("Submit")
    attempt = f"/api/v1/attempts/{submitted.value.json()['id']}"
    wait_until(lambda: student.request.get(attempt).json()["status"] == "scored", "the score")
    student.close()

    teacher.goto("about:blank")
    server.kill()
    may_answer.set()
    # What a minute would do to the dead server's lease.
    server.python("""
        from django.utils import timezone
        from lti.models import Exchange
        assert Exchange.objects.exclude(holder=None).update(held_until=timezone.now())
    """)
    server.start()
    wait_until(lambda: "not reached" in teacher.request.get(book).text(), "the warning")
    teacher.goto(book)
    teacher.get_by_role("link", name="See why").click()
    grades = teacher.locator("#lms-grades")
    expect(grades).to_contain_text(re.compile("not answering.*Not arrived: 1.*Ada Lovelace", re.S))
    with teacher.expect_navigation():
        teacher.get_by_role("button", name="Try again now").click()
    lms.fault = lambda method, path: None
    expect(grades).to_contain_text("Arrived: 1", timeout=60_000)
    assert points() == [earned, 12.5]
