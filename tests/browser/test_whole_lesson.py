"""A teacher and three students, each at their own computer, from an empty installation."""

import csv
import re

import pytest
from playwright.sync_api import expect

import simulator
from challenges.catalogue.shipped_files import shipped_document
from tests.browser.workbench_page import WorkbenchPage
from tests.support.programs import HAIRCUT, STARTER, program

NAMES = ["Ada Quill", "Bo Reed", "=1+1 <b>Stone"]
TITLE = "First cuts"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def starter_with(block, angle):
    nodes = [dict(node) for node in STARTER["nodes"]]
    nodes[block - 1]["angleDeg"] = angle
    challenge = simulator.load_challenge(shipped_document(HAIRCUT))
    return simulator.replay(challenge, program(*nodes)).to_json()


def make_account_and_class(teacher, server):
    teacher.goto(re.search(r"/sign-in/link/\S+", server.output())[0])
    teacher.get_by_label("Your name").fill("Sample Teacher")
    teacher.get_by_label("Email address").fill("teacher@example.org")
    for label in ("New password", "The same password again"):
        teacher.get_by_label(label).fill("walking-on-the-beach")
    press(teacher, "Create account")
    teacher.get_by_label("Class name").fill("7B")
    press(teacher, "Create class")


def import_roster(teacher):
    follow(teacher, "Import a class list")
    rows = "".join(f"{name.replace(' ', ',')}\n" for name in NAMES)
    teacher.get_by_label("Paste the names").fill(f"First name,Surname\n{rows}")
    press(teacher, "Preview")
    press(teacher, "Add 3 students")


def read_cards(teacher):
    """Each is its class code, the name to pick, and the secret."""
    cards = teacher.locator(".login-card")
    expect(cards).to_have_count(len(NAMES))
    return [cards.filter(has_text=name).locator("dd").all_inner_texts()[1:] for name in NAMES]


def assign(teacher):
    follow(teacher, "Assignments")
    follow(teacher, "New assignment")
    for title in ("Encore", "Neat Short Haircut"):
        teacher.get_by_label("Find a challenge").fill(title.lower())
        teacher.locator(".offer", has_text=title).click()
    press(teacher, "Move Encore later")
    teacher.get_by_label("Title", exact=True).fill(TITLE)
    teacher.get_by_label("Due", exact=True).fill("2099-01-15T15:30")
    teacher.get_by_text("Opening time, grading and aids").click()
    teacher.get_by_label("Grade by").select_option("Progress")
    teacher.get_by_label("Pass mark").fill("15")
    press(teacher, "Assign")
    expect(teacher.locator(".step strong")).to_have_text(["1. Neat Short Haircut", "2. Encore"])


def sign_in_and_start(page, card):
    code, name, secret = card
    page.goto("/sign-in/")
    page.get_by_label("Class code").fill(code)
    press(page, "Next")
    follow(page, name)
    page.get_by_label("Your secret").fill(secret)
    press(page, "Sign in")
    # The class's clock, though this computer's is elsewhere.
    expect(page.get_by_role("region", name="Up next")).to_contain_text("15 Jan 2099, 15:30 CET")
    follow(page, "Start")
    bench = WorkbenchPage(page)
    expect(bench.button("Submit")).to_be_enabled()
    return bench


@pytest.mark.slow
def test_from_the_roster_to_exported_grades(own_server, new_page):
    own_server.python("""
        from tests.support.assignments import another_challenge
        another_challenge("encore")
    """)
    computer = {"base_url": own_server.url, "reduced_motion": "reduce"}
    teacher = new_page(**computer, timezone_id="Europe/Berlin")
    make_account_and_class(teacher, own_server)
    import_roster(teacher)
    cards = read_cards(teacher)
    assign(teacher)
    follow(teacher, "Live wall")
    tiles = [teacher.locator(".wall-tile", has_text=name) for name in NAMES]
    ada, bo, cy = benches = [
        sign_in_and_start(new_page(**computer, timezone_id="Asia/Tokyo"), card) for card in cards
    ]
    trails = [bench.page.get_by_role("navigation", name="Assignment") for bench in benches]

    progress = starter_with(7, 45)["progress"]
    for bench, trail, tile in zip((ada, bo), trails, tiles, strict=False):
        bench.set_number(7, 45)
        bench.press("Submit")
        expect(trail).to_contain_text(f"Best progress: {progress:.1f} ✓ Passed")
        expect(tile).to_contain_text(f"{progress:.1f}")
    refusal = starter_with(1, 45)["refusal"]["message"]
    cy.set_number(1, 45)
    cy.press("Submit")
    expect(trails[2]).to_contain_text("your run must finish")
    cy.press("Raise hand")
    expect(tiles[2]).to_contain_text("Hand up")

    press(teacher, "Eyes on me")
    covers = [bench.page.get_by_role("dialog", name="Eyes on me") for bench in benches]
    for cover in covers:
        expect(cover).to_be_visible()
    press(teacher, "Back to work")
    expect(covers[0]).to_be_hidden()
    follow(ada.page, f"← {TITLE}")
    expect(ada.page.get_by_role("region", name="Up next")).to_contain_text("Encore")
    expect(ada.page.locator(".step").first).to_contain_text(f"Best: {progress:.1f}")
    for bench in benches:
        bench.page.close()

    follow(teacher, "Gradebook")
    follow(teacher, TITLE)
    # Ada changed the same number of the starter, which is too little to be noted.
    expect(teacher.get_by_role("row", name="Bo Reed").last).to_contain_text(f"{progress:.1f}")
    expect(teacher.get_by_text("Same program as")).to_have_count(0)
    expect(teacher.get_by_role("region", name="Commonest refusals")).to_contain_text(refusal)
    follow(teacher, "Watch one")
    expect(teacher.get_by_role("heading", name=NAMES[2])).to_be_visible()
    expect(teacher.get_by_role("region", name="Replay")).to_contain_text(refusal)
    teacher.get_by_label("Grade", exact=True).select_option("Set a grade myself")
    teacher.get_by_label("My grade").fill("12")
    press(teacher, "Save")
    expect(teacher.get_by_text("Set by teacher")).to_be_visible()

    follow(teacher, "Gradebook")
    follow(teacher, "Export grades")
    with teacher.expect_download() as download:
        follow(teacher, "Download CSV")
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        rows = {
            row["Student"]: (row[TITLE], row[f"{TITLE}: status"]) for row in csv.DictReader(file)
        }
    # The second challenge was not done, and counts 0.
    earned = (f"{progress / 2:.1f}", "Passed")
    assert rows == {
        "Ada Quill": earned,
        "Bo Reed": earned,
        "'=1+1 <b>Stone": ("12.0", "Below the pass mark; Set by teacher"),
    }
    assert "Traceback" not in own_server.output()
