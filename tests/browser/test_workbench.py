import gzip
import re

from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage


def test_a_visitor_edits_plays_recovers_and_submits(page):
    bench = WorkbenchPage(page).open()
    expect(bench.block_count).to_have_text("7")
    bench.drag_from_toolbox(onto=0)
    expect(bench.block_count).to_have_text("8")
    bench.set_number(1, 60)
    bench.press("Test", then="Refused")
    expect(bench.result).to_contain_text("Block 1 was refused")
    expect(bench.result).to_contain_text("Where: x")
    expect(bench.announcement).to_contain_text("Block 1 was refused")

    bench.set_number(1, -50)
    expect(bench.result).to_contain_text("Out of date")
    bench.press("Step", then="Paused")
    expect(bench.log).to_contain_text(re.compile(r"Base Yaw turned to .50°"))
    page.get_by_label("Speed").select_option("0.5")
    bench.press("Run", then="Running")
    bench.press("Pause", then="Paused")
    bench.press("Resume", then="Running")
    bench.press("Stop", then="Stopped")
    expect(bench.result).to_contain_text("provisional")
    bench.press("Reset", then="Ready")
    bench.press("Test", then="Finished")
    expect(bench.result).to_contain_text("Not submitted")
    tried = page.locator(".wb-parts div", has_text="Score").locator("dd").inner_text()
    bench.press("Submit")
    expect(bench.best).to_contain_text(tried)
    expect(bench.result).to_contain_text("Submitted")


def test_flagged_blocks_survive_a_reload(page):
    bench = WorkbenchPage(page).open()
    bench.set_number(1, 999)
    bench.drag_from_toolbox()
    expect(page.get_by_text("1 loose block will not run")).to_be_visible()
    bench.open()
    expect(page.get_by_text("1 loose block will not run")).to_be_visible()
    expect(bench.blocks.nth(1)).to_contain_text("999")
    bench.press("Run")
    expect(bench.result).to_contain_text(re.compile(r"could not start.*100.*Show block 1"))


def test_a_paused_run_outlives_a_server_restart(page, server):
    page.allow_errors("WebSocket|ERR_CONNECTION")
    bench = WorkbenchPage(page).open()
    bench.press("Step", then="Paused")
    server.stop()
    try:
        expect(bench.connection).to_contain_text("Reconnecting")
    finally:
        server.start()
    expect(bench.connection).to_have_text("Connected")
    bench.press("Step")
    expect(bench.log).to_contain_text("Wrist turned to")
    assert bench.log.inner_text().count("The run started") == 1


def test_shortcuts_scrubbing_and_the_ghost_pose(page):
    bench = WorkbenchPage(page).open()
    page.keyboard.press("f")
    expect(bench.state).to_have_text("Finished")
    hair = page.locator("canvas[data-standing]")
    expect(hair).to_have_attribute("data-standing", "2201")
    bench.timeline.fill("40")
    expect(page.locator(".is-running")).to_contain_text("Wrist")
    expect(hair).to_have_attribute("data-standing", "2519")
    bench.press("Show the goal")
    expect(hair).to_have_attribute("data-standing", "1839")
    bench.timeline.fill("0")
    expect(bench.timeline).to_have_attribute("aria-valuetext", re.compile(r"^0\.0 s / [1-9]"))
    page.keyboard.press("e")
    expect(bench.state).to_have_text("Ready")
    bench.press("Try a pose")
    poser = page.locator(".wb-inspector-body")
    poser.get_by_role("slider").first.fill("-20")
    poser.get_by_role("button", name="Add").click()
    expect(bench.block_count).to_have_text("8")
    bench.press("Back to the starter")
    expect(bench.block_count).to_have_text("7")
    bench.press("Undo")
    expect(bench.block_count).to_have_text("8")


def test_the_page_is_small_and_fits_a_laptop(page):
    responses = []
    page.on("response", lambda response: responses.append(response))
    bench = WorkbenchPage(page).open()
    bench.press("Test", then="Finished")
    scripts = [response.body() for response in responses if response.url.endswith(".js")]
    assert 100_000 < sum(len(gzip.compress(script)) for script in scripts) <= 450_000
    parts = page.locator(".wb-header, .wb-controls .button, .wb-panel")
    for part in [*parts.all(), bench.result, page.get_by_label("Brief")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    boxes = [part.bounding_box() for part in parts.all()]
    for index, a in enumerate(boxes):
        for b in boxes[:index]:
            assert any(
                a[start] + a[size] <= b[start] or b[start] + b[size] <= a[start]
                for start, size in (("x", "width"), ("y", "height"))
            ), (a, b)
    assert page.evaluate("document.documentElement.scrollHeight") <= 720
