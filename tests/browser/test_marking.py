"""A class marked by keyboard, through a cut network, to its printed reports."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page


def hand_in(server, lesson, student, in_python=False):
    server.python(f"""
        from accounts.models import User
        from challenges.catalogue.documents import loaded
        from classrooms.models import Assignment
        from simulator import faces_of
        from tests.support.assignments import hand_in
        from tests.support.programs import REFERENCE

        assignment = Assignment.objects.get(id={lesson["assignment"]})
        text = faces_of(REFERENCE, loaded(assignment.items.get().version).vocabulary)["python"]
        program = dict(python=text) if {in_python} else REFERENCE
        hand_in(assignment, User.objects.get(id={student["id"]!r}), program)
        print("null")
    """)


def save_along_the_way(server, lesson, student):
    server.python(f"""
        import json
        from datetime import timedelta
        from challenges.models import Attempt, Workspace
        from tests.privacy.world import blocks

        attempt = Attempt.objects.get(owner={student["id"]!r})
        saved = dict(saved_at=attempt.submitted_at - timedelta(minutes=5), block_count=1)
        place = dict(context={lesson["context"]!r}, challenge=attempt.version.challenge)
        workspace = Workspace.objects.create(owner=attempt.owner, **place, **saved)
        workspace.copies.create(kind="history", blocks_text=json.dumps(blocks()), **saved)
        print("null")
    """)


def press_keys(page, keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.mark.slow
def test_a_class_is_marked_released_and_reported(server, new_page):
    lesson = seed_lesson(server, ["Ada Quill", "Bo Reed", "Cy Stone"])
    first, second, _absent = lesson["students"]
    hand_in(server, lesson, first)
    hand_in(server, lesson, second, in_python=True)
    save_along_the_way(server, lesson, first)
    teacher, ada = (
        sign_in_page(without_3d(new_page(reduced_motion="reduce")), server, person)
        for person in (lesson["teacher"], first)
    )
    teacher.allow_errors("ERR_INTERNET_DISCONNECTED")
    teacher.on("dialog", lambda dialog: dialog.accept())
    ada.goto("/my/")
    teacher.goto(f"/classes/{lesson['id']}/feedback/")
    teacher.get_by_role("link", name="Rubric").click()
    teacher.get_by_role("button", name="Save").click()
    expect(teacher.get_by_text("To mark: 2")).to_be_visible()
    teacher.get_by_role("link", name="Mark the work").click()

    expect(teacher.get_by_role("slider")).to_be_visible()
    press_keys(teacher, "d")
    expect(teacher.locator(".pinned")).to_contain_text("250")
    press_keys(teacher, "a")
    expect(teacher.locator(".pinned")).to_contain_text("Wrist")
    teacher.locator(".pinned .blocklyBlock .blocklyBlock").first.click(position={"x": 8, "y": 16})
    expect(teacher.get_by_label("Comment on: Block 1")).to_be_visible()
    press_keys(teacher, "234sc")
    teacher.keyboard.type("Why this angle?\n")
    expect(teacher.get_by_text("rubric 75.0 × 40% = 90.0")).to_be_visible()
    teacher.get_by_role("button", name="Keep for reuse").click()
    expect(teacher.locator(".has-remark")).to_have_count(1)
    press_keys(teacher, "n")

    expect(teacher.get_by_role("list", name="Python")).to_be_visible()
    expect(teacher.get_by_role("slider")).to_be_visible()
    teacher.context.set_offline(True)
    press_keys(teacher, [*"444ssscwhy", "ArrowDown", "Enter", "Enter", *"cHalf"])
    expect(teacher.get_by_text("Your marking is kept in this browser.")).to_be_visible()
    expect(teacher.get_by_role("button", name="Release marks")).to_be_disabled()
    address = teacher.url
    teacher.goto("about:blank")
    teacher.context.set_offline(False)
    teacher.goto(address)
    expect(teacher.get_by_label("Comment on the whole work")).to_have_value("Half")
    expect(teacher.get_by_role("button", name="Line 3")).to_be_visible()
    expect(teacher.get_by_text("rubric 100.0 × 40% = 100.0")).to_be_visible()
    press_keys(teacher, "n")
    expect(teacher.get_by_text("To mark: 0")).to_be_visible()

    expect(ada.get_by_text("Why this angle?")).to_have_count(0)
    teacher.get_by_role("button", name="Release marks").click()
    expect(teacher.get_by_text("2 students can now see your feedback.")).to_be_visible()
    news = ada.get_by_role("region", name="Feedback")
    expect(news).to_contain_text("Block 2 Why this angle?")
    expect(ada.get_by_role("article", name="First cuts")).to_contain_text("90.0")
    news.get_by_role("link").click()
    expect(ada.locator(".has-remark")).to_have_count(1)
    hand_in(server, lesson, first)
    teacher.reload()
    expect(teacher.get_by_text("To mark: 1")).to_be_visible()

    teacher.goto(f"/classes/{lesson['id']}/reports/")
    teacher.get_by_role("link", name="Ada Quill").click()
    teacher.get_by_label("Your comment").fill("学" * 600)
    teacher.get_by_role("button", name="Save, next student").click()
    teacher.get_by_label("Language of the report").select_option("es")
    teacher.get_by_role("button", name="Save", exact=True).click()
    expect(teacher.locator(".report")).to_have_attribute("lang", "es")
    teacher.goto(f"/classes/{lesson['id']}/reports/all/")
    expect(teacher.get_by_role("button", name="Print")).to_be_enabled()
    widths = teacher.locator(".report img").evaluate_all("all => all.map(one => one.naturalWidth)")
    assert [width > 0 for width in widths] == [True, True]
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format=paper))) == 3
