"""A student in two classes, a move, and two teachers at one grade."""

import pytest
from playwright.sync_api import expect

from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page
from tests.support.programs import HAIRCUT


@pytest.fixture
def school(server, new_page):
    """7B with Ada and Bo, and the same teacher's Club, which has an assignment of its own."""
    lesson = seed_lesson(server, ["Ada Quill", "Bo Reed"])
    lesson |= server.python(f"""
        import json
        from challenges.catalogue.entries import find_version
        from classrooms.models import Classroom
        from tests.support.assignments import make_assignment
        from tests.support.people import make_class

        club = make_class(Classroom.objects.get(id={lesson["id"]}).teachers.get(), name="Club")
        work = make_assignment(club, [find_version({HAIRCUT!r})], title="Club cuts")
        print(json.dumps(dict(club=club.id, club_work=work.id)))
    """)
    people = [lesson["teacher"], lesson["students"][0]]
    teacher, ada = (sign_in_page(new_page(reduced_motion="reduce"), server, p) for p in people)
    return lesson, teacher, ada


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def set_grade(page, typed):
    page.get_by_label("Grade", exact=True).select_option("set")
    page.get_by_label("My grade").press_sequentially(typed)
    press(page, "Save")


@pytest.mark.slow
def test_a_grade_is_argued_over_and_follows_a_move(school):
    lesson, teacher, ada = school
    room, seat = f"/classes/{lesson['id']}", lesson["students"][0]["tile"]
    ada.goto("/my/")
    other_tab = teacher.context.new_page()
    for page in (teacher, other_tab):
        page.goto(f"{room}/gradebook/{lesson['assignment']}/{seat}/")
    set_grade(other_tab, "80")
    expect(ada.get_by_role("article", name="First cuts")).to_contain_text("80.0")
    other_tab.close()
    set_grade(teacher, "7,5")
    expect(teacher.get_by_role("row", name="Grade 80 7.5")).to_be_visible()
    press(teacher, "Save")
    expect(ada.get_by_role("article", name="First cuts")).to_contain_text("7.5")

    teacher.goto(f"{room}/students/{seat}/")
    teacher.get_by_role("link", name="Move, or add to another class").click()
    press(teacher, "Move")
    teacher.get_by_label("First cuts").select_option(label="Club cuts (same challenges)")
    press(teacher, "Preview")
    expect(teacher.get_by_role("row", name="Club cuts from First cuts")).to_contain_text("7.5")
    press(teacher, "Carry these grades")
    expect(teacher.get_by_role("row", name="Ada Quill")).to_contain_text("7.5")
    expect(ada.get_by_role("article", name="Club cuts")).to_contain_text("7.5")
    expect(ada.get_by_role("heading", name="From classes that you have left")).to_be_visible()
    teacher.goto(f"{room}/gradebook/")
    expect(teacher.locator("#former")).to_contain_text("7.5")
    ada.get_by_role("article", name="First cuts").get_by_role("link").click()
    expect(ada.get_by_text("You have left this class")).to_be_visible()


@pytest.mark.slow
def test_a_student_of_two_classes_is_helped_and_paused_by_the_right_one(school):
    lesson, teacher, ada = school
    room = f"/classes/{lesson['id']}"
    teacher.goto(f"{room}/students/{lesson['students'][0]['tile']}/classes/")
    press(teacher, "Be in both")
    teacher.get_by_role("link", name="Live wall").click()
    tile = teacher.get_by_role("button", name="Ada Quill")
    ada.goto(f"/assignments/{lesson['assignment']}/{HAIRCUT}/")
    expect(tile).to_contain_text("Neat Short Haircut")

    ada.goto("/challenges/teddys-bedtime/")
    press(ada, "Raise hand")
    press(ada, "7B")
    expect(tile).to_contain_text("Practice · Teddy")
    ada.goto("/my/")
    tile.click()
    teacher.get_by_label("Leave a comment").fill("Lift it <b>higher")
    press(teacher, "Send")
    news = ada.get_by_role("region", name="From your teacher")
    expect(news).to_contain_text("Lift it <b>higher")
    expect(news).to_contain_text("Teddy")
    press(ada, "Got it")
    expect(news).to_be_hidden()
    expect(teacher.locator(".wall-comment small")).to_contain_text("· Read")
    press(teacher, "Close")

    press(teacher, "Eyes on me")
    cover = ada.get_by_role("dialog", name="Eyes on me")
    expect(cover).to_be_visible()
    ada.goto(f"/assignments/{lesson['club_work']}/{HAIRCUT}/")
    expect(ada.get_by_role("button", name="Raise hand")).to_be_visible()
    expect(cover).to_be_hidden()
    ada.goto("/my/")
    expect(cover).to_be_visible()
    teacher.get_by_role("link", name="Gradebook").click()
    notice = teacher.get_by_text("Eyes on me is on")
    expect(notice).to_be_visible()
    press(teacher, "Back to work")
    expect(notice).to_be_hidden()
    expect(cover).to_be_hidden()

    teacher.goto(f"{room}/settings/")
    press(teacher, "Archive")
    expect(ada.get_by_role("article", name="First cuts")).to_be_hidden()
    expect(ada.get_by_role("article", name="Club cuts")).to_be_visible()
