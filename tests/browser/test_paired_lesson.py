import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page
from tests.support.programs import HAIRCUT


def add_partner(page, opener, name, secret):
    if opener:
        page.get_by_role("button", name=opener, exact=True).click()
    page.get_by_label("Who is joining?").select_option(label=name)
    page.get_by_label("Their secret").fill(secret)
    page.get_by_role("button", name="Work together").click()


@pytest.mark.slow
def test_a_pair_shares_work_and_grade_and_the_teacher_sees_it(server, new_page):
    lesson = seed_lesson(server, ["Ada", "Bo", "Cy", "Di"])
    room = f"/classes/{lesson['id']}/"
    secrets = server.python(f"""
        import json
        from accounts.cards import cards_of
        from classrooms.models import Classroom
        from tests.support.assignments import hand_in
        from tests.support.programs import REFERENCE
        room = Classroom.objects.get(id={lesson["id"]})
        students = [row.student for row in room.enrolments.order_by("id")]
        for student in students[2:]:
            hand_in(room.assignments.get(), student, REFERENCE)
        cards = cards_of(students)
        print(json.dumps({{student.name: cards[student.id].secret for student in students}}))
    """)
    page = sign_in_page(new_page(reduced_motion="reduce"), server, lesson["students"][0])
    page.allow_errors("status of 400|ERR_INTERNET_DISCONNECTED")
    without_3d(page)
    page.clock.install()
    work = f"/assignments/{lesson['assignment']}/{HAIRCUT}/"
    page.goto(work)
    bench = WorkbenchPage(page)
    expect(bench.button("Submit")).to_be_enabled()
    add_partner(page, "Pair up", "Bo", "WRONG")
    expect(page.get_by_role("alert")).to_contain_text("not the secret")
    add_partner(page, None, "Bo", secrets["Bo"])
    expect(bench.button("Ada + Bo")).to_be_visible()

    bench.set_number(7, 45)
    bench.press("Submit")
    trail = page.get_by_role("navigation", name="Assignment")
    expect(trail).to_contain_text("Best progress: 42.1")
    server.python(f"""
        from datetime import timedelta
        from django.db.models import F
        from classrooms.models import Pair
        pairs = Pair.objects.filter(assignment={lesson["assignment"]})
        print(pairs.update(started_at=F("started_at") - timedelta(minutes=5)))
    """)
    page.clock.fast_forward(15_000)
    expect(page.get_by_text("Time to swap: Bo drives now.")).to_be_visible()
    bench.press("Got it")

    teacher = sign_in_page(new_page(), server, lesson["teacher"])
    teacher.goto(f"{room}wall/")
    expect(teacher.locator(".wall-tile", has_text="With Ada")).to_contain_text("Bo")
    expect(teacher.get_by_text("2 of 4 here")).to_be_visible()
    teacher.goto(f"{room}pairs/")
    # This Submit and its blocks wait for the network until the pair has ended.
    page.context.set_offline(True)
    bench.set_number(7, 40)
    bench.press("Submit")
    teacher.get_by_role("button", name="End the pair").click()
    expect(teacher.get_by_text("Nobody is in a pair")).to_be_visible()
    with page.expect_response(lambda answer: answer.status == 202):
        page.context.set_offline(False)
    expect(page.get_by_text("Your pair has ended.")).to_be_visible()
    teacher.goto(f"{room}gradebook/{lesson['assignment']}/{lesson['students'][1]['tile']}/")
    expect(teacher.get_by_text("In a pair with Ada")).to_have_count(2)

    teacher.goto(f"{room}likeness/")
    expect(teacher.locator(".likeness-matches li")).to_have_count(1)
    teacher.get_by_role("link", name="Cy · Di").click()
    expect(teacher.get_by_role("heading", name="History")).to_have_count(2)
    teacher.close()

    sign_in_page(page, server, lesson["students"][1]).goto(work)
    expect(trail).to_contain_text("Best progress")
    expect(bench.blocks.nth(7)).to_contain_text("40")
    expect(bench.button("Pair up")).to_be_visible()
