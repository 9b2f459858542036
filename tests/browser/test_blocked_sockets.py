"""A whole school behind a proxy that blocks websockets."""

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import RoundPage, without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.slow


@pytest.fixture
def blocked_page(new_page):
    def make():
        page = without_3d(new_page(reduced_motion="reduce"))
        page.context.route_web_socket("**/ws/**", lambda socket: socket.close())
        return page

    return make


def test_a_lesson_stays_current(server, blocked_page):
    lesson = seed_lesson(server, ["Ada Quill"])
    teacher, ada = (
        sign_in_page(blocked_page(), server, person)
        for person in [lesson["teacher"], *lesson["students"]]
    )
    teacher.goto(f"/classes/{lesson['id']}/wall/")
    tile = teacher.get_by_role("button", name="Ada Quill")
    expect(tile).to_contain_text("Away")

    bench = WorkbenchPage(ada)
    ada.goto(f"/assignments/{lesson['assignment']}/{HAIRCUT}/")
    expect(tile).to_contain_text("Neat Short Haircut")
    expect(tile).not_to_contain_text("Away")
    bench.press("Raise hand")
    expect(tile).to_contain_text("Hand up")

    tile.click()
    close_up = teacher.get_by_role("dialog")
    expect(ada.get_by_text("Your teacher is watching")).to_be_visible()
    bench.press("Test", then="Finished")
    outcome = close_up.locator(".close-up-outcome")
    expect(outcome).to_contain_text("90.1")
    expect(tile.locator("img")).to_have_count(1)

    with teacher.context.expect_page() as opened:
        close_up.get_by_role("link", name="Show on the projector").click()
    projector = opened.value
    expect(projector.locator(".close-up-outcome")).to_contain_text("90.1")
    bench.set_number(1, 17)
    for screen in (close_up, projector):
        expect(screen.get_by_role("region", name="Blocks").first).to_contain_text("17")
    bench.press("Test")
    expect(outcome).not_to_contain_text("90.1")
    projector.close()

    close_up.get_by_label("Leave a comment").fill("Try less")
    close_up.get_by_role("button", name="Send").click()
    expect(ada.get_by_text("Try less")).to_be_visible()
    close_up.get_by_role("button", name="Close").click()
    teacher.get_by_role("button", name="Eyes on me").click()
    expect(ada.get_by_role("dialog", name="Eyes on me")).to_be_visible()

    teacher.allow_errors("Failed to load resource")
    lost = teacher.get_by_text("Connection lost")
    expect(lost).to_be_hidden()
    teacher.context.set_offline(True)
    expect(lost).to_be_visible()
    teacher.context.set_offline(False)
    expect(lost).to_be_hidden()
    server.python(f"Classroom.objects.get(id={lesson['id']}).teachers.clear()")
    expect(teacher.get_by_text("You can no longer see this class")).to_be_visible()


def test_a_round_s_lobby_stays_current(blocked_page):
    host, ada = RoundPage(blocked_page()), RoundPage(blocked_page())
    ada.page.allow_errors("Failed to load resource")
    ada.join(host.host("Host", HAIRCUT), "Ada")
    host.players.get_by_role("button").click()
    host.press("Remove from the round")
    host.page.get_by_role("dialog").locator(".danger").click()
    expect(ada.page.get_by_text("The host removed you")).to_be_visible()
    expect(host.players).to_have_count(0)
