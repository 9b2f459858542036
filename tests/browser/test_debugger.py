"""Stepping, breakpoints and looking back, as a student meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.blocks_page import publish_flag
from tests.browser.python_page import PythonPage
from tests.browser.round_page import without_3d
from tests.support.lesson import seed_lesson
from tests.support.people import sign_in_page

pytestmark = pytest.mark.slow

GROUPS = ("variables", "maths", "print", "functions")
COUNTING = """turns = 0
while flag_distance() > 200:
    turn_crank(360)
    turns += 1
    print("turn", turns)
print("done")"""


class DebuggerPage(PythonPage):
    def __init__(self, page):
        super().__init__(page)
        self.place = page.locator(".debug-steps b")
        self.monitor = page.locator(".wb-scene").get_by_role("region", name="Variables")
        self.output = page.get_by_role("region", name="Output")
        self.dots = page.locator(".py-breakpoint")

    def value(self, name):
        return self.monitor.locator(f"div:has(> dt:text-is({name!r})) > dd")

    def go(self, name, place, state="Paused"):
        self.press(name)
        expect(self.place).to_have_text(place)
        expect(self.state).to_have_text(state)
        # A run may only have been passing through.
        expect(self.place).to_have_text(place)

    def gutter(self, line):
        return self.page.locator(".py-breakpoints > div").nth(line - 1)


def block_sockets(page):
    page.context.route_web_socket("**/ws/**", lambda socket: socket.close())


@pytest.mark.parametrize("has_socket", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_student_steps_pauses_at_a_line_and_looks_back(server, new_page, has_socket):
    page = without_3d(new_page(reduced_motion="reduce"))
    if not has_socket:
        block_sockets(page)
    bench = DebuggerPage(page).open(publish_flag(server, *GROUPS)).show("Python")
    page.get_by_role("combobox", name="Speed").select_option("4")
    bench.write(COUNTING)
    bench.go("Step", "At line 1")
    bench.go("Step", "At line 2")
    expect(bench.value("turns")).to_have_text("0")
    distance = bench.value("flag_distance()")
    opening = distance.inner_text()
    bench.go("Step", "At line 3")
    bench.go("Step", "At line 4")
    expect(distance).not_to_have_text(opening)

    bench.gutter(5).click()
    bench.go("Resume", "At line 5")
    expect(bench.output).to_have_text("Nothing has been printed.")
    bench.press("Resume")
    expect(bench.value("turns")).to_have_text("2")
    expect(bench.state).to_have_text("Paused")
    expect(bench.output).to_have_text("turn 1")
    bench.go("One step back", "At line 4")
    expect(bench.value("turns")).to_have_text("1")

    # The dot moves with its line, and a run holds there even after its last command.
    bench.gutter(5).click()
    bench.code.press("Control+End")
    bench.code.press("F9")
    bench.code.press("Control+Home")
    bench.code.press("Enter")
    bench.go("Run", "At line 7")
    expect(bench.output).to_have_text("turn 1\nturn 2")
    bench.go("Resume", "The end", "Finished")
    expect(bench.output).to_contain_text("done")

    bench.timeline.press("Home")
    bench.timeline.press("ArrowRight")
    expect(bench.place).to_have_text("At line 3")
    expect(bench.value("turns")).to_have_text("0")
    expect(distance).to_have_text(opening)
    expect(page.locator(".scene-description")).to_contain_text("The crank is at 0.0°")
    expect(bench.output).to_have_text("Nothing has been printed.")


def test_printing_alone_a_fault_and_a_loop_that_never_ends(server, new_page):
    page = without_3d(new_page(reduced_motion="reduce"))
    bench = DebuggerPage(page).open(publish_flag(server, *GROUPS)).show("Both")
    bench.write('print("<b>hello</b>", 6 * 7)')
    bench.go("Run", "The end", "Finished")
    expect(bench.output).to_have_text("<b>hello</b> 42")

    bench.write("def share(n):\n    return 6 / n\nprint(share(2))\nprint(share(0))")
    bench.go("Test", "The end", "Refused")
    expect(bench.result).to_contain_text("Line 2 was refused")
    expect(bench.canvas.locator(".is-refused")).to_contain_text("return")
    expect(bench.monitor).to_contain_text("Inside share()")
    expect(bench.value("n")).to_have_text("0")
    expect(bench.output).to_have_text("3.0")
    assert faults_of(page) == []

    bench.write("n = 0\nwhile True:\n    n += 1")
    bench.press("Test")
    expect(bench.monitor).to_contain_text("only its first 3,000 steps")
    bench.go("One step back", "At line 2", "Refused")
    expect(bench.value("n")).to_have_text("1499")


def test_a_finger_sets_a_breakpoint_on_a_block_and_a_pause_outlasts_the_socket(new_page):
    page = without_3d(new_page(has_touch=True, reduced_motion="reduce"))
    sockets = []

    def connect(socket):
        if sockets:
            return socket.close()
        sockets.append(socket)
        return socket.connect_to_server()

    page.route_web_socket("**/ws/**", connect)
    bench = DebuggerPage(page).open("heavy-or-light")
    bench.canvas.locator(".block-place", has_text="2").tap()
    bench.button("Breakpoint").tap()
    expect(page.locator(".block-breakpoint")).to_have_count(1)
    bench.go("Run", "At block 2")
    holding = page.locator(".debug-sensors div:has(> dt:has-text('holding')) > dd")
    expect(holding).to_have_text("False")
    with page.expect_request(lambda request: '"restore"' in (request.post_data or "")):
        sockets[0].close()
    bench.go("Step", "At block 3")
    expect(holding).to_have_text("True")
    bench.go("Resume", "The end", "Finished")

    bench.open("teddys-bedtime")
    expect(bench.button("Breakpoint")).to_have_count(0)
    expect(bench.place).to_have_count(0)


@pytest.mark.parametrize("has_socket", [True, False])
def test_a_teacher_sees_python_and_worlds_on_the_wall(server, new_page, has_socket):
    slug = publish_flag(server, *GROUPS)
    lesson = seed_lesson(server, ["Ada Quill"], slug)
    teacher, ada = (
        sign_in_page(without_3d(new_page(reduced_motion="reduce")), server, person)
        for person in [lesson["teacher"], *lesson["students"]]
    )
    if not has_socket:
        block_sockets(teacher)
        block_sockets(ada)
    bench = DebuggerPage(ada)
    ada.goto(f"/assignments/{lesson['assignment']}/{slug}/")
    bench.show("Python").write(COUNTING)
    teacher.goto(f"/classes/{lesson['id']}/wall/")
    teacher.get_by_role("button", name="Ada Quill").click()
    close_up = teacher.get_by_role("dialog")
    lines = close_up.get_by_role("list", name="Python").get_by_role("listitem")
    expect(lines).to_have_text(COUNTING.split("\n"))
    bench.press("Test", then="Finished")
    output = close_up.get_by_role("region", name="Output").locator("pre")
    expect(output).to_have_text("turn 1\nturn 2\ndone")
    expect(close_up.locator("li[aria-current=true]")).to_have_text("turn_crank(360)")
    close_up.get_by_role("button", name="World 3").click()
    expect(output).to_have_text("done")
    close_up.get_by_role("button", name="World 4, hidden").click()
    expect(close_up).to_contain_text("This world is hidden.")
    assert faults_of(teacher) == []
