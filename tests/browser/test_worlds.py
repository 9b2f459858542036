"""The strip of worlds, as a student and a teacher meet it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow

FLAG = "stop-at-the-flag"


def world(page, number):
    worlds = page.get_by_role("group", name="Worlds")
    return worlds.get_by_role("button", name=re.compile(rf"^World {number}\b"))


def assert_watching(page, number):
    expect(world(page, number)).to_have_attribute("aria-pressed", "true")


def description(page):
    return page.locator(".scene-description")


def test_a_student_tests_picks_submits_and_opens_a_hidden_world(new_page):
    page = new_page(viewport={"width": 1366, "height": 768})
    bench = WorkbenchPage(page).open(FLAG)
    world(page, 4).click()
    expect(page.get_by_text("This world is hidden.")).to_be_visible()
    assert_watching(page, 1)

    bench.press("Test", then="Finished")
    expect(bench.result).to_contain_text("Worlds passed: 1 of 3")
    expect(bench.result).to_contain_text("World 1: passed")
    expect(bench.result).to_contain_text("Submit also tries 4 hidden worlds.")
    expect(world(page, 4)).to_have_accessible_name("World 4, hidden")

    bench.press("Watch world 2")
    assert_watching(page, 2)
    expect(bench.result).to_contain_text("World 2: not passed")
    expect(description(page)).to_contain_text("has 173.0 to go")

    bench.press("Watch all")
    together = page.get_by_role("dialog", name="All worlds together")
    expect(together.get_by_role("button", name="World 1 passed")).to_be_visible()
    together.get_by_role("button", name="World 3").click()
    assert_watching(page, 3)
    expect(bench.result).to_contain_text("World 3: not passed")
    expect(description(page)).to_contain_text("has 0.0 to go")

    bench.press("Submit")
    expect(bench.result).to_contain_text("Worlds passed: 1 of 7")
    expect(bench.result).to_contain_text("For a full mark, use a while loop")
    expect(world(page, 5)).to_have_accessible_name("World 5, hidden, not passed")
    world(page, 4).press("Enter")
    assert_watching(page, 4)
    expect(bench.result).to_contain_text("World 4: not passed")
    bench.press("Reset")
    expect(description(page)).to_contain_text("has 285.0 to go")


def test_the_world_and_its_run_outlast_the_socket(page):
    sockets = []

    def connect(socket):
        if sockets:
            return socket.close()
        sockets.append(socket)
        return socket.connect_to_server()

    page.route_web_socket("**/ws/**", connect)
    bench = WorkbenchPage(page).open(FLAG)
    world(page, 2).click()
    assert_watching(page, 2)
    bench.press("Run", then="Running")
    bench.press("Pause", then="Paused")
    with page.expect_request(lambda request: '"restore"' in (request.post_data or "")):
        sockets[0].close()
    bench.press("Resume", then="Finished")
    assert_watching(page, 2)
    expect(bench.result).to_contain_text("World 2: not passed")


def test_a_phone_keeps_its_room_and_one_world_has_no_strip(new_page):
    page = new_page(has_touch=True, is_mobile=True)
    bench = WorkbenchPage(page).open(FLAG)
    bench.press("Test", then="Finished")
    page.set_viewport_size({"width": 360, "height": 640})
    world(page, 2).tap()
    assert_watching(page, 2)
    bench.open()
    expect(page.get_by_role("group", name="Worlds")).to_have_count(0)
