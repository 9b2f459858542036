import pytest
from playwright.sync_api import expect

from common.addresses import lan_hosts
from tests.browser.conftest import CHROMIUM, CHROMIUM_FLAGS
from tests.browser.workbench_page import WorkbenchPage
from tests.support.server import Server


@pytest.mark.slow
def test_a_class_can_work_over_plain_http_under_another_name(browser, tmp_path):
    # A name that is not loopback's makes the page an insecure context, as on a classroom network.
    flags = [*CHROMIUM_FLAGS, "--host-resolver-rules=MAP teacher-laptop.test 127.0.0.1"]
    with (
        Server(tmp_path, "--lan") as server,
        browser.browser_type.launch(executable_path=CHROMIUM, args=flags) as elsewhere,
    ):
        page = elsewhere.new_page(
            base_url=server.url.replace("127.0.0.1", "teacher-laptop.test"), reduced_motion="reduce"
        )
        bench = WorkbenchPage(page).open()
        assert page.evaluate("isSecureContext") is False
        bench.press("Step", then="Paused")
        bench.press("Submit")
        expect(bench.best).to_contain_text("90.1")

        printed = server.output()
        for host in lan_hosts():
            assert server.url.replace("127.0.0.1", host) in printed
        assert ("█" in printed) == bool(lan_hosts())
