"""A teacher makes a challenge of several worlds on each rig, and a student solves it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.python_page import PythonPage
from tests.browser.round_page import without_3d
from tests.browser.test_studio import StudioPage
from tests.browser.test_worlds import world
from tests.support.people import seed_class, sign_in_page
from tests.support.worlds import BY_WEIGHT

pytestmark = pytest.mark.slow


class WorldsStudio(StudioPage, PythonPage):
    def begin(self, rig, *groups):
        self.page.goto("/studio/")
        self.page.locator(f"button[name=rig][value={rig}]").click()
        self.step("Rules")
        for group in groups:
            self.page.get_by_role("checkbox", name=re.compile(f"^{group} ")).check()
        self.page.get_by_label("A full mark needs: Sensors").check()
        self.step("World")

    def tab(self, number):
        return self.page.get_by_role("button", name=re.compile(rf"^World {number}\b"))

    def add(self, how, number):
        self.press(how)
        expect(self.tab(number)).to_have_attribute("aria-pressed", "true")

    def hide(self):
        self.page.get_by_label("Hidden from students").check()

    def set_reference(self, text):
        self.step("Reference")
        self.show("Python").write(text)
        with self.page.expect_response(
            lambda answer: answer.url.endswith("/target") and answer.request.post_data
        ):
            self.press("Use this result as the target")


def arm(studio):
    studio.begin("arm", "Sensors")
    studio.fill("Shoulder: Start", 85)
    studio.fill("Wrist: Start", -95)
    studio.press("Open the order form")
    studio.fill("Name of a new entry", "swing")
    studio.press("Add the entry")
    studio.fill("swing", -10)
    for number, swing in [(2, 15), (3, 45)]:
        studio.add("Add a copy", number)
        studio.fill("swing", swing)
    studio.hide()
    reference = 'set_joint("baseYaw", order("swing"))\n'
    studio.set_reference(reference)
    return reference, 'set_joint("baseYaw", -30)\n'


def cords(studio):
    studio.begin("cords", "Sensors", "If")
    studio.set_reference(BY_WEIGHT)
    studio.step("World")
    studio.add("Add a varied world", 2)
    studio.add("Add a varied world", 3)
    studio.hide()
    studio.press("Use its results as the targets")
    studio.expect_status("Checks on the worlds", "passes in every world")
    return BY_WEIGHT, "move_to(1, 1, 0.5)\n"


def walker(studio):
    studio.begin("walker", "Sensors", "While")
    studio.page.get_by_label("Goal").select_option("walk")
    studio.page.get_by_label("The beast must stop at the flag").check()
    studio.add("Add a copy", 2)
    studio.fill("Flag at", 150)
    studio.add("Add a varied world", 3)
    studio.hide()
    studio.set_reference("turn_crank(360)\n")
    studio.expect_status("Target", "The target is not ready")
    studio.step("World")
    expect(studio.tab(1)).to_contain_text("Fails")
    studio.press("Use its results as the targets")
    studio.expect_status("Checks on the worlds", "set by hand")
    reference = "while flag_distance() > 0:\n    turn_crank(30)\n"
    studio.set_reference(reference)
    return reference, "turn_crank(90)\n"


@pytest.mark.parametrize("make", [arm, cords, walker])
def test_a_teacher_makes_several_worlds_and_a_student_passes_them(server, new_page, make):
    seeded = seed_class(server, ["Sample Student"])
    laptop = {"reduced_motion": "reduce", "viewport": {"width": 1366, "height": 768}}
    page = sign_in_page(without_3d(new_page(**laptop)), server, seeded["teacher"])
    studio = WorldsStudio(page)
    reference, starter = make(studio)
    studio.step("Reference")
    studio.expect_status("Target", "The target is set")
    studio.step("World")
    for number in (1, 2, 3):
        expect(studio.tab(number)).to_contain_text("Passes")

    studio.step("Starter")
    studio.show("Python").write(starter)
    studio.step("Words")
    for label in ("Title", "Brief", "Hint 1"):
        studio.fill(label, "Look first")
    studio.step("Publish")
    studio.press("Publish this challenge")
    expect(page.get_by_role("link", name="Play")).to_be_visible()
    page.goto(f"/classes/{seeded['id']}/assignments/new/")
    page.locator(".offer", has_text="Look first").click()
    studio.press("Assign")
    expect(page).not_to_have_url(re.compile("/new/"))
    page.close()

    page = sign_in_page(without_3d(new_page(**laptop)), server, seeded["students"][0])
    page.goto("/my/")
    page.get_by_role("link", name="Start", exact=True).click()
    bench = PythonPage(page)
    bench.reads(starter)
    expect(world(page, 3)).to_have_accessible_name("World 3, hidden")
    bench.write(reference)
    bench.press("Submit")
    expect(bench.result).to_contain_text("Worlds passed: 3 of 3")
    expect(bench.best).to_contain_text("100.0")
