"""A student at work while a backup is restored."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_saving import SavingPage, stored_angle
from tests.support.people import seed_class, sign_in_page, signed_in_client
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT
from tests.support.restoring import restore_held_after


@pytest.mark.slow
def test_an_edit_and_a_submission_wait_for_the_restore(new_page, own_server, tmp_path):
    [ana] = seed_class(own_server, ["Ana"])["students"]
    page = new_page(base_url=own_server.url, reduced_motion="reduce")
    bench = SavingPage(sign_in_page(page, own_server, ana)).open()
    bench.edit(31)
    own_server.manage("backup", tmp_path / "backup.zip")
    bench.edit(32)

    with restore_held_after("replace_rows", tmp_path / "backup.zip", own_server.env) as restore:
        bench.edit(33, then="Not saved")
        bench.says("restoring a backup")
        bench.button("Submit").click()
        expect(page.get_by_role("region", name="Result")).to_contain_text("Not sent yet")
        restore.finish()

    expect(bench.saving).to_have_text("Saved")
    assert stored_angle(own_server, ana) == 33
    client = signed_in_client(own_server, ana)
    wait_until(lambda: client.api("GET", f"challenges/{HAIRCUT}/attempts").json()["items"], "it")
