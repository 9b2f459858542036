import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow

PICTURE = "document.querySelector('.flat canvas').toDataURL()"
# A change is drawn on the next animation frame.
DRAWN = f"""async () => {{
    await document.fonts.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return {PICTURE};
}}"""
ALARM_PIXELS = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff3c22f0).length;
}"""
# A challenge of each rig, and what its description says before and after the starter has run.
LESSONS = [
    ("neat-short-haircut", "0 done, 680 left to do", "318 done, 362 left to do"),
    ("teddys-bedtime", "Teddy 1 is at x 1 · y 1", "hangs at x 1 · y 1 · z 0.5"),
    ("first-steps", "The crank is at 0.0°", "The crank is at 180.0°"),
]


def picture(page):
    expect(page.locator(".flat canvas")).to_be_visible()
    return page.evaluate(DRAWN)


def test_without_webgl_every_rig_draws_and_describes_its_run(new_page):
    page = without_3d(new_page(reduced_motion="reduce"))
    description = page.locator(".scene-description")
    for slug, before, after in LESSONS:
        bench = WorkbenchPage(page).open(slug)
        expect(description).to_contain_text(before)
        opening = picture(page)
        assert picture(page) == opening

        bench.press("Test", then="Finished")
        expect(description).to_contain_text(after)
        finished = picture(page)
        bench.press("Show the goal")
        assert len({opening, finished, picture(page)}) == 3, slug

        bench.press("Show the goal")
        assert picture(page) == finished
        bench.press("Reset", then="Ready")
        expect(description).to_contain_text(before)


def test_a_lost_context_gives_way_to_flat_views_and_comes_back(new_page):
    page = new_page(reduced_motion="reduce")
    bench = WorkbenchPage(page).open("look-before-you-swing")
    bench.press("Test", then="Refused")
    scene, flat = page.locator("canvas[data-standing]"), page.locator(".flat canvas")
    standing = scene.get_attribute("data-standing")
    expect(flat).to_have_count(0)

    context = scene.evaluate_handle(
        "(canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context')"
    )
    context.evaluate("(context) => context.loseContext()")
    together = picture(page)
    expect(scene).to_have_attribute("data-standing", standing)
    assert flat.evaluate(ALARM_PIXELS) > 100
    bench.press("Top")
    assert picture(page) != together

    bench.press("Show the goal")
    expect(scene).not_to_have_attribute("data-standing", standing)
    goal = scene.get_attribute("data-standing")
    context.evaluate("(context) => context.restoreContext()")
    expect(flat).to_have_count(0)
    expect(scene).to_have_attribute("data-standing", goal)
    expect(page.locator(".stage .notice")).to_have_count(0)
    with_goal = scene.screenshot()
    bench.press("Show the goal")
    expect(scene).to_have_attribute("data-standing", standing)
    assert scene.screenshot() != with_goal
