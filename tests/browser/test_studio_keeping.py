"""The studio keeps what was made: across steps, tabs, administrators and screen sizes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_studio import StudioPage
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow

CHALLENGE = "/studio/challenges/first-snip/"
PHONES = [(375, 553), (360, 640), (390, 720)]


def administrator(server, page):
    person = seed_class(server)["teacher"]
    server.python("from accounts.models import User; User.objects.update(role='admin')")
    return sign_in_page(page, server, person)


def edit_words(page):
    studio = StudioPage(page)
    page.goto(CHALLENGE)
    studio.press("Edit")
    studio.step("Words")
    return studio


def test_two_administrators_keep_each_others_changes(own_server, new_page):
    first, second = (
        edit_words(administrator(own_server, new_page(base_url=own_server.url))) for _ in range(2)
    )
    first.fill("Hint 1", "A drafted hint.")
    first.step("Publish")
    expect(first.button("Publish this challenge")).to_be_enabled()
    second.fill("Brief", "A corrected brief.")
    second.step("Publish")
    second.press("Publish this challenge")
    expect(second.page).to_have_url(re.compile(CHALLENGE))

    page = first.page
    page.allow_errors("409")
    first.press("Publish this challenge")
    expect(page.get_by_role("alert")).to_contain_text("has published version 2")
    expect(page.get_by_role("radiogroup", name="Brief")).to_contain_text("A corrected brief.")
    first.press("Update my draft")
    first.press("Publish this challenge")
    expect(page.get_by_text("A corrected brief.")).to_be_visible()
    expect(page.get_by_text("A drafted hint.")).to_be_visible()

    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Version 1").click()
    first.press("Restore version 1")
    expect(page.get_by_text("Version 1 is back, as version 4.")).to_be_visible()
    expect(page.get_by_text("A corrected brief.")).to_have_count(0)

    page.get_by_role("button", name="Make a fresh variant").dblclick(delay=60)
    expect(page.get_by_role("heading", level=1)).to_contain_text("(variant 1)")
    page.goto("/studio/")
    expect(page.get_by_text("(variant")).to_have_count(1)

    page.goto("/studio/catalogue/")
    one, other = (page.locator(f"#challenge-{slug}") for slug in ("first-snip", "hedgehog"))
    other.get_by_label("Listing").select_option("unlisted")
    other.get_by_label("Featured").check()
    one.get_by_label("Featured").check()
    one.get_by_role("button", name="Save").click()
    expect(page).to_have_url(re.compile("#challenge-first-snip"))
    expect(one).not_to_contain_text("Not saved yet")
    expect(other).to_contain_text("Not saved yet")
    expect(other.get_by_label("Listing")).to_have_value("unlisted")
    other.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Not saved yet")).to_have_count(0)
    expect(other.get_by_label("Featured")).to_be_checked()


def test_a_draft_survives_steps_a_spoilt_target_and_its_own_deletion(server, new_page):
    page = sign_in_page(new_page(reduced_motion="reduce"), server, seed_class(server)["teacher"])
    page.allow_errors("404")
    studio = StudioPage(page)
    page.goto(CHALLENGE)
    studio.press("Make a copy")
    highest = page.get_by_label("Base Yaw: Highest")
    before, start = highest.input_value(), page.get_by_label("Base Yaw: Start").input_value()
    studio.fill("Base Yaw: Highest", "1,000")
    expect(highest).to_have_accessible_description(f"Do you mean 1000 or 1? It is still {before}.")
    studio.fill("Base Yaw: Highest", f"{start},0")
    studio.step("Reference")
    studio.expect_status("Target", "The target is not ready. The reference does not start.")

    notice = page.get_by_role("status", name="Target", exact=True)
    expect(studio.button("Run")).to_be_visible()
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        assert notice.bounding_box()["width"] > 0.9 * width
        assert page.evaluate("document.documentElement.scrollWidth") == width
    page.set_viewport_size({"width": 1280, "height": 720})

    page.go_back()
    studio.press("Undo")
    expect(highest).to_have_value(before)
    page.go_forward()
    studio.expect_status("Target", "The target is set.")

    studio.step("Words")
    tab = page.context.new_page()
    tab.goto("/studio/")
    tab.get_by_text("Delete…").click()
    tab.get_by_role("button", name="Delete this draft for good").click()
    expect(tab.get_by_text("The draft is deleted.")).to_be_visible()
    tab.close()
    studio.fill("Title", "Nearly lost")
    expect(page.get_by_role("alert")).to_contain_text("This draft was deleted")
    page.set_viewport_size({"width": 375, "height": 553})
    studio.press("Save it as a new draft")
    studio.expect_status("Draft", "Draft saved")
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("Nearly lost")

    studio.fill("Brief", "")
    studio.step("Publish")
    failure = page.get_by_text("There is no brief.")
    for width, height in PHONES:
        page.set_viewport_size({"width": width, "height": height})
        assert failure.bounding_box()["width"] > 0.6 * width
        expect(page.get_by_role("navigation", name="Steps")).to_be_in_viewport(ratio=1)
