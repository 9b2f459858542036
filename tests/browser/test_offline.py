"""The practice site, served from a sub-path by a file server that knows nothing of Rigroom."""

import json
import re
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

import simulator
from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
from tests.browser.round_page import without_3d
from tests.browser.test_debugger import DebuggerPage
from tests.browser.test_saving import TWO_VERSIONS, SavingPage
from tests.browser.test_worlds import assert_watching, world
from tests.browser.workbench_page import WorkbenchPage
from tests.simulator.language import generating
from tests.simulator.language.support import room
from tests.simulator.language.test_bounds import MONSTERS
from tests.simulator.support import cases, document
from tests.simulator.test_vectors import assert_matches

pytestmark = pytest.mark.slow

SUB_PATH = "/year%208/robots/"
ENGINE_START_MS = 120_000
# Where Pythons differ: sums, whole numbers of 32 bits, f-strings, and what is said of bad syntax.
AWKWARD = [
    "print(sum([0.1] * 10), sum([1e14, 0.001, -1e14]))",
    "print(round(2**40 + 0.5), [1][2**40])",
    "for i in range(2**40, 2**40 + 2):\n    print(i)",
    "print('a' * -(2**40), [] * 2**40)",
    "xs = [1]\nxs.pop(2**40)",
    "print(f'{'a'}')",
    "x = 1\nprint(f'{x!r}')",
    "x = 1\nprint(f'{x')",
    "print(t'a')",
    "type x = 1",
    "def f[T](x):\n    pass",
    "if 1\n    pass",
    "if 1:\npass",
    "if x = 1:\n    pass",
    "whille 1:\n    pass",
    "else:\n    pass",
    "print 'a'",
    "print('a)",
    "grip(",
    "grip())",
    "move_to(1 2, 3)",
    "  grip()",
    "print(“a”)",
]
KEEP_WORKER = """
    window.Worker = class extends Worker {
        constructor(...given) { super(...given); window.engine = this; }
    };
"""
REPLAY_IN_WORKER = """async ([challenge, programs]) => {
    const ask = (message) => new Promise((resolve, reject) => {
        engine.onmessage = ({ data }) =>
            data.type === "failed" ? reject(new Error(data.cause)) : resolve(data.messages);
        Worker.prototype.postMessage.call(engine, message);
    });
    // Silence the page, and let the answers that are on their way to it go by.
    engine.postMessage = () => {};
    await new Promise((resolve) => {
        engine.onmessage = ({ data }) => JSON.stringify(data).includes("last_call") && resolve();
        const control = { type: "test", program: { python: "last_call()" } };
        Worker.prototype.postMessage.call(engine, { type: "control", control });
    });
    await ask({ type: "open", challenge });
    const results = [];
    for (const program of programs) {
        const messages = await ask({ type: "control", control: { type: "test", program } });
        const { errors } = messages[0];
        results.push(errors ? { outcome: "invalid", errors } : messages.at(-1).result);
    }
    return JSON.stringify(results);
}"""


class PlainFiles(SimpleHTTPRequestHandler):
    extensions_map = {".wasm": "application/octet-stream", ".mjs": "application/octet-stream"}

    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.endswith(".wasm"):
            self.server.may_send_engine.wait()
        # A worker that timed out has gone.
        with suppress(ConnectionError):
            super().do_GET()


@pytest.fixture
def site(tmp_path):
    call_command("offline", tmp_path / "year 8" / "robots")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainFiles, directory=tmp_path)) as files:
        files.asked, files.may_send_engine = [], threading.Event()
        files.url = f"http://127.0.0.1:{files.server_port}{SUB_PATH}"
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield files
        files.may_send_engine.set()
        files.shutdown()


def replay_in_worker(page, challenge, programs):
    return json.loads(page.evaluate(REPLAY_IN_WORKER, [challenge, programs]))


