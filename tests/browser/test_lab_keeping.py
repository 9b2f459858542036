"""The labs keep what was made, and read numbers as they were meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.cords_lab_page import LAPTOP, CordsLab
from tests.browser.test_walker_lab import LinkageLab

pytestmark = pytest.mark.slow


def retype(field, text):
    field.select_text()
    field.press_sequentially(text)


def test_a_refused_or_doubtful_number_leaves_the_one_before_it(new_page):
    lab = CordsLab(new_page(**LAPTOP))
    payload, limit = lab.field("Payload"), lab.field("Cord limit")
    retype(payload, "20")
    retype(payload, "600")
    expect(payload).to_have_accessible_description("Too big. Use 0.1 to 500. It is still 20.")
    lab.expect_tensions(*[132.1] * 4)

    retype(limit, "10,000")
    expect(limit).to_have_accessible_description("Do you mean 10000 or 10? It is still 200.")
    expect(lab.verdict).to_have_text("Balanced")
    lab.button("10000").click()
    lab.page.reload()
    expect(payload).to_have_value("20")
    expect(limit).to_have_value("10000")

    lab.button("Reset").click()
    lab.page.mouse.click(*lab.spot(2, 0.01))
    expect(lab.warnings).to_have_text("Cords C and D are nearly slack: they pull less than 6 N.")


def test_a_friends_link_puts_ones_own_leg_aside_and_a_double_click_removes_one_bar(new_page):
    friend = LinkageLab(new_page(reduced_motion="reduce"))
    friend.length("Crank m").fill("12")
    friend.page.wait_for_url("**#d=*")
    link = friend.page.url
    friend.page.close()

    lab = LinkageLab(new_page(reduced_motion="reduce"))
    crank, notice = lab.length("Crank m"), lab.page.get_by_role("region", name="Your earlier leg")
    crank.fill("13")
    for address in (link, "/labs/walker#chebyshev", link):
        lab.page.goto("/labs/")
        lab.page.goto(address)
        expect(notice).to_be_visible()
    lab.page.reload()
    expect(crank).to_have_value("12")
    lab.button("Go back to my leg").click()
    expect(crank).to_have_value("13")
    expect(notice).to_have_count(0)

    bars = lab.page.get_by_role("button", name="Remove bar")
    before = bars.count()
    lab.button("Remove bar c").dblclick(delay=60)
    expect(lab.button("Remove bar c")).to_have_count(0)
    expect(bars).to_have_count(before - 1)
