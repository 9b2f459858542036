import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page
from tests.support.programs import HAIRCUT


@pytest.mark.slow
def test_a_class_sits_a_test(server, new_page):
    lesson = seed_lesson(server, ["Ada <b>Quill", "Bo Reed"])
    teacher, ada = (
        sign_in_page(without_3d(new_page(reduced_motion="reduce")), server, person)
        for person in [lesson["teacher"], lesson["students"][0]]
    )
    teacher.on("dialog", lambda dialog: dialog.accept())
    ada.allow_errors("403|409")
    teacher.goto(f"/classes/{lesson['id']}/groups/")
    teacher.get_by_role("link", name="New group").click()
    teacher.get_by_label("Name", exact=True).fill("Owls")
    teacher.get_by_label("Extra time in tests").fill("50")
    teacher.get_by_label("Ada <b>Quill").check()
    teacher.get_by_role("button", name="Save").click()
    expect(teacher.get_by_role("article", name="Owls")).to_contain_text("50% more time")

    teacher.goto(f"/classes/{lesson['id']}/tests/")
    teacher.get_by_role("link", name="New test").click()
    teacher.get_by_label("Give each student their own variant").uncheck()
    teacher.get_by_role("searchbox").fill("Neat Short")
    teacher.locator("#challenge-offers").get_by_text("Neat Short Haircut").click()
    teacher.get_by_label("Title").fill("Autumn test")
    teacher.locator("summary", has_text="Groups").click()
    teacher.get_by_role("button", name="Next: time and submissions").click()
    teacher.get_by_label("Minutes", exact=True).fill("20")
    teacher.get_by_label("Submissions for each challenge").fill("2")
    teacher.get_by_role("button", name="Save").click()
    adas_row = teacher.get_by_role("row", name="Ada")
    expect(adas_row).to_contain_text("30 min")

    bench = WorkbenchPage(ada).open(HAIRCUT)
    teacher.get_by_role("button", name="Start now").click()
    expect(ada.get_by_role("region", name="Up next")).to_contain_text("Autumn test")
    ada.get_by_role("link", name="Start", exact=True).click()
    clock = ada.get_by_role("timer")
    expect(clock).to_contain_text("29:")
    expect(adas_row).to_contain_text("Started")
    bench.button("Submit").dblclick()
    expect(ada.get_by_text("Submissions left: 1")).to_be_visible()
    expect(adas_row).to_contain_text("Submitted: 1")
    expect(bench.result).to_contain_text("Your teacher will release the marks")
    adas_row.get_by_role("button", name="Add time").click()
    expect(clock).to_contain_text("34:")
    expect(bench.button("Show me how")).to_have_count(0)
    assert "Owls" not in ada.content()

    with ada.expect_response(lambda answer: answer.request.method == "PUT"):
        bench.set_number(1, 17)
    teacher.get_by_role("button", name="End now").click()
    expect(ada.get_by_role("heading", name="Time is up")).to_be_visible()
    expect(adas_row).to_contain_text("Submitted: 2")
    ada.get_by_role("link", name="Back to my work").click()
    card = ada.get_by_role("article", name="Autumn test")
    expect(card).to_contain_text("Marks not released yet")
    teacher.get_by_role("button", name="Release the results").click()
    expect(card.get_by_role("img", name="of 3")).to_be_visible()
