"""A round as its host and players meet it: by the names on the screen."""

from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage


def without_3d(page):
    """Several scenes drawn in software would starve a round's clock, and play needs none."""
    page.add_init_script("""{
        const open = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
            return kind.startsWith("webgl") ? null : open.call(this, kind, options);
        };
    }""")
    page.allow_errors("WebGL")
    return page


class RoundPage(WorkbenchPage):
    def __init__(self, page):
        super().__init__(page)
        self.clock = page.get_by_role("timer", name="Time left")
        self.players = page.get_by_role("list", name="Players").get_by_role("listitem")
        self.podium = page.get_by_role("list", name="Podium").get_by_role("listitem")
        self.standings = page.get_by_role("table", name="Standings").get_by_role("rowheader")

    def host(self, nickname, challenge):
        """Opens a lobby as a guest, and returns its code."""
        self.page.goto("/")
        self.page.get_by_role("link", name="Host", exact=True).click()
        self.page.get_by_label("Your nickname").fill(nickname)
        self.page.get_by_label("Challenge", exact=True).select_option(challenge)
        self.page.get_by_label("Time to play").select_option("10")
        self.press("Open the lobby")
        return self.page.locator(".round-code").text_content()

    def enter_code(self, code):
        self.page.goto("/rounds/")
        self.page.get_by_label("Type the code").fill(code)
        self.press("Go")

    def join(self, code, nickname):
        self.enter_code(code)
        self.page.get_by_label("Pick a nickname").fill(nickname)
        self.press("Join")

    def wait_to_play(self):
        expect(self.button("Submit")).to_be_enabled()

    def end_early(self):
        self.press("End early")
        self.press("Yes, do it")
