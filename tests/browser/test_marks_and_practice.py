"""A teacher sets variants; a student is told her mark, gets stuck, and is offered practice."""

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow
LAPTOP = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}


def test_a_mark_on_a_variant_and_then_easier_practice(server, new_page):
    room = seed_class(server, ["Ada", "Bo"])
    teacher = sign_in_page(new_page(**LAPTOP), server, room["teacher"])
    teacher.goto(f"/classes/{room['id']}/assignments/new/")
    for title in ("Two Horns", "Tiptoe"):
        teacher.locator(".offer", has_text=title).click()
    warning = teacher.get_by_text("“Tiptoe” cannot be varied")
    expect(warning).to_be_hidden()
    teacher.get_by_label("Give each student their own variant").check()
    expect(warning).to_be_visible()
    teacher.get_by_role("button", name="Assign", exact=True).click()
    expect(teacher.locator(".step strong")).to_have_text(["1. Two Horns", "2. Tiptoe"])
    teacher.close()

    page = sign_in_page(without_3d(new_page(**LAPTOP)), server, room["students"][0])
    page.goto("/my/")
    page.get_by_role("link", name="Start", exact=True).click()
    bench, trail = WorkbenchPage(page), page.get_by_role("navigation", name="Assignment")
    expect(trail).to_contain_text("Your own variant")
    for _ in range(3):
        with page.expect_response("**/practice/next"):
            bench.press("Submit")
    expect(bench.result).to_contain_text("No mark yet. This does no better than the program")
    expect(bench.result).to_contain_text("try an easier one on “Sequence” first")

    slug = page.evaluate(
        "JSON.parse(document.getElementById('workbench-setup').text).challenge.slug"
    )
    angle = server.python(f"""
        from challenges.catalogue.documents import loaded
        from challenges.catalogue.entries import find_version
        print(loaded(find_version({slug!r})).reference["nodes"][1]["angleDeg"])
    """)
    bench.set_number(2, angle)
    bench.press("Submit")
    expect(bench.result).to_contain_text("Mark: 100.0. You did the whole job.")
    expect(bench.best).to_contain_text("Mark 100.0")
    expect(trail).to_contain_text("Best mark: 100.0 ✓ Passed")
    page.goto("/my/")
    expect(page.get_by_role("region", name="Practice for you")).to_contain_text("Sequence")
