"""A lesson and a round with no pointer, and a phone's menu and on-screen keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import PHONE, serious_faults
from tests.browser.round_page import RoundPage, without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow

HAS_FOCUS = "target => target === document.activeElement"


class Typist(RoundPage):
    """Reaches everything by pressing keys: nothing is clicked, filled or focused for them."""

    def keys(self, *names):
        for name in names:
            self.page.keyboard.press(name)

    def reach(self, target, key="Tab", arrived=HAS_FOCUS):
        expect(target).to_be_visible()
        element = target.element_handle()
        for _ in range(80):
            if element.evaluate(arrived):
                return
            self.keys(key)
        pytest.fail(f"{key} never reaches {target}")

    def press(self, name, key="Tab"):
        expect(self.button(name)).to_be_enabled()
        self.reach(self.button(name), key)
        self.keys("Enter")

    def follow(self, name):
        self.reach(self.page.get_by_role("link", name=name, exact=True).first)
        with self.page.expect_navigation():
            self.keys("Enter")

    def type(self, label, text):
        self.reach(self.page.get_by_label(label))
        self.keys("Control+a")
        self.page.keyboard.type(text)

    def answer(self, label, text):
        self.type(label, text)
        with self.page.expect_navigation():
            self.keys("Enter")

    def go_to_block(self, place):
        inside = "area => area.contains(document.activeElement)"
        self.reach(self.page.locator(".blocklySvg"), arrived=inside)
        self.reach(self.blocks.nth(place).locator("> .blocklyPath").first, "ArrowDown")

    def set_number(self, place, value):
        self.reach(self.blocks.nth(place).locator("> .blocklyInputField").first, "ArrowRight")
        self.keys("Enter")
        expect(self.page.locator(".blocklyHtmlInput")).to_be_focused()
        self.page.keyboard.type(str(value))
        self.keys("Enter")

    def passes_axe(self):
        assert serious_faults(self.page) == []


def prepare_lesson(teacher):
    """Returns the class code and the student's secret."""
    teacher.page.goto("/classes/")
    teacher.follow(re.compile("^7B"))
    teacher.follow("Import")
    teacher.type("Paste the names", "Ada Quill")
    teacher.press("Preview")
    expect(teacher.button("Add 1 student")).to_be_visible()
    teacher.passes_axe()
    teacher.press("Add 1 student")
    expect(teacher.page.locator(".login-card")).to_be_visible()
    code, _, secret = teacher.page.locator(".login-card dd").all_inner_texts()[1:]
    teacher.follow("Assignments")
    teacher.follow("New assignment")
    teacher.type("Find a challenge", "first snip")
    teacher.reach(teacher.page.locator(".offer"))
    teacher.keys("Space")
    teacher.reach(teacher.page.get_by_label("Title", exact=True))
    teacher.keys("Control+a")
    teacher.page.keyboard.type("Lesson")
    with teacher.page.expect_navigation():
        teacher.press("Assign")
    teacher.follow("Live wall")
    return code, secret


def solve_challenge(ada, code, secret):
    ada.page.goto("/sign-in/")
    ada.answer("Class code", code)
    ada.follow(re.compile("^Ada"))
    ada.answer("Your secret", secret)
    ada.follow("Start")
    ada.wait_to_play()
    ada.go_to_block(1)
    ada.keys("t", "Enter", "Enter")
    expect(ada.block_count).to_have_text(re.compile("^2"))
    ada.set_number(2, 20)
    ada.keys("f")
    expect(ada.announcement).to_contain_text("core")
    ada.keys("Shift+U")
    expect(ada.page.get_by_role("navigation", name="Assignment")).to_contain_text("Best mark")
    ada.passes_axe()


def look_after_class(teacher, ada):
    ada.press("Raise hand")
    tile = teacher.page.locator(".wall-tile", has_text="Ada")
    expect(tile).to_contain_text("Hand up")
    teacher.reach(tile)
    teacher.keys("Enter")
    expect(teacher.page.get_by_role("dialog")).to_contain_text("Ada Quill")
    teacher.passes_axe()
    teacher.keys("Escape")
    expect(tile).to_be_focused()
    teacher.press("Eyes on me", "Shift+Tab")
    expect(ada.page.get_by_role("dialog", name="Eyes on me")).to_be_visible()
    ada.passes_axe()
    teacher.press("Back to work")
    teacher.follow("Gradebook")
    teacher.follow("Export grades")
    teacher.reach(teacher.page.get_by_role("link", name="Download CSV"))
    with teacher.page.expect_download() as download:
        teacher.keys("Enter")
    assert "Ada Quill" in download.value.path().read_text()


def play_round(host, ada):
    host.follow("Host")
    host.type("Time to play", "10")
    host.press("Open the lobby")
    code = host.page.locator(".round-code").text_content()
    ada.follow("Join a round")
    ada.answer("Type the code", code)
    ada.press("Join as Ada Quill")
    expect(host.players).to_have_count(1)
    host.press("Start")
    ada.press("Submit")
    expect(host.page.get_by_text("1 of 1 ha")).to_be_visible()
    host.end_early()
    expect(ada.page.get_by_text("Your place: 1 of 1")).to_be_visible()


def test_a_lesson_a_challenge_and_a_round_by_keyboard_alone(server, new_page):
    teacher, ada = (Typist(without_3d(new_page(reduced_motion="reduce"))) for _ in range(2))
    sign_in_page(teacher.page, server, seed_class(server)["teacher"])
    solve_challenge(ada, *prepare_lesson(teacher))
    look_after_class(teacher, ada)
    play_round(teacher, ada)


def test_a_phone_has_a_menu_and_its_keyboard_leaves_a_field_open(new_page):
    phone = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
    page = without_3d(new_page(**phone, reduced_motion="reduce"))
    bench = WorkbenchPage(page).open()
    assert page.locator(".site-bar").bounding_box()["height"] < 50
    number = bench.blocks.nth(5).locator("> .blocklyInputField").first
    number.tap()
    field = page.locator(".blocklyHtmlInput")
    page.keyboard.type("1")
    page.set_viewport_size(PHONE | {"height": 480})
    expect(field).to_be_in_viewport(ratio=1)
    expect(field).to_be_focused()
    page.keyboard.type("2\n")
    expect(number).to_have_text("12")

    labs = page.get_by_role("link", name="Labs", exact=True)
    expect(labs).to_be_hidden()
    bench.button("Menu").tap()
    labs.tap()
    expect(page).to_have_url("/labs/")
