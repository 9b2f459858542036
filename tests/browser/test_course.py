"""Finding one's way in the course, predicting, and being told what went wrong."""

import pytest
from playwright.sync_api import expect

from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from tests.browser.blocks_page import BlocksPage
from tests.browser.python_page import PythonPage
from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.teaching import WHOLE_TURNS

pytestmark = pytest.mark.slow

DOCUMENTS = [shipped_document(slug) for slug in shipped_slugs()]


def test_a_student_filters_the_course_and_puts_blocks_in_order(page):
    pictures = []
    page.on("request", lambda request: "goal.svg" in request.url and pictures.append(request.url))
    without_3d(page).goto("/")
    cards = page.locator(".unit .challenge-card:visible")
    first_unit = [each["slug"] for each in DOCUMENTS if each["position"] < 200]
    expect(cards).to_have_count(len(first_unit))
    assert pictures
    assert {url.split("/")[4] for url in pictures} <= set(first_unit)

    puzzle = next(each for each in DOCUMENTS if each["work"] == "order")
    idea = puzzle["concepts"][-1]
    page.get_by_label("Machine").select_option(puzzle["rig"])
    page.get_by_label("Idea").select_option(idea)
    alike = [
        each for each in DOCUMENTS if each["rig"] == puzzle["rig"] and idea in each["concepts"]
    ]
    expect(cards).to_have_count(len(alike))
    cards.filter(has_text="Put in order").filter(has_text=puzzle["title"]).click()

    bench = WorkbenchPage(page)
    expect(page.get_by_text("Drag them into the right order")).to_be_visible()
    expect(page.locator(".blocklyFlyout .blocklyDraggable, .blocklyToolbox")).to_have_count(0)
    expect(bench.button("Run")).to_be_enabled()
    bench.press("Submit")
    expect(bench.announcement).not_to_be_empty()
    expect(page.locator(".hint-is-ready")).to_be_visible()
    page.goto("/")
    expect(page.get_by_role("link", name=f"Carry on: {puzzle['title']}")).to_be_visible()
    expect(page.locator(".unit[open] h3")).to_have_text(f"{puzzle['unit']} You are here")


def test_shuffled_blocks_are_dragged_one_at_a_time(page):
    bench = BlocksPage(without_3d(page)).open("fetch")
    bench.drop_under(bench.block("set"), bench.start)
    python = PythonPage(page)
    python.show("Python")
    lines = page.locator(".cm-line")
    expect(lines).to_contain_text(
        ["home_x =", "move_to(2", "release", "home_y =", "home_x,", "grip"]
    )


def test_a_student_predicts_runs_and_gets_a_hint_for_their_mistake(page, server):
    server.python("""
        from challenges.catalogue.entries import publish
        from challenges.models import Challenge
        from tests.support.teaching import flag_lesson
        publish(Challenge.objects.create(slug="flag-lesson", listing="unlisted"), flag_lesson())
    """)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    bench = WorkbenchPage(without_3d(page)).open("flag-lesson")
    prediction = page.get_by_role("region", name="Prediction")
    bench.press("It will")
    expect(prediction).to_contain_text("Now press Run")
    assert [url for url in asked if "/prediction?" in url] == []
    bench.press("Run", then="Finished")
    expect(prediction).to_contain_text("The answer: It stops short")
    expect(prediction).to_contain_text("a quarter turn is too little")

    page.allow_errors("ERR_FAILED")
    page.route("**/hint", lambda route: route.abort(), times=1)
    bench.press("Hints")
    hint = page.get_by_role("status", name="About your last try")
    hint.get_by_role("button", name="Try again").click()
    expect(hint).to_contain_text("does just the same in every world")

    python = PythonPage(page)
    python.show("Python")
    python.write(WHOLE_TURNS)
    expect(hint).to_be_empty()
    bench.press("Test")
    expect(hint).to_contain_text("turns jump the mat")

    bench.press("Back to the starter")
    page.reload()
    expect(bench.button("Run")).to_be_enabled()
    expect(prediction).to_have_count(0)
