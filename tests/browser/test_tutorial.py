"""The tutorial, followed to the letter: each action is taken from the words on the screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage


class Pupil:
    def __init__(self, page):
        self.page, self.bench = page, WorkbenchPage(page)
        self.card = page.get_by_role("region", name="Tutorial")

    def read(self, number, pattern):
        expect(self.card).to_contain_text(f"Step {number} of")
        expect(self.card).to_contain_text(re.compile(pattern))
        return re.search(pattern, self.card.inner_text())

    def named_button(self, number):
        """The button that this step says to press, which must be ringed and uncovered."""
        button = self.bench.button(self.read(number, "Press “(.+?)”")[1])
        expect(button).to_have_css("box-shadow", re.compile(r"0px 0px 0px 2px.*0px 0px 0px"))
        box, card = button.bounding_box(), self.card.bounding_box()
        assert box["y"] + box["height"] <= card["y"]
        return button


def test_a_newcomer_follows_the_tutorial_to_three_stars(new_page):
    page = new_page(reduced_motion="reduce")
    pupil = Pupil(page)
    bench = pupil.bench
    page.goto("/")
    page.get_by_role("link", name="Start here").click()

    pupil.named_button(1).click()
    pupil.named_button(2).click()
    pupil.read(3, "Drag a block from the toolbox and snap it under the last one")
    bench.drag_from_toolbox(onto=1)
    angle = pupil.read(4, r"Click the number on the last block, type (\d+) and press Enter")[1]
    bench.set_number(2, 5)
    bench.press("Test", then="Finished")
    pupil.read(4, "Click the number")
    bench.set_number(2, angle)
    pupil.named_button(5).click()
    word = pupil.read(6, "Click the word “(.+?)” on the first block and press Delete")[1]
    bench.blocks.nth(2).get_by_text(word, exact=True).first.click(force=True)
    page.keyboard.press("Delete")
    pupil.read(6, "That block was needed! Press Undo")
    bench.press("Undo")
    # Any angle that cuts the spikes will do.
    bench.set_number(2, int(angle) + 1)
    bench.blocks.nth(1).get_by_text(word, exact=True).first.click(force=True)
    page.keyboard.press("Delete")
    pupil.named_button(7).click()
    expect(pupil.card).to_contain_text("Well done!")
    expect(bench.best.get_by_role("img", name=re.compile("^3 "))).to_be_visible()
    following = pupil.card.get_by_role("link", name="Next challenge")
    expect(following).to_have_attribute("href", re.compile("/challenges/(?!first-snip)[a-z-]+/$"))
    bench.press("Finish")
    expect(pupil.card).to_have_count(0)

    bench.press("Tutorial")
    pupil.named_button(1).click()
    pupil.read(2, "Show the goal")


@pytest.mark.slow
def test_a_block_is_added_by_keyboard_on_a_narrow_screen_after_a_reload(new_page):
    page = new_page(reduced_motion="reduce", viewport={"width": 700, "height": 800})
    pupil = Pupil(page)

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    def go(key, target):
        for _ in range(40):
            if target.evaluate("target => target === document.activeElement"):
                return
            keys(key)
        pytest.fail(f"{key} never reaches {target}")

    def tab_to_the_blocks():
        for _ in range(40):
            keys("Tab")
            if page.evaluate("!!document.activeElement.closest('.blocklySvg')"):
                return
        pytest.fail("Tab never reaches the blocks")

    first = pupil.bench.blocks.nth(1).locator("> .blocklyPath").first
    pupil.bench.open("first-snip")
    pupil.named_button(1).press("Enter")
    pupil.read(2, "Run")
    pupil.bench.open("first-snip")
    pupil.named_button(2).press("Enter")
    pupil.read(3, "Tab to the blocks and go to the last one with ↓. Press T, then Enter twice")
    tab_to_the_blocks()
    go("ArrowDown", first)
    keys("t", "Enter", "Enter")
    pupil.read(4, "Tab to the blocks. Go down with ↓, to the number with →, and press Enter")


@pytest.mark.slow
def test_elsewhere_it_is_only_offered_and_a_skip_is_remembered_for_that_person(new_page):
    page = new_page(reduced_motion="reduce")
    pupil = Pupil(page)
    pupil.bench.open("two-horns")
    expect(pupil.bench.button("Show me how")).to_be_visible()
    expect(pupil.card).to_have_count(0)
    pupil.bench.press("Show me how")
    expect(pupil.card).to_contain_text("Step 1 of 4")
    pupil.bench.press("Skip the tutorial")

    pupil.bench.open("first-snip")
    expect(pupil.bench.button("Tutorial")).to_be_visible()
    expect(pupil.card).to_have_count(0)

    page.context.clear_cookies()
    pupil.bench.open("first-snip")
    expect(pupil.card).to_contain_text("Step 1 of 7")
