import pytest
from playwright.sync_api import expect

from tests.browser.phones import SETTLED, is_in_reach
from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow

LAPTOP = {"width": 1366, "height": 768}


def box(page, selector):
    page.evaluate(SETTLED)
    return page.locator(selector).first.bounding_box()


def scene_share(page):
    scene = box(page, ".wb-scene canvas")
    return scene["width"] * scene["height"] / (LAPTOP["width"] * LAPTOP["height"])


def middle_of(divider):
    at = divider.bounding_box()
    return at["x"] + at["width"] / 2, at["y"] + at["height"] / 2


@pytest.mark.parametrize("slug", ["keep-it-low", "tiptoe", "stop-at-the-flag", "special-delivery"])
def test_every_rig_has_a_third_of_a_laptop(new_page, slug):
    page = new_page(viewport=LAPTOP)
    WorkbenchPage(page).open(slug)
    assert scene_share(page) >= 1 / 3


def test_panes_resize_and_the_scene_fills_the_screen(new_page):
    page = new_page(viewport=LAPTOP, has_touch=True, reduced_motion="reduce")
    bench = WorkbenchPage(page).open()
    assert scene_share(page) >= 1 / 3
    program, score, log = page.get_by_role("separator").all()
    usual = box(page, ".wb-blocks")["width"]

    x, y = middle_of(program)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 120, y)
    page.mouse.up()
    assert box(page, ".wb-blocks")["width"] == pytest.approx(usual + 120, abs=2)

    before = box(page, ".wb-inspector")["width"]
    x, y = middle_of(score)
    touch = page.context.new_cdp_session(page)
    for kind, points in [("Start", [x - 15]), ("Move", [x - 75]), ("End", [])]:
        fingers = [{"x": at, "y": y} for at in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    assert box(page, ".wb-inspector")["width"] == pytest.approx(before + 60, abs=2)

    log.press("End")
    log.press("ArrowDown")
    expect(log).to_have_attribute("aria-valuenow", "48")
    bench.open()
    expect(log).to_have_attribute("aria-valuenow", "48")
    assert box(page, ".wb-blocks")["width"] == pytest.approx(usual + 120, abs=2)
    program.press("Enter")
    assert box(page, ".wb-blocks")["width"] == usual

    bench.press("Full screen")
    page.wait_for_function("() => document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")
    expect(bench.result).to_be_visible()

    page.evaluate("delete Element.prototype.requestFullscreen")
    bench.press("Full screen")
    assert scene_share(page) > 0.8
    expect(bench.result).to_be_hidden()
    bench.press("Test", then="Finished")
    assert is_in_reach(bench.announcement)

    page.keyboard.press("Escape")
    expect(bench.result).to_be_visible()
