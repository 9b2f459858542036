import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_studio import StudioPage
from tests.browser.workbench_page import WorkbenchPage
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow


def set_field(bench, block, field, value):
    bench.blocks.nth(block).locator("> .blocklyInputField").nth(field).click()
    bench.page.locator(".blocklyHtmlInput").fill(str(value))
    bench.page.keyboard.press("Enter")


def drag_from_toolbox(bench, label, onto):
    source = bench.page.locator(".blocklyFlyout .blocklyDraggable", has_text=label).bounding_box()
    above = bench.blocks.nth(onto).locator("> .blocklyPath").first.bounding_box()
    mouse = bench.page.mouse
    mouse.move(source["x"] + 8, source["y"] + 12)
    mouse.down()
    # In from the side: passing down the stack would open a gap in it on the way.
    x, y = above["x"] + 8, above["y"] + above["height"] + 8
    mouse.move(x + 250, y, steps=3)
    mouse.move(x, y, steps=3)
    mouse.up()


def add_move(bench, *point):
    for axis, value in zip("xyz", point, strict=True):
        bench.page.get_by_label(f"{axis} in metres").fill(str(value))
    bench.press("Add as a block")


def test_a_student_meets_an_overload_and_flies_lower(new_page):
    page = new_page(reduced_motion="reduce")
    bench = WorkbenchPage(page).open("keep-it-low")
    tensions, things = page.locator(".cords-tensions dd"), page.get_by_role("list", name="Things")
    expect(tensions).to_have_text(["10 N5%"] * 4)
    bench.press("Test", then="Refused")
    expect(bench.log).to_contain_text(re.compile(r"Block \d+ was refused.*cord A"))
    expect(tensions).to_have_text(["200 N100%", "97 N49%", "97 N49%", "200 N100%"])
    expect(things).to_contain_text("in the gripper")
    bench.press("Heatmap")
    expect(page.get_by_role("list", name="Key to the floor")).to_be_visible()

    for block in (3, 4):
        set_field(bench, block, 2, 0.9)
    bench.press("Test", then="Finished")
    expect(things).to_contain_text("In place")
    bench.press("Submit")
    expect(bench.best).to_contain_text("100.0")


def test_a_teacher_furnishes_a_room_and_publishes_it(server, new_page):
    page = sign_in_page(new_page(reduced_motion="reduce"), server, seed_class(server)["teacher"])
    studio = StudioPage(page)
    page.goto("/studio/")
    studio.press("The four-cord gripper")
    studio.press("Duck")
    studio.button("Duck 3 at x 0.5, y 0.5").press("ArrowRight")
    studio.button("Duck 3 at x 0.6, y 0.5").drag_to(studio.button("Teddy 1 at x 1, y 1"))
    expect(page.get_by_text("Thing 3 overlaps another")).to_be_visible()
    studio.press("Undo")
    expect(studio.button("Duck 3 at x 0.6, y 0.5")).to_be_visible()

    page.get_by_label("An empty grip costs points").check()
    page.get_by_label("Points for each").fill("35")
    page.keyboard.press("Enter")

    studio.step("Reference")
    expect(studio.button("Run")).to_be_enabled()
    page.get_by_text("Try a pose").click()
    add_move(studio, 0.6, 0.5, 0.5)
    drag_from_toolbox(studio, "grip", onto=1)
    add_move(studio, 2, 0.5, 0.5)
    drag_from_toolbox(studio, "release", onto=3)
    studio.press("Use this result as the target")
    studio.expect_status("Target", "Reference cost: 5")

    studio.step("World")
    expect(studio.button("Place 3 at x 2, y 0.5")).to_be_visible()
    studio.press("See it in 3D")
    expect(page.get_by_role("img", name="An untidy room")).to_be_visible()
    studio.step("Starter")
    studio.press("Begin from the reference")
    studio.set_number(3, 1)
    studio.step("Words")
    for label, text in {"Title": "One Duck", "Brief": "Move it.", "Hint 1": "Further."}.items():
        studio.fill(label, text)
    studio.step("Publish")
    studio.press("Publish this challenge")
    page.get_by_role("link", name="Play").click()

    bench = WorkbenchPage(page)
    expect(page.locator(".cords-readings")).to_contain_text("0 · each costs 35")
    set_field(bench, 1, 0, 1.5)
    bench.press("Test", then="Finished")
    expect(page.locator(".cords-readings")).to_contain_text("1 · each costs 35")
    expect(bench.log).to_contain_text("That costs 35 points.")
    bench.press("Why?")
    expect(page.get_by_role("dialog")).to_contain_text("nothing up: 1. Here each one costs 35")
