import pytest
from playwright.sync_api import expect

from tests.browser.python_page import PythonPage
from tests.browser.round_page import without_3d
from tests.support.people import seed_class, sign_in_page

TITLE = "<b>Duck</b> & co"
PROGRAM = 'for lap in range(2):\n    move_by(0, 0, -0.2)\nprint("<i>Quack</i>")'


def click(page, role, name):
    page.get_by_role(role, name=name, exact=True).click()


@pytest.mark.slow
@pytest.mark.timeout(300)
def test_from_a_new_project_to_a_classmates_remix(server, new_page):
    room = seed_class(server, ["Ada Lovelace", "Ben Okri"])
    people = [*room["students"], room["teacher"]]
    ada, ben, teacher = (sign_in_page(new_page(), server, person) for person in people)
    for page in (ada, ben, teacher):
        without_3d(page)
    ada.allow_errors("ERR_INTERNET_DISCONNECTED|ERR_FAILED")

    ada.goto("/my/")
    click(ada, "link", "My projects")
    ada.locator("button[value=cords]").click()
    ada.get_by_label("Title").fill(TITLE)
    click(ada, "button", "Go to the program")
    bench = PythonPage(ada)
    expect(ada.get_by_role("heading", name=TITLE)).to_be_visible()
    bench.show("Python").write(PROGRAM)
    bench.press("Test", then="Finished")
    expect(bench.result).to_have_text("The run finished.")
    assert not {"score", "goal", "completion"} & set(ada.inner_text("main").lower().split())

    # A world that is changed with no network outlasts a reload, and so does the program.
    click(ada, "button", "Title and world")
    ada.route("**/api/v1/projects/*", lambda route: route.abort())
    click(ada, "button", "Duck")
    expect(ada.get_by_text("Not saved", exact=True)).to_be_visible()
    ada.once("dialog", lambda dialog: dialog.accept())
    ada.reload()
    ada.unroute("**/api/v1/projects/*")
    expect(ada.get_by_text("Saved", exact=True)).to_be_visible()
    click(ada, "button", "Go to the program")
    things = ada.get_by_role("list", name="Things").get_by_role("listitem")
    expect(things).to_have_count(3)
    bench.reads(PROGRAM)

    # The workbench follows the world without a reload.
    click(ada, "button", "Title and world")
    click(ada, "button", "Duck")
    click(ada, "button", "Go to the program")
    expect(things).to_have_count(4)
    bench.reads(PROGRAM)

    click(ada, "button", "Share")
    click(ada, "button", "Offer it to the gallery")
    expect(ada.get_by_text("Waiting for the teacher")).to_be_visible()

    teacher.goto(f"/classes/{room['id']}/gallery/")
    click(teacher, "link", TITLE)
    expect(teacher.get_by_role("region", name="Output")).to_contain_text("<i>Quack</i>")
    click(teacher, "button", "Approve")
    expect(teacher.get_by_role("heading", name="In the gallery")).to_be_visible()

    ben.goto("/")
    click(ben, "link", "My projects")
    click(ben, "link", "Gallery of 7B")
    click(ben, "link", TITLE)
    expect(ben.get_by_text("move_by(0, 0, -0.2)")).to_be_visible()
    ben.get_by_role("button", name="Remix it").dblclick()
    expect(ben.get_by_text("Remixed from Ada L.")).to_be_visible()
    PythonPage(ben).reads(PROGRAM)
    expect(ben.get_by_role("list", name="Things").get_by_role("listitem")).to_have_count(4)
    ben.goto("/projects/")
    expect(ben.get_by_text("Projects: 1 of 12")).to_be_visible()
