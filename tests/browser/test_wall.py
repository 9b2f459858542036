import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page
from tests.support.programs import HAIRCUT


@pytest.mark.slow
def test_a_teacher_helps_a_student_and_pauses_the_class(server, new_page):
    lesson = seed_lesson(server, ["Ada <b>Quill", "Bo Reed"])
    teacher, ada, bo = (
        sign_in_page(new_page(reduced_motion="reduce"), server, person)
        for person in [lesson["teacher"], *lesson["students"]]
    )
    teacher.goto(f"/classes/{lesson['id']}/wall/")
    tile = teacher.get_by_role("button", name="Ada <b>Quill")
    expect(tile).to_contain_text("Away")

    bench = WorkbenchPage(ada)
    ada.goto(f"/assignments/{lesson['assignment']}/{HAIRCUT}/")
    bench.press("Test", then="Finished")
    bench.press("Raise hand")
    expect(tile).to_contain_text("Neat Short Haircut")
    expect(tile).to_contain_text("Hand up")
    expect(tile.locator("img")).not_to_have_js_property("naturalWidth", 0)
    expect(teacher.locator("canvas")).to_have_count(0)

    tile.click()
    close_up = teacher.get_by_role("dialog")
    expect(ada.get_by_text("Your teacher is watching")).to_be_visible()
    bench.set_number(1, 17)
    expect(close_up.get_by_role("region", name="Blocks").first).to_contain_text("17")
    close_up.get_by_label("Leave a comment").fill("Try <i>less</i>, Ada")
    close_up.get_by_role("button", name="Send").click()
    expect(ada.get_by_text("Try <i>less</i>, Ada")).to_be_visible()
    bench.press("Got it")
    expect(close_up.locator(".wall-comment small")).to_contain_text("· Read")
    close_up.get_by_role("button", name="Lower hand").click()
    expect(bench.button("Raise hand")).to_be_visible()

    with teacher.context.expect_page() as opened:
        close_up.get_by_role("link", name="Show on the projector").click()
    projector = opened.value
    expect(projector.get_by_role("region", name="Blocks").first).to_contain_text("17")
    for name in ("Ada", "Quill", "Sample Teacher"):
        assert name not in projector.content()
    projector.close()
    close_up.get_by_role("button", name="Close").click()
    expect(ada.get_by_text("Your teacher is watching")).to_be_hidden()

    # The pause comes while a number is half typed.
    bench.blocks.nth(1).locator("> .blocklyInputField").first.click()
    ada.locator(".blocklyHtmlInput").fill("23")
    teacher.get_by_role("button", name="Eyes on me").click()
    bo.goto("/my/")
    covers = [page.get_by_role("dialog", name="Eyes on me") for page in (ada, bo)]
    for cover in covers:
        expect(cover).to_be_visible()
    bo.goto(f"/challenges/{HAIRCUT}/")
    expect(covers[1]).to_be_visible()
    for key in ("Escape", "Escape", "f"):
        bo.keyboard.press(key)
    expect(covers[1]).to_be_visible()
    teacher.reload()
    teacher.get_by_role("button", name="Back to work").click()
    for cover in covers:
        expect(cover).to_be_hidden()
    expect(bench.blocks.nth(1)).to_contain_text("23")
    expect(bench.button("Run")).to_be_enabled()
