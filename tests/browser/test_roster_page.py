from pathlib import Path

from playwright.sync_api import expect

from tests.support.people import seed_class, sign_in_page

SAMPLE = Path(__file__).parents[1] / "classrooms/rosters/samples/excel-windows.csv"


def test_from_a_file_to_login_cards(page, server):
    classroom = seed_class(server, ["José Núñez"])
    sign_in_page(page, server, classroom["teacher"])
    page.goto(f"/classes/{classroom['id']}/import/")
    page.get_by_label("Or choose a file").set_input_files(SAMPLE)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_label("Encoding (guessed)")).to_have_value("cp1252")
    expect(page.get_by_role("row", name="José Núñez")).to_contain_text("Already here")
    page.get_by_label("Headings are in row").press("Enter")
    expect(page.get_by_label("Encoding", exact=True)).to_be_visible()
    page.get_by_role("button", name="Add 2 students").click()
    page.wait_for_url("**/cards/")
    expect(page.get_by_role("main")).to_contain_text("Åse Løken")