def assert_worker_agrees_with_the_server(page):
    for name in ("tall-arm", "fine-hair"):
        results = replay_in_worker(page, document(name), [case["program"] for case in cases(name)])
        for result, case in zip(results, cases(name), strict=True):
            assert_matches(result, case["expect"])
    for slug in shipped_slugs():
        shipped = shipped_document(slug)
        html = page.request.get(f"challenge-{slug}.html").text()
        setup = json.loads(re.search(r'id="workbench-setup"[^>]*>(.*?)</script>', html)[1])
        programs = [shipped[name] for name in ("reference", "starter") if shipped.get(name)]
        results = replay_in_worker(page, setup["challenge"], programs)
        challenge = simulator.load_challenge(shipped)
        for program, result in zip(programs, results, strict=True):
            submitted = marks_of(simulator.replay(challenge, program).to_json())
            assert marks_of(result) == pytest.approx(submitted, abs=1e-6), slug


def marks_of(result):
    worlds = [each[key] for each in result.get("worlds", []) for key in ("passed", "progress")]
    words = [result["outcome"], *result.get("conceptsUsed", [])]
    return [*words, result.get("stars"), *(result.get("score") or {}).values(), *worlds]


def words_of(result):
    problem = result.get("refusal") or next(iter(result.get("errors", [])), {})
    return result.get("printed"), problem.get("message"), problem.get("line")


def assert_python_means_the_same(page):
    """The worker's Python is newer than the server's, and has a far smaller stack."""
    texts = [*map(generating.program, range(150)), *AWKWARD, *MONSTERS]
    results = replay_in_worker(page, room().to_public(), [{"python": text} for text in texts])
    expected = [simulator.replay(room(), {"python": text}).to_json() for text in texts]
    pairs = zip(texts, map(words_of, results), map(words_of, expected), strict=True)
    assert [(text[-60:], here, there) for text, here, there in pairs if here != there] == []


def test_a_student_practises_with_no_backend(site, new_page, tmp_path):
    # `new_page` fails the test on a console error, or a request to any other origin.
    page = without_3d(new_page(base_url=site.url, reduced_motion="reduce"))
    page.clock.install()
    bench = WorkbenchPage(page)
    page.goto(site.url)
    page.get_by_role("link", name="Start here").click()

    # The engine is held back: blocks can be edited, and the wait ends with a way to try again.
    expect(page.get_by_role("progressbar", name="The robot is waking up")).to_be_visible()
    answer = shipped_document("first-snip")["reference"]["nodes"][0]["angleDeg"]
    bench.set_number(1, answer)
    expect(page.get_by_text("Saved in this browser")).to_be_visible()
    expect(bench.button("Run")).to_be_disabled()
    timed_out = page.get_by_role("alert").filter(has_text="took too long")
    while not timed_out.is_visible():
        page.clock.fast_forward(91_000)
    site.may_send_engine.set()
    bench.press("Try again")
    expect(bench.button("Run")).to_be_enabled(timeout=ENGINE_START_MS)

    bench.press("Run", then="Finished")
    expect(bench.result.get_by_text("Practice", exact=True)).to_be_visible()
    expect(bench.result.get_by_role("img", name="3 stars")).to_be_visible()
    expect(bench.button("Submit")).to_have_count(0)
    with page.expect_download() as download:
        bench.press("Download")
    download.value.save_as(tmp_path / "work.json")
    bench.press("Back to the starter")
    expect(bench.blocks.nth(1)).not_to_contain_text(str(answer))
    bench.press("Test")
    bench.press("Hints")
    expect(page.locator(".mistake-hint")).to_contain_text("About your last try")
    page.locator("input[type=file]").set_input_files(tmp_path / "work.json")
    expect(bench.blocks.nth(1)).to_contain_text(str(answer))

    page.get_by_role("link", name="Labs").click()
    expect(page.get_by_role("img", name="3 stars")).to_have_count(1)
    expect(page.get_by_role("link", name="Carry on: Unicorn Horn")).to_be_visible()
    expect(page.locator(".unit[open] .unit-done")).to_contain_text("1 of")
    for lab in ("Cord tension lab", "Linkage lab", "The beach"):
        page.get_by_role("link", name=lab).click()
        expect(page.locator("main").get_by_role("button").first).to_be_visible()
        page.get_by_role("link", name="Labs").click()
    assert [path for path in site.asked if not path.startswith(SUB_PATH)] == []


