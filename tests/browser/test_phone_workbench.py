from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.phones import assert_room_to_work, is_in_reach, on_each_phone
from tests.browser.round_page import RoundPage, without_3d
from tests.browser.test_offline import ENGINE_START_MS, site  # noqa: F401
from tests.browser.workbench_page import WorkbenchPage
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page, signed_in_client
from tests.support.programs import HAIRCUT

pytestmark = pytest.mark.slow

LONG_NAME = "Maria-Guadalupe Wolfeschlegelsteinhausenbergerdorff"


@pytest.fixture
def new_phone(new_page):
    def open_phone(**options):
        viewport = {"width": 375, "height": 553}
        return without_3d(new_page(reduced_motion="reduce", viewport=viewport, **options))

    return open_phone


def test_an_assignment_leaves_room_for_the_program_and_a_comment_covers_no_control(
    server, new_phone
):
    lesson = seed_lesson(server, [LONG_NAME])
    [student] = lesson["students"]
    page = sign_in_page(new_phone(), server, student)
    bench = WorkbenchPage(page)
    page.goto(f"/assignments/{lesson['assignment']}/{HAIRCUT}/")
    expect(bench.button("Raise hand")).to_be_visible()
    expect(bench.button("Run")).to_be_enabled()
    assert_room_to_work(page, bench.button("Raise hand"), bench.button("Sign out"))

    signed_in_client(server, lesson["teacher"]).api(
        "POST",
        f"classes/{lesson['id']}/wall/{student['tile']}/comments",
        {"id": str(uuid4()), "text": "Look at the elbow again. " * 18},
    )
    expect(bench.button("Got it")).to_be_visible()
    assert_room_to_work(page, bench.button("Got it"), bench.button("Raise hand"))
    bench.press("Got it")
    bench.press("Show me how")
    expect(bench.button("Show the goal")).to_be_visible()
    bench.press("Blocks")
    assert_room_to_work(page, bench.button("Skip the tutorial"))
    bench.press("Skip the tutorial")

    bench.press("Brief")
    assert is_in_reach(page.get_by_role("region", name="Brief"))


@pytest.mark.parametrize("locale", ["en", pytest.param("es", marks=pytest.mark.slow)])
def test_the_tutorial_leaves_room_and_can_be_skipped(new_phone, locale):
    page = new_phone(locale=locale)
    page.add_init_script("Storage.prototype.getItem = (key) => /tutorial/.test(key) ? 'add' : null")
    page.goto("/challenges/first-snip/")
    skip = page.locator(".tutorial .button")
    expect(page.locator(".tutorial")).to_contain_text("3")
    assert_room_to_work(page, skip)
    skip.click()
    expect(page.get_by_role("button", name="Tutorial")).to_be_focused()
    assert_room_to_work(page)


def test_every_block_of_a_full_toolbox_can_be_brought_into_reach(new_phone):
    page = new_phone()
    bench = WorkbenchPage(page).open("swap-places")
    assert_room_to_work(page)
    offered = page.locator(".blocklyFlyout .blocklyDraggable")
    unseen = set(range(offered.count()))
    assert len(unseen) > 3
    for _ in range(len(unseen)):
        unseen -= {at for at in unseen if 0 < offered.nth(at).bounding_box()["x"] < 250}
        bench.press("More blocks")
    assert unseen == set()


def test_a_round_leaves_room_and_shows_its_return_code(new_page, new_phone):
    host, ada = RoundPage(without_3d(new_page())), RoundPage(new_phone())
    ada.join(host.host("Host", HAIRCUT), "W" * 20)
    expect(host.players).to_have_count(1)
    host.press("Start")
    ada.wait_to_play()
    assert_room_to_work(ada.page, ada.clock)
    ada.page.get_by_text("Changing computer?").click()
    for _ in on_each_phone(ada.page):
        assert is_in_reach(ada.page.locator(".round-return p"))


def test_the_practice_site_leaves_room(site, new_phone):  # noqa: F811
    site.may_send_engine.set()
    page = new_phone(base_url=site.url)
    bench = WorkbenchPage(page)
    page.goto(f"{site.url}challenge-{HAIRCUT}.html")
    expect(bench.button("Run")).to_be_enabled(timeout=ENGINE_START_MS)
    bench.set_number(1, 80)
    expect(page.get_by_text("Saved in this browser")).to_be_visible()
    assert_room_to_work(page, bench.button("Download"), bench.button("Upload"))
    page.goto(f"{site.url}challenge-first-snip.html")
    following = page.locator("link[rel=next]").get_attribute("href")
    assert page.request.get(site.url + following).ok


def test_delete_removes_the_block_that_was_just_shown(new_phone):
    page = new_phone()
    bench = WorkbenchPage(page).open()
    bench.set_number(2, 999)
    bench.press("Test")
    bench.press("Score")
    before = bench.blocks.count()
    bench.press("Show block 2")
    page.keyboard.press("Delete")
    expect(bench.blocks).to_have_count(before - 1)
    expect(bench.blocks.first).not_to_contain_text("999")
