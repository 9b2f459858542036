"""Rounds and tournaments on a projector and on phones, with a whole class and long names."""

import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.round_page import RoundPage, without_3d
from tests.support.people import seed_class, sign_in_page, signed_in_client
from tests.support.programs import HAIRCUT, REFERENCE
from tests.support.rounds import guest, host_round, submit, wait_for_phase

pytestmark = pytest.mark.slow

PHONES = [(375, 553), (360, 640), (390, 720)]
PROJECTOR = {"width": 1024, "height": 768}
GIVEN = ["Maximiliana", "Amy", "Oluwaseun", "Christopher", "Priya", "Mohammed", "Guadalupe"]
CLASS = [f"{given} {family}" for given in GIVEN for family in ("Ash", "Bo", "Cole", "Diaz", "Eze")]
LONG = "W" * 24


def on_each_phone(page):
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        yield


def assert_nothing_scrolls_sideways(page):
    too_wide = page.evaluate("""[...document.querySelectorAll("html, .round-stage > div")]
        .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)""")
    assert too_wide == []


def check_return_code_on_phones(page):
    page.get_by_text("Changing computer?").click()
    for _ in on_each_phone(page):
        expect(page.locator(".round-return .code")).to_be_in_viewport(ratio=1)
        assert_nothing_scrolls_sideways(page)


def test_a_class_round_from_the_call_to_the_rematch(new_page, server):
    room = seed_class(server, CLASS)
    teacher = signed_in_client(server, room["teacher"])
    student = RoundPage(without_3d(sign_in_page(new_page(), server, room["students"][0])))
    student.page.goto("/")
    path = host_round(teacher, classId=room["id"], pullInClass=True, ranking="completion")
    expect(student.page.get_by_role("alert")).to_contain_text("Your class is playing a round.")

    projector = new_page(viewport=PROJECTOR, reduced_motion="reduce")
    host = RoundPage(sign_in_page(projector, server, room["teacher"]))
    projector.goto(f"/{path}/projector/")
    expect(projector.get_by_role("heading", name="Nobody is in yet 35 are not")).to_be_visible()
    student.page.get_by_role("link", name="Join in").click()
    expect(projector.get_by_role("heading", name="1 player is in 34 are not")).to_be_visible()
    phone = RoundPage(without_3d(new_page(reduced_motion="reduce")))
    phone.join(path.removeprefix("rounds/"), LONG)
    expect(host.players).to_have_count(36)

    host.players.first.get_by_role("button").click()
    projector.get_by_text("Extra time", exact=True).click()
    host.press("+5:00")
    expect(projector.get_by_text("Extra time: 5:00")).to_be_visible()
    host.press("Done")
    expect(projector.get_by_text("5:00")).to_have_count(0)
    expect(host.players.last).to_be_in_viewport(ratio=1)
    check_return_code_on_phones(phone.page)

    # The student's blocks are saved, and their laptop is shut long before the end.
    host.press("Start")
    student.wait_to_play()
    with student.page.expect_response(
        lambda r: "/workspace" in r.url and r.request.method == "PUT"
    ):
        student.set_number(1, 7)
    student.page.close()
    phone.wait_to_play()
    check_return_code_on_phones(phone.page)
    host.end_early()
    wait_for_phase(teacher, path, "results")
    expect(host.podium.first).to_contain_text("% complete")
    expect(host.standings.nth(1)).to_have_text("Maximiliana A.")
    expect(projector.get_by_text("Nothing sent")).to_have_count(34)
    expect(phone.standings.first).to_be_visible()
    for _ in on_each_phone(phone.page):
        assert_nothing_scrolls_sideways(phone.page)
    with projector.expect_download() as download:
        projector.get_by_role("link", name="Sorted by family name (Excel)").click()
    assert download.value.suggested_filename.endswith(".xlsx")

    phone.page.close()
    second = f"rounds/{teacher.api('POST', f'{path}/rematch').json()['code']}"
    projector.wait_for_url(f"**/{second}/projector/")
    teacher.api("POST", f"{second}/cancel")
    third = f"rounds/{teacher.api('POST', f'{second}/rematch').json()['code']}"
    projector.wait_for_url(f"**/{third}/projector/")
    projector.goto(f"/{second}/")
    projector.get_by_role("link", name="Go to the rematch").click()
    projector.wait_for_url(f"**/{third}/")
    teacher.api("POST", f"{third}/cancel")


def test_a_title_settled_by_lot_on_a_phone(new_page, server):
    host, ben = (guest(server.url, name) for name in ("Host", "M" * 24))
    options = {"format": "league", "stages": 1, "title": f"{uuid.uuid4().hex}{LONG}"}
    cup = f"tournaments/{host.api('POST', 'tournaments', options).json()['code']}"
    ben.api("POST", f"{cup}/join")
    page = new_page(reduced_motion="reduce")
    page.goto(f"/{cup}/")
    page.get_by_label("Your nickname").fill(LONG)
    page.get_by_role("button", name="Enter the tournament").click()
    check_return_code_on_phones(page)
    ada = signed_in_client(
        server, {"session": next(c["value"] for c in page.context.cookies() if "sess" in c["name"])}
    )
    page.goto("/tournaments/")

    drawn = host.api("POST", f"{cup}/stages", {"challenge": HAIRCUT}).json()
    path = f"rounds/{drawn['round']['code']}"
    host.api("POST", f"{cup}/start")
    wait_for_phase(host, path, "running")
    for player in (ada, ben):
        assert submit(player, path, REFERENCE).status_code == 202
    host.api("POST", f"{path}/end")
    wait_for_phase(host, path, "results")

    page.goto(f"/{cup}/")
    expect(page.get_by_role("region", name="Champion")).to_contain_text("A tie: settled by lot")
    expect(page.get_by_role("rowheader").first).to_contain_text("ahead by lot")
    for _ in on_each_phone(page):
        assert_nothing_scrolls_sideways(page)
    expect(page.get_by_role("link", name="Download the table (Excel)")).to_be_visible()
