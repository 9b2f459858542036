import pytest
from playwright.sync_api import expect

from tests.browser.test_studio import StudioPage
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow


def test_a_jammed_leg_is_mended_and_a_walk_is_authored(server, new_page):
    page = sign_in_page(new_page(reduced_motion="reduce"), server, seed_class(server)["teacher"])
    studio = StudioPage(page).open("tiptoe")
    studio.set_number(1, 17)
    studio.press("Run", then="Refused")
    expect(studio.result).to_contain_text("The leg jams at pin E")
    expect(page.get_by_text("This leg jams before a whole turn.")).to_be_visible()
    studio.set_number(1, 11)
    studio.press("Submit")
    expect(studio.best).to_contain_text("100.0")

    page.goto("/studio/")
    studio.press("The Strandbeest")
    verdict = "How the leg walks"
    studio.fill("m: Length", 17)
    studio.expect_status(verdict, "jams at pin E, at 177.1°")
    studio.press("Undo")
    page.get_by_label("Goal", exact=True).select_option("walk")
    studio.expect_status(verdict, "122.3")

    studio.step("Reference")
    expect(studio.button("Run")).to_be_enabled()
    studio.press("Try a pose")
    page.get_by_role("slider", name="Bar m").fill("13")
    page.get_by_role("slider", name="Turn by").fill("360")
    studio.press("Add as blocks")
    studio.press("Use this result as the target")
    studio.expect_status("Target", "Reference cost: 2.50. Reference time: 3.2 s.")
    studio.step("World")
    expect(page.get_by_label("Flag at")).to_have_value("115")

    studio.press("Add an overhang")
    studio.fill("Overhang 1: highest lift", 30)
    page.get_by_label("Lifting the feet uses air").check()
    studio.fill("Air at first", 5)
    studio.step("Reference")
    expect(page.get_by_text("An overhang at 58 has room for a lift of 30.").first).to_be_attached()
    studio.press("Test", then="Refused")
    expect(studio.result).to_contain_text("The air has run out")
