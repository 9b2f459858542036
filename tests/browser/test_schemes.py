"""A teacher's term: a scheme for two classes, a lost lesson, and next year's class."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.test_accounts import follow, press
from tests.browser.test_class_pages import press_twice
from tests.support.people import seed_class, sign_in_page


def lesson(page, title):
    return page.locator(".scheme-lessons li", has_text=title)


@pytest.mark.slow
def test_a_scheme_is_applied_shifted_and_copied(server, new_page):
    room = seed_class(server, ["Ada"])
    page = sign_in_page(new_page(), server, room["teacher"])
    page.goto("/classes/")
    page.get_by_label("Class name").fill("Second class")
    press(page, "Create class")
    page.goto(f"/classes/{room['id']}/")
    follow(page, "Scheme")
    page.get_by_role("link", name="Apply to classes").first.click()
    page.get_by_role("group", name="7B").get_by_label("Mon").check()
    page.get_by_role("group", name="Second class").get_by_label("Thu").check()
    page.get_by_label("Start on").fill("2040-09-03")
    page.get_by_label("Holiday 1, first day").fill("2040-09-17")
    page.get_by_label("Holiday 1, last day").fill("2040-09-21")
    press(page, "Preview")
    third = page.get_by_role("row", name="Week 3: Repeat").get_by_role("cell")
    expect(third).to_contain_text(["Mon 24 Sep 2040", "Thu 27 Sep 2040"])
    assert faults_of(page) == []
    press_twice(page, "Set these assignments")
    expect(page.get_by_role("link", name="Lesson lost")).to_have_count(12)

    lesson(page, "Week 3:").get_by_role("link", name="Edit").click()
    page.get_by_label("Due", exact=True).fill("2040-12-01T12:00")
    press(page, "Save")
    follow(page, "Scheme")
    lesson(page, "Week 2:").get_by_role("link", name="Lesson lost").click()
    expect(page.get_by_role("row", name="Week 3:")).to_contain_text("due time was set by hand")
    press(page, "Move the lessons")
    expect(lesson(page, "Week 2:")).to_contain_text("Mon 24 Sep 2040")
    expect(lesson(page, "Week 3:")).to_contain_text("Due Sat 1 Dec 2040")

    follow(page, "Copy this class")
    page.get_by_label("The new class's name").fill("7B next year")
    page.get_by_label("Start on").fill("2041-09-01")
    press(page, "Preview")
    press(page, "Make the copy")
    expect(page.get_by_role("heading", name="7B next year", exact=True)).to_be_visible()
    expect(lesson(page, "Week 2:")).to_contain_text("Mon 9 Sep 2041")
    lesson(page, "Week 2:").get_by_role("link", name="Lesson plan").click()
    expect(page.get_by_role("heading", name="What to say")).to_be_visible()

    page.goto("/schemes/course/")
    press(page, "Make a copy to edit")
    lesson(page, "Week 1:").get_by_role("link", name="Edit").click()
    page.locator(".offer", has_text="Tall Tower").click()
    press(page, "Save")
    expect(lesson(page, "Week 1:")).to_contain_text("Two Horns · Tall Tower")
