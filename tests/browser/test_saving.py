"""The ways that classroom tools lose work, each tried in a real browser."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage
from tests.support.people import seed_class, sign_in_page, signed_in_client
from tests.support.programs import HAIRCUT

WORKSPACE = f"/api/v1/challenges/{HAIRCUT}/workspace"
WORKSPACE_REQUESTS = re.compile(r"/workspace(\?|$)")
TWO_VERSIONS = "You have two versions"


class SavingPage(WorkbenchPage):
    def __init__(self, page):
        super().__init__(page)
        page.allow_errors("Failed to load resource|WebSocket")
        self.saving = page.get_by_role("status", name="Saving")
        self.dialog = page.get_by_role("dialog", name="Copies and history")

    def edit(self, angle, then="Saved"):
        self.set_number(1, angle)
        self.shows(angle)
        if then:
            expect(self.saving).to_have_text(then)

    def shows(self, angle):
        field = self.blocks.nth(1).locator("> .blocklyInputField").first
        expect(field).to_have_text(re.compile(rf"^\D*{angle}\D*$"))

    def says(self, text):
        expect(self.page.get_by_text(text)).to_be_visible()


@pytest.fixture(scope="module")
def unused_students(shared_server):
    return seed_class(shared_server, [f"Student {number}" for number in range(16)])["students"]


@pytest.fixture
def ana(unused_students):
    return unused_students.pop()


@pytest.fixture
def computer(new_page, server):
    def sit_down(person=None):
        page = new_page(reduced_motion="reduce")
        return SavingPage(sign_in_page(page, server, person) if person else page).open()

    return sit_down


def stored_angle(server, person):
    program = signed_in_client(server, person).get(WORKSPACE).json()["program"]
    return program and program["nodes"][0]["angleDeg"]


def test_a_failed_load_writes_nothing_over_the_real_blocks(computer, server, ana):
    bench = computer(ana)
    bench.edit(31)
    methods = []

    def fail(route):
        methods.append(route.request.method)
        route.fulfill(status=502, body="Bad gateway")

    bench.page.route(WORKSPACE_REQUESTS, fail)
    bench.page.reload()
    bench.says("could not be opened")
    expect(bench.button("Keep that copy and start again")).to_have_count(0)
    bench.drag_from_toolbox(onto=0)
    expect(bench.button("Back to the starter")).to_be_disabled()
    bench.page.unroute(WORKSPACE_REQUESTS)
    bench.press("Try again")
    bench.shows(31)
    assert set(methods) == {"GET"}
    assert signed_in_client(server, ana).get(WORKSPACE).json()["revision"] == 1


@pytest.mark.slow
def test_two_computers_at_once_keep_both_versions(computer, server, ana):
    first, second = computer(ana), computer(ana)
    first.edit(31)
    second.edit(32)
    second.says(TWO_VERSIONS)
    second.press("Use the other one")
    second.shows(31)
    expect(second.page.get_by_text(TWO_VERSIONS)).to_have_count(0)
    expect(second.saving).to_have_text("Saved")
    assert stored_angle(server, ana) == 31
    second.press("Copies")
    second.dialog.get_by_role("region", name="History").get_by_text("Restore", exact=True).click()
    second.shows(32)
    expect(second.saving).to_have_text("Saved")

    first.page.evaluate("dispatchEvent(new Event('focus'))")
    first.shows(32)


@pytest.mark.slow
def test_an_edit_outlasts_a_dropped_network_and_an_expired_sign_in(computer, server, ana):
    bench = computer(ana)
    context = bench.page.context
    context.set_offline(True)
    bench.edit(31, then="Offline")
    context.set_offline(False)
    expect(bench.saving).to_have_text("Saved")
    assert stored_angle(server, ana) == 31

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    bench.page.route(WORKSPACE_REQUESTS, lose_the_answer)
    bench.edit(32, then="Offline")
    bench.edit(33, then="Offline")
    bench.page.unroute_all(behavior="wait")
    expect(bench.saving).to_have_text("Saved")
    assert signed_in_client(server, ana).get(WORKSPACE).json()["news"] == []

    context.clear_cookies()
    bench.edit(34, then=None)
    bench.says("You are signed out")
    bench.page.get_by_role("alert").get_by_role("link", name="Sign in").click()
    bench.page.wait_for_url("**/sign-in/**")
    assert stored_angle(server, ana) == 33
    sign_in_page(bench.page, server, ana)
    bench.open().shows(34)
    assert stored_angle(server, ana) == 34
    expect(bench.page.get_by_text(TWO_VERSIONS)).to_have_count(0)


@pytest.mark.slow
def test_a_shared_computer_keeps_students_apart(computer, server, ana, unused_students):
    ben = unused_students.pop()
    bench = computer(ana)
    page = bench.page
    bench.edit(31)
    sign_in_page(page, server, ben)
    bench.edit(32, then=None)
    bench.says("Someone else is signed in now")
    assert page.evaluate("document.elementFromPoint(250, 250).className") == "saving-cover"

    page.get_by_role("link", name="Open my own work").click()
    expect(page.locator(".site-bar")).to_contain_text(ben["name"])
    expect(bench.button("Run")).to_be_enabled()
    expect(bench.blocks.nth(1)).not_to_contain_text(re.compile("31|32"))
    assert (stored_angle(server, ana), stored_angle(server, ben)) == (31, None)
    bench.edit(41)

    sign_in_page(page, server, ana)
    page.goto("/")
    expect_nothing_unsent = "() => !Object.keys(localStorage).some((key) => /unsent/.test(key))"
    page.wait_for_function(expect_nothing_unsent)
    assert (stored_angle(server, ana), stored_angle(server, ben)) == (32, 41)


@pytest.mark.slow
def test_a_failed_write_is_told_and_the_work_survives_reloads(computer, server, ana):
    bench = computer(ana)
    bench.edit(31)
    trigger = f"""
        CREATE TRIGGER full BEFORE UPDATE ON challenges_workspace
        WHEN NEW.owner_id = '{ana["id"].replace("-", "")}'
        BEGIN SELECT abs(-9223372036854775808); END
    """
    with closing(sqlite3.connect(server.data_dir / "rigroom.sqlite3", timeout=20)) as database:
        # An overflow raises the same class of error as a full disk.
        database.execute(trigger)
        try:
            bench.edit(32, then="Not saved")
            bench.says("Its disk may be full")
            bench.open().shows(32)
            bench.edit(33, then="Not saved")
            bench.page.goto("about:blank")
        finally:
            database.execute("DROP TRIGGER full")
    bench.open().shows(33)
    expect(bench.saving).to_have_text("Saved")
    expect(bench.page.get_by_text(TWO_VERSIONS)).to_have_count(0)


@pytest.mark.slow
def test_a_visitors_copies_and_files_come_along_when_they_sign_in(computer, server, ana):
    bench = computer()
    bench.edit(999)
    bench.press("Copies")
    bench.dialog.get_by_label("Name a copy").fill("<b>first</b>")
    bench.press("Save a copy")
    bench.says("<b>first</b>")
    with bench.page.expect_download() as download:
        bench.press("Download")
    file = download.value.path()
    assert json.loads(file.read_text())["version"] == 1
    chooser = bench.dialog.locator("input[type=file]")
    cut_short = {"name": "a.json", "mimeType": "text/plain", "buffer": file.read_bytes()[:90]}
    chooser.set_input_files(cut_short)
    bench.says("damaged or cut short")
    bench.press("Close")

    bench.edit(31)
    bench.press("Copies")
    chooser.set_input_files(file)
    bench.shows(999)
    bench.edit(32)
    bench.press("Copies")
    bench.dialog.get_by_role("region", name="Copies").get_by_text("Restore").click()
    bench.shows(999)
    expect(bench.saving).to_have_text("Saved")

    card = server.python(f"""
        import json
        from accounts.cards import cards_of, scan_address
        from accounts.models import User

        [card] = cards_of([User.objects.get(id="{ana["id"]}")]).values()
        print(json.dumps(scan_address(card, "")))
    """)
    bench.page.goto(card)
    bench.press("Yes, keep this work")
    expect(bench.page.get_by_text("Was it you?")).to_have_count(0)
    assert stored_angle(server, ana) == 999
