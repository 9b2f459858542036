from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.people import seed_class, sign_in_page

CANVAS = Path(__file__).parents[1] / "classrooms/rosters/samples/canvas.csv"


@pytest.mark.slow
def test_from_a_second_class_list_to_canvas(page, server):
    first = seed_class(server, ["Åse Løken", "José Núñez"])
    second = server.python(f"""
        from accounts.models import User
        from tests.support.people import make_class

        print(make_class(User.objects.get(id={first["teacher"]["id"]!r})).id)
    """)
    sign_in_page(page, server, first["teacher"])
    page.goto(f"/classes/{second}/import/")
    page.get_by_label("Or choose a file").set_input_files(CANVAS)
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Add 3 students").click()
    expect(page.get_by_role("alert")).to_contain_text("First say who")
    page.get_by_label("They are the same students").check()
    page.get_by_role("button", name="Add 3 students").click()
    expect(page.get_by_role("main")).to_contain_text("2 already had an account")
    server.python(f"""
        from challenges.models import ChallengeVersion
        from classrooms.models import Classroom
        from tests.support.assignments import make_assignment

        room = Classroom.objects.get(id={second})
        place = room.enrolments.get(student__name="Åse Løken")
        for title in ("Quiz 1", "Shark fin"):
            task = make_assignment(room, [ChallengeVersion.objects.first()], title=title)
            task.overrides.create(enrolment=place, grade=87.5)
        print(0)
    """)
    page.goto(f"/classes/{second}/gradebook/")
    page.get_by_role("button", name="Family name").click()
    expect(page.get_by_role("button", name="Family name")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Export grades").click()
    page.get_by_role("link", name="Fill in Canvas's export").click()
    page.get_by_label("Canvas's file").set_input_files(CANVAS)
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_label("Points for Shark fin")).to_be_hidden()
    page.get_by_label("Where Shark fin goes").select_option("new")
    page.get_by_label("Points for Shark fin").fill("20")
    page.get_by_role("button", name="Update the preview").click()
    expect(page.get_by_role("main")).to_contain_text("creates and publishes")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download for Canvas").click()
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[2:] == [
        '"Løken, Åse",71,00417,s417,7B,8.75,17.5',
        '"Núñez, José",72,00418,s418,7B,EX,',
    ]
