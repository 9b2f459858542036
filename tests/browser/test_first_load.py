"""What the workbench waits for, and what it downloads again."""

from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage

HAIRCUT = "/challenges/neat-short-haircut/"


def hold_three_js(page):
    """Returns the requests that are held."""
    held = []

    def handle(route):
        response = route.fetch()
        if "WebGLRenderer: " in response.text():
            held.append(route)
        else:
            route.fulfill(response=response)

    page.route("**/assets/*.js", handle)
    return held


def test_blocks_work_before_three_js_comes_and_the_scene_catches_up(page):
    held, bench = hold_three_js(page), WorkbenchPage(page)
    page.goto(HAIRCUT)
    expect(bench.button("Run")).to_be_enabled()
    bench.press("Show the goal")
    before = bench.blocks.count()
    bench.drag_from_toolbox()
    expect(bench.blocks).to_have_count(before + 1)
    expect(page.get_by_text("Loading the 3D view…")).to_be_visible()
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held.pop().continue_()
    expect(page.locator("[data-standing]")).to_have_attribute("data-standing", "1839")
    expect(page.get_by_text("Loading the 3D view…")).to_have_count(0)


def test_flat_views_stand_in_for_a_scene_that_does_not_come(page):
    page.allow_errors("ERR_FAILED")
    held, bench = hold_three_js(page), WorkbenchPage(page)
    page.goto(HAIRCUT)
    expect(page.get_by_text("Loading the 3D view…")).to_be_visible()
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held.pop().abort()
    expect(page.locator(".flat")).to_be_visible()
    bench.press("Test", then="Finished")


def test_a_second_visit_downloads_no_script(new_page):
    page = new_page(locale="es")
    sent = """performance.getEntriesByType("resource")
        .filter(({ name }) => /\\.(js|css|woff2)$/.test(name))
        .map(({ name, transferSize }) => [name, transferSize])"""

    def visit():
        page.goto(HAIRCUT)
        expect(page.get_by_role("button", name="Ejecutar", exact=True)).to_be_enabled()
        expect(page.locator("[data-standing]")).to_be_attached()
        return page.evaluate(sent)

    # The first visit also signs a visitor in, so the second comes with other cookies.
    first = {name for name, size in visit() if size}
    assert any("/messages/es." in name for name in first)
    again = [(name, size) for name, size in visit() if name in first]
    assert len(again) > 10
    assert [name for name, size in again if size] == []
