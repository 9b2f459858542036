"""The workbench's Python face."""

from playwright.sync_api import expect

from tests.browser.blocks_page import BlocksPage

TEXT = (
    """(box) => [...box.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\\n")"""
)


class PythonPage(BlocksPage):
    def __init__(self, page):
        super().__init__(page)
        self.code = page.get_by_role("textbox", name="Your program in Python")
        self.lines = page.locator(".cm-line")
        self.trouble = page.locator(".py-trouble")
        self.help = page.locator(".py-cursor-help")
        self.suggestions = page.get_by_role("listbox", name="Suggestions").get_by_role("option")
        self.saving = page.get_by_role("status", name="Saving")

    def face(self, name):
        return self.page.get_by_role("radio", name=name, exact=True)

    def show(self, name):
        self.face(name).click()
        if name == "Blocks":
            expect(self.code).to_be_hidden()
        else:
            expect(self.code).to_be_visible()
            expect(self.code).not_to_have_attribute("aria-readonly", "true")
        return self

    def write(self, text):
        """Replaces all the text, as pasting would."""
        expect(self.code).not_to_have_attribute("aria-readonly", "true")
        self.code.press("Control+a")
        self.page.keyboard.insert_text(text)

    def reads(self, text):
        expect(self.lines).to_have_text(text.split("\n"))
        assert self.code.evaluate(TEXT) == text
