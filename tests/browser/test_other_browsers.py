"""A student's lesson in the two engines that are not Chromium's."""

import pytest
from selenium.webdriver import Keys

from tests.browser.other_browsers import Visitor, firefox, webkit
from tests.support.lesson import seed_lesson
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.slow

NAME = "赵喆"
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
"""
# Blocks are measured again when a font comes, which would move them under the pointer.
FONTS_HAVE_COME = f"""
    const context = document.createElement("canvas").getContext("2d");
    context.font = `100px ${{getComputedStyle(document.body).fontFamily}}`;
    return Math.round(context.measureText("{NAME}").width) === 200 &&
        document.fonts.status === "loaded";
"""


def card_of(server, student):
    return server.python(f"""
        import json
        from accounts.cards import cards_of
        from accounts.models import User

        student = User.objects.get(id={student["id"]!r})
        [card] = cards_of([student]).values()
        print(json.dumps([student.enrolments.get().classroom.code, card.secret]))
    """)


@pytest.mark.parametrize("browser_in", [firefox, webkit])
def test_a_student_signs_in_builds_runs_and_submits(browser_in, server, tmp_path):
    lesson = seed_lesson(server, [NAME])
    code, secret = card_of(server, lesson["students"][0])
    with browser_in(tmp_path) as driver:
        try:
            take_the_lesson(Visitor(driver), server, code, secret)
        finally:
            driver.save_screenshot(tmp_path / "last.png")
    stored = server.python(f"""
        from challenges.models import Attempt
        print(Attempt.objects.filter(owner={lesson["students"][0]["id"]!r}).count())
    """)
    assert stored == 1


def opens_first_number(student):
    """A block that was just dropped may still be on its way, so a click can miss."""
    if not student.driver.find_elements("css selector", ".blocklyHtmlInput"):
        box = student.box(".blocklySvg > .blocklyWorkspace .blocklyInputField")
        student.drag((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    return student.driver.find_elements("css selector", ".blocklyHtmlInput")


def take_the_lesson(student, server, code, secret):
    driver = student.driver
    driver.get(f"{server.url}/sign-in/")
    student.find("input[name=code]").send_keys(code)
    student.click("main button", "Next")
    student.click("main a", NAME[1])
    student.find("input[name=secret]").send_keys(secret)
    student.click("main button", "Sign in")
    student.find(".who", NAME)
    assert driver.execute_script("return document.querySelector('#old-browser').offsetHeight") == 0
    student.click(f"main a[href*='{HAIRCUT}']")

    student.find("[data-action=run]")
    driver.execute_script(NOTE_ERRORS)
    student.find(".wb-host:not([aria-busy]) canvas")
    student.find(".wb-size dd", "7")
    student.until(lambda: driver.execute_script(FONTS_HAVE_COME), "the fonts")
    shelf = student.box(".blocklyFlyout .blocklyDraggable")
    start = student.box(".blocklySvg > .blocklyWorkspace .blocklyBlock > .blocklyPath")
    x, y = shelf["x"] + 8, shelf["y"] + 12
    below = (start["x"] + 8, start["bottom"] + 8)
    student.drag((x, y), (x + 20, y + 20), (x + 50, y + 50), (below[0] + 5, below[1]), below)
    student.find(".wb-size dd", "8")
    student.find(".wb-blocks-bar", "Saved")
    # As it comes, the block would turn the arm into the head.
    student.until(lambda: opens_first_number(student), "the number's editor")
    student.find(".blocklyHtmlInput").send_keys(Keys.END, Keys.BACKSPACE, "-50", Keys.ENTER)
    student.find(".blocklySvg > .blocklyWorkspace", "-50")

    student.click("[data-action=run]")
    student.find("[role=log]", "turned to")
    student.click(".wb-controls button", "Reset")
    student.find(".wb-state", "Ready")
    student.click("[data-action=test]")
    student.find(".wb-state", "Finished")
    score = student.find(".wb-parts div", "Score").find_element("tag name", "dd").text
    assert float(score) > 0
    student.click("[data-action=submit]")
    student.find("[aria-label='Best submitted']", score)
    assert driver.execute_script("return errors") == []

    driver.refresh()
    student.find(".wb-size dd", "8")
    student.find("[aria-label='Best submitted']", score)
    student.find(".wb-host:not([aria-busy]) canvas")

    # Blocks wait for this event to be measured again, and WebKit does not send it by itself.
    driver.execute_script("""
        document.fonts.addEventListener("loadingdone", () => { window.hasFontCome = true; });
        document.querySelector(".who").append("鼹");
    """)
    student.until(lambda: driver.execute_script("return window.hasFontCome"), "a font's event")
