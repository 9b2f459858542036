"""The block editor of a challenge with categories. A block is found by its kind, as `while`."""

from playwright.sync_api import expect

from tests.browser.phones import SETTLED
from tests.browser.workbench_page import WorkbenchPage

PUBLISH = """
import simulator
from challenges.catalogue.entries import publish
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Challenge

document = shipped_document("stop-at-the-flag")
document |= {{"slug": {slug!r}, "starter": {starter!r}}}
document["blocks"] += {groups!r}
challenge, is_new = Challenge.objects.get_or_create(slug={slug!r})
if is_new:
    publish(challenge, simulator.with_reference(document, document["reference"]))
"""
OUTLINE = "> .blocklyPath"
# Of a block, that is its outline or the field that fills it.
HAS_FOCUS = """target => {
    const focused = document.activeElement;
    return target === focused || (target === focused.parentNode && focused.matches(
        target.matches(".slot") ? "*" : ".blocklyPath"));
}"""


def publish_flag(server, *groups, starter=None):
    """Stop at the Flag, with more of the language open and another starter. Gives its slug."""
    slug = "-".join(["flag", *groups, *(starter or [])])
    server.python(PUBLISH.format(slug=slug, groups=list(groups), starter=starter))
    return slug


class BlocksPage(WorkbenchPage):
    def __init__(self, page):
        super().__init__(page)
        self.canvas = page.locator(".editor .blocklySvg > .blocklyWorkspace")
        self.shelf = page.locator(".editor .blocklyFlyout")
        self.categories = page.locator(".editor").get_by_role("treeitem")
        self.start = self.canvas.locator(".blocklyBlock.start")
        self.notes = self.canvas.locator(".block-note")

    def block(self, kind, nth=0):
        return self.canvas.locator(f'[data-kind="{kind}"]').nth(nth)

    def slot(self, block, nth=0):
        """One of the block's own slots that are typed into, counted from the left."""
        slots = block.locator("> .slot").all()
        return sorted(slots, key=lambda slot: slot.bounding_box()["x"])[nth]

    def take(self, category, kind, nth=0):
        """Opens a category, and gives one of its blocks to drop."""
        self.categories.filter(has_text=category).click()
        offered = self._offered(kind, nth)
        expect(offered).to_be_visible()
        return offered

    def drop_under(self, dragged, above):
        box = _outline(above)
        self._drag(dragged, box["x"], box["y"] + box["height"])

    def drop_inside(self, dragged, holder):
        """Into an empty body."""
        box = _outline(holder)
        self._drag(dragged, box["x"] + 10, box["y"] + box["height"] - 30)

    def drop_in_gap(self, dragged, block, nth=0):
        """Into one of the block's empty holes, such as a condition."""
        box = block.locator("> .blocklyOutlinePath").nth(nth).bounding_box()
        self._drag(dragged, box["x"], box["y"])

    def drop_in_slot(self, dragged, block, nth=0):
        box = _outline(self.slot(block, nth))
        self._drag(dragged, box["x"], box["y"])

    def type_in(self, block, text, nth=0):
        self.slot(block, nth).click()
        self.page.locator(".blocklyHtmlInput").fill(str(text))
        self.page.keyboard.press("Enter")

    def tap(self, category, kind, nth=0):
        before = self.canvas.locator(f'[data-kind="{kind}"]').count()
        box = _outline(self.take(category, kind, nth))
        self.page.touchscreen.tap(box["x"] + 8, box["y"] + min(box["height"] / 2, 13))
        expect(self.canvas.locator(f'[data-kind="{kind}"].is-selected')).to_have_count(1)
        expect(self.canvas.locator(f'[data-kind="{kind}"]')).to_have_count(before + 1)

    def press_until(self, target, key):
        for _ in range(30):
            if target.evaluate(HAS_FOCUS):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never reaches {target}")

    def add_by_keys(self, category, kind, nth=0):
        """Puts a block where Blockly first offers to, which is by the block that has the focus."""
        keys = self.page.keyboard
        keys.press("t")
        for _ in self.categories.all():
            keys.press("ArrowLeft")
        self.press_until(self.categories.filter(has_text=category), "ArrowRight")
        keys.press("ArrowDown")
        self.press_until(self._offered(kind, nth), "ArrowRight")
        # Blockly moves the focus a frame after it picks a block up, and after it puts one down.
        for _ in range(2):
            keys.press("Enter")
            self.page.evaluate(SETTLED)

    def type_by_keys(self, block, text):
        self.press_until(self.slot(block), "ArrowRight")
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".blocklyHtmlInput")).to_be_focused()
        self.page.keyboard.type(f"{text}\n")

    def _offered(self, kind, nth):
        return self.shelf.locator(f'.blocklyBlockCanvas > [data-kind="{kind}"]').nth(nth)

    def _drag(self, dragged, left, top):
        """Brings the block's top left corner to this point."""
        box, mouse = _outline(dragged), self.page.mouse
        grip_x, grip_y = 5, min(box["height"] / 2, 13)
        mouse.move(box["x"] + grip_x, box["y"] + grip_y)
        mouse.down()
        mouse.move(box["x"] + grip_x, box["y"] + grip_y + 30, steps=3)
        mouse.move(left + grip_x, top + grip_y, steps=4)
        mouse.up()


def _outline(block):
    return block.locator(OUTLINE).first.bounding_box()
