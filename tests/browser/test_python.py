"""Writing Python in the workbench, beside the blocks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import serious_faults
from tests.browser.blocks_page import publish_flag
from tests.browser.phones import OVERFLOWING, is_in_reach, on_each_phone
from tests.browser.python_page import PythonPage
from tests.browser.round_page import RoundPage, without_3d
from tests.support.people import seed_class, sign_in_page

pytestmark = pytest.mark.slow

FLAG = "stop-at-the-flag"
STARTER = "for _ in range(3):\n    turn_crank(360)\n"
UNTIDY = "# walk\n\n\nwhile flag_distance()>0 :  # far\n  turn_crank( 45 )\n"


@pytest.fixture
def computer(new_page, server):
    def sit_down(person=None, slug=FLAG, **options):
        laptop = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
        page = without_3d(new_page(**laptop | options))
        return PythonPage(sign_in_page(page, server, person) if person else page).open(slug)

    return sit_down


def test_blocks_and_text_follow_each_other(computer):
    bench = computer().show("Both")
    page = bench.page
    bench.reads(STARTER)
    bench.block("turn-crank").click(position={"x": 25, "y": 12})
    expect(page.locator(".cm-line.is-selected")).to_have_text("turn_crank(360)")

    bench.write(UNTIDY)
    page.keyboard.press("ArrowUp")
    expect(bench.block("turn-crank")).to_contain_text("45")
    expect(bench.block("turn-crank")).to_have_class(re.compile("is-lit"))
    expect(bench.code).to_be_focused()
    page.get_by_label("Speed").select_option("0.5")
    bench.code.press("Control+Enter")
    expect(page.locator(".cm-line.is-running")).to_have_count(1)
    expect(bench.canvas.locator(".is-running")).to_have_count(1)
    bench.press("Reset", then="Ready")

    bench.show("Blocks").show("Both").reads(UNTIDY)
    bench.type_in(bench.block("turn-crank"), 30)
    bench.reads("# walk\nwhile flag_distance() > 0:  # far\n    turn_crank(30)\n")
    bench.press("Undo")
    bench.reads(UNTIDY)

    bench.show("Python").write("# on and on\nwhile True:\n    turn_crank(360)")
    bench.press("Test", then="Refused")
    expect(bench.result).to_contain_text("Line 3 was refused")
    expect(page.locator(".cm-lintRange-error")).to_have_text("turn_crank(360)")
    bench.press("Show line 3")
    expect(bench.code).to_be_focused()


def test_the_editor_helps_and_lets_the_keyboard_go(computer):
    bench = computer(slug="neat-short-haircut").show("Python")
    page, keys = bench.page, bench.page.keyboard
    bench.button("Copies").press("Tab")
    expect(bench.code).to_be_focused()
    keys.press("Tab")
    expect(bench.face("Python")).to_be_focused()

    bench.write("for _ in range(2):")
    keys.press("Enter")
    keys.type("se")
    expect(bench.suggestions).to_have_text([re.compile("^set_joint")])
    bench.suggestions.click()
    expect(bench.suggestions).to_have_count(5)
    bench.suggestions.filter(has_text="elbow").click()
    keys.type(", 999")
    bench.reads('for _ in range(2):\n    set_joint("elbow", 999)')
    expect(bench.help).to_contain_text("Turn one joint")
    expect(bench.trouble).to_contain_text("Line 2: The angle for Elbow is out of range")
    expect(bench.state).to_have_text("Ready")
    bench.lines.first.get_by_text("range").hover()
    expect(page.locator(".py-help")).to_contain_text("up to 20 times")
    keys.press("Tab")
    expect(bench.lines.last).to_have_text(re.compile("^ {8}set"))
    keys.press("Escape")
    keys.press("Tab")
    expect(bench.face("Python")).to_be_focused()

    bench.write("wait(100)")
    bench.press("Try a pose")
    poser = page.locator(".wb-inspector-body")
    poser.get_by_role("slider").first.fill("-20")
    poser.get_by_role("button", name="Add").click()
    bench.reads('wait(100)\nset_joint("baseYaw", -20)')
    bench.write("#" * 70_000)
    expect(bench.trouble).to_contain_text("64 KB")
    expect(bench.lines).to_have_count(2)

    bench.write("# a\nfor _ in range(2):\n    wait('b')")
    expect(bench.trouble).to_contain_text("Line 3")
    assert serious_faults(page) == []
    bench.press("Language guide")
    guide = page.get_by_role("dialog", name="Language guide")
    expect(guide.get_by_role("heading", level=3)).to_have_text(
        ["Commands", "Loops", "Always there"]
    )
    assert serious_faults(page) == []
    keys.press("Escape")
    for _ in on_each_phone(page):
        assert page.evaluate(OVERFLOWING) == []
        assert all(map(is_in_reach, [bench.face("Blocks"), bench.button("Run"), bench.trouble]))
        assert is_in_reach(bench.button("Language guide"))


def test_text_that_does_not_compile_is_never_lost(computer, server, tmp_path):
    [ana] = seed_class(server, ["Ana"])["students"]
    bench = computer(ana).show("Python")
    page = bench.page
    page.allow_errors("Failed to load resource|WebSocket")
    bench.write("while (")
    bench.face("Blocks").click()
    expect(page.get_by_text("cannot become blocks until line 1")).to_be_visible()
    expect(bench.face("Python")).to_be_checked()
    expect(bench.saving).to_have_text("Saved")
    bench.open(FLAG).reads("while (")

    saves = re.compile(r"/workspace$")
    page.route(saves, lambda route: route.abort())
    bench.write("while cut off")
    expect(bench.saving).to_have_text("Offline")
    bench.open(FLAG).reads("while cut off")
    page.unroute(saves)
    expect(bench.saving).to_have_text("Saved")

    other = computer(ana)
    other.reads("while cut off")
    other.write("if elsewhere")
    expect(other.saving).to_have_text("Saved")
    bench.write("if here")
    bench.press("Use the other one")
    bench.reads("if elsewhere")
    bench.press("Undo")
    bench.reads("if here")

    bench.press("Back to the starter")
    bench.reads(STARTER)
    expect(bench.saving).to_have_text("Saved")
    bench.press("Copies")
    page.get_by_role("region", name="History").get_by_role("button", name="Restore").first.click()
    bench.reads("if here")

    bench.press("Copies")
    for button, name in (("Download .py", "work.py"), ("Download", "work.json")):
        with page.expect_download() as download:
            bench.press(button)
        download.value.save_as(tmp_path / name)
    assert (tmp_path / "work.py").read_text() == "if here"
    bench.press("Close")
    # The list of copies never comes, as on poor Wi-Fi, and uploading does not wait for it.
    page.route(re.compile(r"/workspace/copies\?"), lambda route: None)
    for name in ("work.py", "work.json"):
        bench.press("Back to the starter")
        bench.show("Blocks").press("Copies")
        page.locator("input[type=file]").set_input_files(tmp_path / name)
        expect(bench.code).to_be_visible()
        bench.reads("if here")


def test_scripts_that_failed_to_load_are_fetched_again(computer):
    bench = computer()
    page = bench.page
    page.allow_errors("Failed to load resource")
    page.route("**/assets/*", lambda route: route.abort())
    bench.face("Python").click()
    expect(page.get_by_role("alert")).to_contain_text("editor could not be loaded")
    expect(page.locator(".py-plain")).to_contain_text("turn_crank(360)")
    bench.press("Try again")
    expect(page.get_by_role("alert")).to_contain_text("editor could not be loaded")
    page.unroute("**/assets/*")
    bench.press("Try again")
    bench.reads(STARTER)
    bench.press("Language guide")
    expect(page.get_by_role("dialog")).to_contain_text("flag_distance()")


def test_a_starter_in_python_opens_as_it_was_typed(computer, server):
    bench = computer(slug=publish_flag(server, starter={"python": UNTIDY}))
    expect(bench.face("Python")).to_be_checked()
    bench.reads(UNTIDY)
    bench.show("Blocks").type_in(bench.block("turn-crank"), 30)
    bench.press("Back to the starter")
    expect(bench.face("Python")).to_be_checked()
    bench.reads(UNTIDY)


def test_the_whole_language_fits_a_phone_and_its_guide_one_page(computer, server):
    groups = ["variables", "maths", "if", "for", "functions", "lists", "print"]
    bench = computer(slug=publish_flag(server, *groups))
    page = bench.page
    for height in on_each_phone(page):
        room = page.locator(".wb-blocks .wb-host").bounding_box()["height"]
        assert room - page.locator(".blocklyToolbox").bounding_box()["height"] >= height / 2
    bench.press("Language guide")
    guide = page.get_by_role("dialog", name="Language guide")
    expect(guide).to_contain_text("sorted(")
    bench.page.emulate_media(media="print")
    expect(bench.button("Run")).to_be_hidden()
    expect(guide.get_by_role("heading", name="Always there")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", bench.page.pdf(format="A4"))) == 1


def test_a_round_keeps_text_and_sends_it_at_the_bell(new_page):
    host, ada = (RoundPage(without_3d(new_page(reduced_motion="reduce"))) for _ in range(2))
    ada.join(host.host("Host", FLAG), "Ada")
    expect(host.players).to_have_count(1)
    host.press("Start")
    ada.wait_to_play()
    bench = PythonPage(ada.page).show("Python")
    with ada.page.expect_response(lambda got: "while (" in (got.request.post_data or "")):
        bench.write("while (")
    ada.page.reload()
    bench.reads("while (")
    bench.write("while flag_distance() > 0:\n    turn_crank(30)")
    host.end_early()
    expect(host.podium.first).to_contain_text(re.compile("Ada.*100"))
