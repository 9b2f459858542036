"""From students' runs and hints to the teacher's Today, Concepts and projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page, signed_in_client
from tests.support.programs import HAIRCUT, INTO_THE_HEAD


@pytest.mark.slow
def test_a_teacher_finds_who_is_stuck_and_on_what(server, new_page):
    lesson = seed_lesson(server, ["Ada Quill", "Bo Reed", "Cy Marsh"])
    ada, bo, _cy = lesson["students"]
    student = sign_in_page(new_page(reduced_motion="reduce"), server, ada)
    without_3d(student)
    student.goto(f"/assignments/{lesson['assignment']}/{HAIRCUT}/")
    student.get_by_role("button", name="Hints", exact=True).click()
    with student.expect_response("**/opened-hints"):
        student.get_by_role("button", name="Show hint 1").click()
    student.close()

    teacher = sign_in_page(
        new_page(viewport={"width": 390, "height": 844}), server, lesson["teacher"]
    )
    signed = {"nodes": [node | {"comment": "by Bo Reed"} for node in INTO_THE_HEAD["nodes"]]}
    with signed_in_client(server, bo).socket(lesson["bench"]) as bench:
        for _ in range(3):
            bench.send("test", program=signed)
        for _ in range(60):
            teacher.goto(f"/classes/{lesson['id']}/concepts/")
            if teacher.get_by_text("1 student ·").count():
                break
            teacher.wait_for_timeout(500)
        teacher.goto("/classes/today/")
        needs = teacher.get_by_role("region", name="Who needs help")
        expect(needs.get_by_role("listitem")).to_contain_text(["3 refusals in a row"])

    teacher.get_by_role("link", name="7B").click()
    expect(teacher.get_by_role("link", name="Concepts")).to_be_hidden()
    teacher.get_by_text("All pages").click()
    teacher.get_by_role("link", name="Concepts").click()
    teacher.get_by_role("row", name="Ada Quill").get_by_role("link", name="1 hint").first.click()
    expect(teacher.get_by_role("cell", name="Hint 1")).to_be_visible()
    teacher.get_by_role("link", name="Back to the grid").click()
    teacher.get_by_role("link", name="Project an example").click()
    teacher.get_by_text("Show the answer").click()
    expect(teacher.get_by_role("article")).to_contain_text("Look at line")
    assert "Reed" not in teacher.content()
