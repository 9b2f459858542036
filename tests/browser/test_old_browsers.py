"""Chromium with the newer features taken away."""

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow

AS_CHROME_100 = """
    for (const it of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[it];
    delete AbortSignal.timeout;
    delete Element.prototype.checkVisibility;
    const supports = CSS.supports;
    CSS.supports = (...asked) => !asked[0].includes(":has(") && supports(...asked);
"""
USE_STAND_INS = """() => {
    const list = [3, 1, 2];
    return [list.toSorted(), list.toReversed(), list.toSpliced(1, 1), list.with(-1, 9), list];
}"""


def without_has(route):
    answer = route.fetch()
    route.fulfill(response=answer, body=answer.text().replace(":has(", ":unknown("))


def test_the_oldest_browser_gets_stand_ins(new_page):
    page = without_3d(new_page(viewport={"width": 1000, "height": 720}))
    page.add_init_script(AS_CHROME_100)
    page.route("**/*.css", without_has)
    bench = WorkbenchPage(page).open()
    expect(page.locator("#old-browser")).to_be_hidden()
    assert page.evaluate(USE_STAND_INS) == [[1, 2, 3], [2, 1, 3], [3, 2], [3, 1, 9], [3, 1, 2]]

    menu, labs = bench.button("Menu"), page.get_by_role("link", name="Labs", exact=True)
    for shut in (lambda: page.keyboard.press("Escape"), bench.state.click, menu.click):
        menu.click()
        expect(labs).to_be_visible()
        shut()
        expect(labs).to_be_hidden()

    # Only a `:has()` rule hides the bar.
    bench.press("Full screen")
    expect(page.locator(".site-bar")).to_be_hidden()
    bench.press("Leave full screen")
    expect(page.locator(".site-bar")).to_be_visible()
    bench.press("Submit")
    expect(bench.result).to_contain_text("Submitted")


def test_an_older_one_is_told_so_though_no_module_runs(page):
    page.add_init_script("delete AbortSignal.prototype.throwIfAborted")
    page.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/sign-in/")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.get_by_role("alert")).to_contain_text("Safari or iOS 15.4")
