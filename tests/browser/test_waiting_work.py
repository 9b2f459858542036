"""Work that waits for the network stays its owner's, and the page tells the truth about it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import RoundPage, without_3d
from tests.browser.test_saving import TWO_VERSIONS, WORKSPACE_REQUESTS, SavingPage, stored_angle
from tests.support.people import seed_class, sign_in_page, signed_in_client
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.slow

SUBMITTING = re.compile(r"/(attempts|submissions)$")


@pytest.fixture(scope="module")
def unused_students(shared_server):
    return seed_class(shared_server, [f"Student {number}" for number in range(10)])["students"]


@pytest.fixture
def ana(unused_students):
    return unused_students.pop()


@pytest.fixture
def ben(unused_students):
    return unused_students.pop()


@pytest.fixture
def page(new_page, server, ana):
    page = without_3d(new_page(reduced_motion="reduce"))
    page.allow_errors("Failed to load resource|WebSocket")
    return sign_in_page(page, server, ana)


def cut(page, requests):
    page.route(requests, lambda route: route.abort())


def attempt_count(server, person, **query):
    listed = signed_in_client(server, person).api(
        "GET", f"challenges/{HAIRCUT}/attempts", params=query
    )
    return len(listed.json()["items"])


def test_a_waiting_submit_stays_its_owners(page, server, ana, ben):
    bench = SavingPage(page).open()
    cut(page, SUBMITTING)
    bench.press("Submit")
    expect(bench.result).to_contain_text("Not sent yet")

    page.context.clear_cookies()
    page.unroute(SUBMITTING)
    bench.says("You are signed out")
    bench.says("Their Submit has not arrived yet")
    sign_in_page(page, server, ben)
    expect(page.get_by_role("heading", name="Someone else is signed in now")).to_be_visible()
    bench.open()
    assert (attempt_count(server, ana), attempt_count(server, ben)) == (0, 0)

    sign_in_page(page, server, ana).goto("/")
    bench.says("has now been submitted")
    assert (attempt_count(server, ana), attempt_count(server, ben)) == (1, 0)
    expect(bench.open().best).to_contain_text("90.1")
    expect(page.get_by_text("has now been submitted")).to_have_count(0)


def test_signing_out_asks_first_and_keeps_the_submit(page, server, ana):
    bench = SavingPage(page).open()
    cut(page, SUBMITTING)
    bench.press("Submit")
    expect(bench.result).to_contain_text("Not sent yet")
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    with page.expect_event("dialog"):
        bench.press("Sign out")
    assert "is still waiting to be submitted" in questions[0]

    page.reload()
    bench.says("is still waiting to be submitted")
    page.once("dialog", lambda dialog: dialog.accept())
    bench.press("Sign out")
    page.wait_for_url("**/sign-in/**")
    page.unroute(SUBMITTING)
    ana["session"] = server.python(f"""
        import json
        from accounts.models import User
        from tests.support.people import session_of

        print(json.dumps(session_of(User.objects.get(id="{ana["id"]}"))))
    """)
    sign_in_page(page, server, ana).goto("/")
    bench.says("has now been submitted")
    assert attempt_count(server, ana) == 1


def test_a_rounds_submit_waits_for_its_player_and_says_if_it_came_late(page, new_page, server, ana):
    host, player = RoundPage(without_3d(new_page(reduced_motion="reduce"))), RoundPage(page)
    code = host.host("Host", HAIRCUT)
    player.enter_code(code)
    player.press(f"Join as {ana['name']}")
    expect(host.players).to_have_count(1)
    host.press("Start")
    player.wait_to_play()
    cut(page, SUBMITTING)
    player.press("Submit")
    expect(player.result).to_contain_text("Not sent yet")
    page.reload()
    expect(page.get_by_text("is still waiting to be submitted")).to_be_visible()
    player.wait_to_play()
    page.unroute(SUBMITTING)
    expect(player.best).to_contain_text("90.1")
    expect(host.page.get_by_text("1 of 1 have submitted")).to_be_visible()

    cut(page, SUBMITTING)
    player.press("Submit")
    expect(player.result).to_contain_text("Not sent yet")
    page.goto("about:blank")
    page.unroute(SUBMITTING)
    host.end_early()
    expect(host.standings).to_have_count(1)
    page.goto("/")
    expect(page.get_by_text("could not be submitted. Too late")).to_be_visible()


def test_the_later_of_two_offline_tabs_wins(page, server, ana):
    second_tab = page.context.new_page()
    second_tab.allow_errors = page.allow_errors
    earlier, later = SavingPage(page).open(), SavingPage(without_3d(second_tab)).open()
    for bench, angle in ((earlier, 31), (later, 32)):
        cut(bench.page, WORKSPACE_REQUESTS)
        bench.edit(angle, then="Offline")
    later.page.unroute(WORKSPACE_REQUESTS)
    expect(later.saving).to_have_text("Saved")
    earlier.page.unroute(WORKSPACE_REQUESTS)
    earlier.says(TWO_VERSIONS)
    earlier.shows(32)
    assert stored_angle(server, ana) == 32


def test_a_deleted_students_page_does_not_claim_to_have_saved(page, server, ana):
    bench = SavingPage(page).open()
    bench.edit(31)
    server.python(f"""
        from accounts.models import User
        from accounts.personal_data import erase_person

        erase_person(User.objects.get(id="{ana["id"]}"))
        print("null")
    """)
    page.evaluate("dispatchEvent(new Event('focus'))")
    bench.says("This account has been deleted")
    expect(bench.saving).to_have_text("Not saved")
    expect(page.get_by_text("All their blocks are saved")).to_have_count(0)
    expect(page.get_by_role("alert").get_by_role("button", name="Download")).to_be_visible()


def test_a_hand_is_raised_for_nobody_else_and_its_failure_does_not_linger(page, server, ben):
    bench = SavingPage(page).open()
    expect(bench.button("Raise hand")).to_be_visible()
    page.context.set_offline(True)
    bench.press("Raise hand")
    bench.says("The server cannot be reached")
    page.context.set_offline(False)
    expect(page.get_by_text("The server cannot be reached")).to_have_count(0)

    sign_in_page(page, server, ben)
    with page.expect_response("**/hand") as answer:
        bench.button("Raise hand").dispatch_event("click")
    assert answer.value.status == 409


def test_a_refusal_through_submit_marks_its_block(page):
    bench = SavingPage(page).open()
    bench.set_number(4, 60)
    bench.set_number(1, 45)
    bench.press("Submit")
    expect(bench.result).to_contain_text("was refused")
    reason = bench.result.locator("p strong").inner_text()
    expect(page.locator(".editor")).to_contain_text(reason[:15])
    expect(bench.best).to_contain_text("none yet")