def test_python_and_every_world_work_with_no_backend(site, new_page):
    site.may_send_engine.set()
    page = without_3d(new_page(base_url=site.url, reduced_motion="reduce"))
    page.add_init_script(KEEP_WORKER)
    page.goto(site.url)
    expect(page.get_by_text("A practice site can hide nothing")).to_be_visible()
    page.goto("challenge-stop-at-the-flag.html")
    bench = DebuggerPage(page)
    expect(bench.button("Run")).to_be_enabled(timeout=ENGINE_START_MS)
    count = 1 + len(shipped_document("stop-at-the-flag")["moreWorlds"])
    bench.press("Test", then="Finished")
    expect(bench.result).to_contain_text(f"Worlds passed: 1 of {count}")

    bench.show("Python").write("while flag_distanc() > 0:\n    turn_crank(30)\n")
    expect(bench.trouble).to_contain_text("flag_distance")
    bench.write("while flag_distance() > 0:\n    turn_crank(30)\n")
    bench.go("Step", "At line 1")
    bench.go("Step", "At line 2")
    opening = bench.value("flag_distance()").inner_text()
    bench.go("Step", "At line 1")
    bench.go("Step", "At line 2")
    expect(bench.value("flag_distance()")).not_to_have_text(opening)
    bench.press("Test")
    expect(bench.result).to_contain_text(f"Worlds passed: {count} of {count}")
    expect(bench.result.get_by_role("img", name="3 stars")).to_be_visible()
    world(page, count).click()
    assert_watching(page, count)
    expect(bench.result).to_contain_text(f"World {count}: passed")
    bench.press("Watch all")
    together = page.get_by_role("dialog", name="All worlds together")
    expect(together.get_by_role("button", name=f"World {count} passed")).to_be_visible()
    page.keyboard.press("Escape")
    bench.show("Blocks")
    expect(bench.blocks.nth(1)).to_contain_text("distance to flag")

    assert_python_means_the_same(page)
    assert_worker_agrees_with_the_server(page)


def test_tabs_and_uploads_lose_nothing(site, new_page):
    page = without_3d(new_page(base_url=site.url, reduced_motion="reduce"))
    page.goto(site.url)
    page.get_by_role("link", name="Start here").click()
    older = SavingPage(page)
    expect(older.button("Copies")).to_be_enabled()
    older.edit(11, then=None)
    other_tab = page.context.new_page()
    other_tab.allow_errors = page.allow_errors
    without_3d(other_tab).goto(page.url)
    newer = SavingPage(other_tab)
    expect(newer.button("Copies")).to_be_enabled()
    newer.shows(11)
    newer.edit(12, then=None)
    page.evaluate("dispatchEvent(new Event('focus'))")
    older.shows(12)

    # Side by side, where the older tab is edited before it has looked again.
    newer.edit(13, then=None)
    older.edit(14, then=None)
    older.says(TWO_VERSIONS)
    older.press("Use the other one")
    older.shows(13)
    other_tab.close()

    with page.expect_download() as download:
        older.press("Download")
    elsewhere = json.loads(download.value.path().read_text()) | {"challenge": "mohawk"}
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(elsewhere).encode()}
    older.edit(15, then=None)
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    with page.expect_event("dialog"):
        page.locator("input[type=file]").set_input_files(file)
    assert "another challenge: mohawk" in questions[0]
    older.shows(15)
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("input[type=file]").set_input_files(file)
    older.shows(13)
    older.press("Undo")
    older.shows(15)

    page.locator("input[type=file]").set_input_files(file)
    older.shows(13)
    page.reload()
    older.press("Copies")
    older.dialog.get_by_role("region", name="History").get_by_role("button").first.click()
    older.shows(15)
