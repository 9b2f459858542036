import re

import pytest
from playwright.sync_api import expect

from tests.browser.workbench_page import WorkbenchPage
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow


class StudioPage(WorkbenchPage):
    def start(self):
        self.page.goto("/studio/")
        self.press("The barber's arm")
        return self

    def step(self, name):
        self.page.get_by_role("navigation", name="Steps").get_by_role("button", name=name).click()

    def fill(self, label, value):
        field = self.page.get_by_label(label, exact=True)
        field.fill(str(value))
        field.blur()

    def expect_status(self, name, text):
        expect(self.page.get_by_role("status", name=name, exact=True)).to_contain_text(text)


def sculpt(studio):
    amount = studio.page.get_by_role("status", name="Amount of hair")
    mop = amount.inner_text()
    studio.press("Afro")
    expect(amount).not_to_have_text(mop)
    afro, canvas = amount.inner_text(), studio.page.locator(".sculptor canvas")
    canvas.click()
    expect(amount).not_to_have_text(afro)
    studio.press("Undo")
    expect(amount).to_have_text(afro)
    studio.press("Remove hair")
    for key in ["ArrowUp"] * 3 + ["Space"]:
        canvas.press(key)
    expect(amount).not_to_have_text(afro)


def test_a_teacher_authors_publishes_and_assigns_and_a_student_solves(server, new_page):
    seeded = seed_class(server, ["Sample Student"])
    page = sign_in_page(new_page(reduced_motion="reduce"), server, seeded["teacher"])
    studio = StudioPage(page).start()
    sculpt(studio)
    studio.fill("Shoulder: Start", 85)
    studio.fill("Wrist: Start", -95)

    studio.step("Rules")
    page.get_by_role("checkbox", name="repeat Do the blocks").uncheck()
    studio.fill("Time", 0.25)
    studio.step("Publish")
    expect(page.get_by_text("these sum to 1.1")).to_be_visible()
    expect(studio.button("Publish this challenge")).to_be_disabled()
    studio.press("Put it right")
    studio.fill("Completion", 0.5)

    studio.step("Reference")
    expect(studio.button("Run")).to_be_enabled()
    studio.drag_from_toolbox(onto=0)
    studio.set_number(1, 30)
    studio.press("Use this result as the target")
    studio.expect_status("Target", "Reference cost: 1.25. Reference time: 1.3 s.")

    studio.step("Starter")
    studio.press("Begin from the reference")
    studio.set_number(1, -30)

    studio.step("Words")
    studio.fill("Title", "One Stripe")
    studio.fill("Brief", "Cut **one** stripe. <img src=x>")
    studio.fill("Hint 1", "Swing further.")
    studio.fill("Aim", "Angles are absolute.")
    studio.step("Publish")
    studio.press("Publish this challenge")
    page.get_by_role("link", name="Play").click()
    studio.press("Teacher's note")
    expect(page.get_by_role("dialog")).to_contain_text("Angles are absolute.")

    page.goto(f"/classes/{seeded['id']}/assignments/new/")
    page.locator(".offer", has_text="One Stripe").click()
    studio.press("Assign")
    expect(page).not_to_have_url(re.compile("/new/"))
    page.close()

    page = sign_in_page(new_page(reduced_motion="reduce"), server, seeded["students"][0])
    page.goto("/")
    expect(page.get_by_text("One Stripe")).to_have_count(0)
    page.goto("/my/")
    page.get_by_role("link", name="Start", exact=True).click()
    bench = WorkbenchPage(page)
    expect(bench.button("Run")).to_be_enabled()
    brief = page.get_by_role("region", name="Brief")
    expect(brief).to_have_text("Cut one stripe. <img src=x>")
    expect(brief.locator("strong")).to_have_text("one")
    expect(bench.button("Teacher's note")).to_have_count(0)
    bench.set_number(1, 30)
    bench.press("Submit")
    expect(bench.best).to_contain_text("100.0")


def test_an_edit_made_offline_outlives_its_tab(server, page):
    sign_in_page(page, server, seed_class(server)["teacher"])
    page.allow_errors("ERR_INTERNET_DISCONNECTED")
    studio = StudioPage(page).start()
    expect(studio.button("Afro")).to_be_visible()
    studio.step("Words")
    address, context = page.url, page.context
    context.set_offline(True)
    studio.fill("Title", "Written on a train")
    studio.expect_status("Draft", "Not saved yet")
    page.close()
    context.set_offline(False)
    reopened = context.new_page()
    reopened.goto(address)
    expect(reopened.get_by_label("Title")).to_have_value("Written on a train")
    expect(reopened).to_have_title(re.compile("Written on a train"))
