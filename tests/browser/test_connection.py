"""The workbench on a network that drops sockets, or never allows them."""

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage

pytestmark = pytest.mark.slow


def test_a_run_carries_on_after_its_socket_drops(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script("""
        window.WebSocket = class extends WebSocket {
            constructor(url) { super(url); if (url.includes("/challenges/")) window.socket = this; }
        };
    """)
    bench = WorkbenchPage(page).open()
    page.get_by_label("Speed").select_option("2")
    bench.press("Run", then="Running")
    page.evaluate("window.socket.close()")
    expect(bench.log).to_contain_text("Connected again")
    expect(bench.state).to_have_text("Finished")
    expect(bench.result).to_contain_text("90.1")
    assert bench.log.inner_text().count("The run started") == 1


def test_everything_works_where_a_proxy_blocks_websockets(new_page):
    page = new_page(reduced_motion="reduce")
    page.route_web_socket("**/ws/**", lambda socket: socket.close(code=1000))
    bench = WorkbenchPage(page).open()
    expect(bench.block_count).to_have_text("7")
    bench.press("Step", then="Paused")
    expect(bench.log).to_contain_text("Shoulder turned to 85°")
    bench.press("Resume", then="Running")
    bench.press("Pause", then="Paused")
    page.get_by_label("Speed").select_option("4")
    bench.press("Resume", then="Finished")
    expect(page.locator("canvas[data-standing]")).not_to_have_attribute("data-standing", "2519")
    bench.press("Submit")
    expect(bench.best).to_contain_text("90.1")
