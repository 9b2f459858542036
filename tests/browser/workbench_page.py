"""The workbench as a student meets it: by the names on the screen."""

from playwright.sync_api import expect


class WorkbenchPage:
    def __init__(self, page):
        self.page = page
        self.result = page.get_by_role("region", name="Result", exact=True)
        self.best = page.get_by_role("region", name="Best submitted")
        self.connection = page.get_by_role("status", name="Connection")
        self.announcement = page.get_by_role("status", name="Latest result")
        self.log = page.get_by_role("log")
        self.timeline = page.get_by_role("slider", name="Timeline")
        self.state = page.locator(".wb-state")
        self.block_count = page.locator(".wb-size dd").first
        self.blocks = page.locator(".blocklySvg > .blocklyWorkspace .blocklyBlock")

    def open(self, slug="neat-short-haircut"):
        self.page.goto(f"/challenges/{slug}/")
        expect(self.button("Run")).to_be_enabled()
        expect(self.page.locator(".wb-host[aria-busy]")).to_have_count(0)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name, then=None):
        self.button(name).click()
        if then:
            expect(self.state).to_have_text(then)

    def drag_from_toolbox(self, onto=None):
        """Drags the toolbox's first block under block `onto` (0: the start), or leaves it loose."""
        source = self.page.locator(".blocklyFlyout .blocklyDraggable").first.bounding_box()
        if onto is None:
            area = self.page.locator(".wb-blocks").bounding_box()
            x, y = area["x"] + area["width"] / 2, area["y"] + area["height"] - 70
        else:
            above = self.blocks.nth(onto).locator("> .blocklyPath").first.bounding_box()
            x, y = above["x"] + 8, above["y"] + above["height"] + 8
        self.page.mouse.move(source["x"] + 8, source["y"] + 12)
        self.page.mouse.down()
        self.page.mouse.move(source["x"] + 60, source["y"] + 12, steps=3)
        self.page.mouse.move(x, y, steps=4)
        self.page.mouse.up()

    def set_number(self, block, value):
        self.blocks.nth(block).locator("> .blocklyInputField").first.click()
        self.page.locator(".blocklyHtmlInput").fill(str(value))
        self.page.keyboard.press("Enter")
