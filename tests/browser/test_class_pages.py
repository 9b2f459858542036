"""A class's own pages and its door, under impatient hands and on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import OUT_OF_REACH
from tests.browser.test_accounts import follow, press
from tests.support.people import seed_class, sign_in_page

LONG = "Maximiliana-Alexandrina Wolfeschlegelsteinhausenbergerdorff y Fernández de Córdoba"
UNBROKEN = "Oluwadamilolaoluwatobilobaifeoluwakiishi Adeyemi"
SPILLING = """() => [...document.querySelectorAll("main :is(.card, .button, .table-scroll)")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.outerHTML.slice(0, 100))"""


def press_twice(page, name):
    """The first press gets to the server, and the second comes before its answer is back."""
    held = []

    def hold_the_first_answer(route):
        if route.request.method != "POST" or held:
            return route.continue_()
        cookies = page.context.cookies()
        held.append(route.fetch(max_redirects=0))
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        # Unlike an abort, this leaves the page where it is.
        route.fulfill(status=204)

    page.route("**/*", hold_the_first_answer)
    button = page.get_by_role("button", name=name, exact=True)
    with page.expect_response(lambda response: response.status == 204):
        button.click()
    page.unroute("**/*")
    button.click()


@pytest.mark.slow
def test_double_clicks_and_back_on_a_shared_laptop(server, new_page):
    room = seed_class(server)
    page, home = sign_in_page(new_page(), server, room["teacher"]), f"/classes/{room['id']}"
    page.allow_errors("403")
    page.goto(f"{home}/assignments/new/")
    page.locator(".offer").first.click()
    page.get_by_label("Title", exact=True).fill("Only once")
    press_twice(page, "Assign")
    expect(page.get_by_role("heading", name="Only once")).to_have_count(1)

    page.go_back()
    page.locator(".offer").nth(1).click()
    page.get_by_label("Title", exact=True).fill("And another")
    press(page, "Assign")
    expect(page.get_by_role("heading", name="And another")).to_have_count(1)
    code = page.locator(".class-head .code").inner_text()

    press(page, "Sign out")
    page.wait_for_url("**/sign-in/")
    page.go_back()
    page.get_by_label("Class code").fill("".join(chr(ord(letter) + 0xFEE0) for letter in code))
    press(page, "Next")
    follow(page, "I am new")
    page.get_by_label("Given name").fill("Ada")
    press_twice(page, "Join")
    follow(page, "I have written it down")
    page.wait_for_url("**/my/")
    expect(page.locator(".who")).to_contain_text("Ada")
    assert server.python(f"print(Enrolment.objects.filter(classroom={room['id']}).count())") == 1

    page.goto(f"{home}/students/")
    follow(page, "Sign in as a teacher")
    expect(page.get_by_label("Email address")).to_be_visible()


@pytest.mark.slow
def test_long_names_keep_to_their_rows_on_a_phone(server, new_page):
    room, other = seed_class(server, [LONG, UNBROKEN, "王小明"]), seed_class(server, [LONG])
    code, seat = server.python(f"""
        import json
        room = Classroom.objects.get(id={room["id"]})
        room.name = "Robotics and Computational Thinking, Wednesday afternoons"
        room.save()
        room.teachers.update(name={LONG!r})
        seat = room.enrolments.order_by("id").first()
        room.enrolments.update(ids=dict(studentId="00417"))
        print(json.dumps([room.code, seat.id]))
    """)
    home, phone = f"/classes/{room['id']}", {"viewport": {"width": 360, "height": 640}}
    own = [f"students/{seat}/{page}" for page in ("", "reset/", "card/", "delete/")]
    pages = ["students/", "students/code/", "settings/", *own]
    teacher = sign_in_page(new_page(**phone), server, room["teacher"])
    student = sign_in_page(new_page(**phone), server, other["students"][0])
    visits = [(teacher, "/classes/"), *((teacher, f"{home}/{page}") for page in pages)]
    visits += [(student, f"/sign-in/{code}/{page}") for page in ("", f"{seat + 1}/", "new/")]
    faults = []
    for page, path in visits:
        page.goto(path)
        faults += [(path, fault) for fault in page.evaluate(OUT_OF_REACH) + page.evaluate(SPILLING)]
    assert faults == []
    teacher.goto(f"{home}/students/")
    assert teacher.get_by_role("rowheader", name=LONG).bounding_box()["width"] > 250
