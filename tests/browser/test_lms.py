"""An independent LMS at `localhost` and Rigroom at 127.0.0.1: two sites, in a real browser."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import CHROMIUM, CHROMIUM_FLAGS, TIMEOUT_MS
from tests.browser.workbench_page import WorkbenchPage
from tests.services.lms import INSTRUCTOR, REGISTRATION_TOKEN, Lms
from tests.support.programs import HAIRCUT
from tests.support.server import Server

pytestmark = pytest.mark.slow

# Under this name of the LMS, our frame gets no cookies at all, as in older Safari.
STRICT = "strict.localhost"
# What a school's policy sets: "Block third-party cookies".
PREFERENCES = {
    "profile": {
        "cookie_controls_mode": 1,
        "content_settings": {"exceptions": {"cookies": {f"127.0.0.1,{STRICT}": {"setting": 2}}}},
    }
}


@pytest.fixture(scope="module")
def tool(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tool")) as running:
        yield running
    assert "Traceback" not in running.output(), running.output()


@pytest.fixture
def lms(tool):
    with Lms() as running:
        running.tool_url = tool.url
        yield running


@pytest.fixture
def tab(tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(PREFERENCES))
    failures = []
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            tmp_path,
            executable_path=CHROMIUM,
            args=CHROMIUM_FLAGS,
            viewport={"width": 1280, "height": 800},
        )
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda failure: failures.append(str(failure.error)))
        yield context.pages[0]
        context.close()
    assert failures == []


def is_save_of_17(response):
    return response.request.method == "PUT" and '"17"' in response.request.post_data


def workbench_in(tab):
    frame = tab.frame_locator("iframe")
    bench = WorkbenchPage(frame)
    expect(bench.button("Run")).to_be_enabled()
    return frame, bench


def test_from_registering_to_a_score_with_third_party_cookies_blocked(tool, lms, tab):
    strict_site = lms.url.replace("localhost", STRICT)
    printed = tool.manage("lti", "invite", "--name=Test LMS", f"--site-url={strict_site}")
    invitation = tool.url + re.search(r"/lti/register/\S+", printed)[0]
    query = {"openid_configuration": f"{lms.url}/openid-configuration"}
    query["registration_token"] = REGISTRATION_TOKEN
    frame = tab.frame_locator("iframe")
    tab.goto(f"{strict_site}/page?{urlencode({'tool': f'{invitation}?{urlencode(query)}'})}")
    tab.evaluate("addEventListener('message', (event) => { document.title = event.data.subject })")
    frame.get_by_role("button", name="Continue").click()
    expect(tab).to_have_title("org.imsglobal.lti.close")

    course = lms.add_course()
    teacher, ada, ben = course.add("Rosa Rivera", INSTRUCTOR), course.add("Ada"), course.add("Ben")
    tab.goto(lms.page_url(teacher, course))
    frame.get_by_role("searchbox").fill("Neat Short")
    offer = frame.get_by_role("button", name="Neat Short Haircut", exact=True)
    expect(offer.locator("img")).not_to_have_js_property("naturalWidth", 0)
    offer.click()
    frame.get_by_role("button", name="Add to the course").click()
    expect(frame.get_by_role("heading", name="Links added: 1")).to_be_visible()
    [link] = course.links
    assert httpx.get(lms.picked[0]["thumbnail"]["url"], trust_env=False).text.startswith("<svg")

    # A student, in the frame in which the teacher was signed in.
    sockets = []
    tab.on("websocket", lambda socket: socket.on("framereceived", lambda _: sockets.append(socket)))
    tab.goto(lms.page_url(ada, course, link))
    frame, bench = workbench_in(tab)
    expect(frame.locator(".who")).to_contain_text("Ada")
    kept = tab.frame("tool").evaluate(
        "document.cookie = 'unpartitioned=1; SameSite=None; Secure'; document.cookie"
    )
    assert "csrftoken" in kept
    assert "unpartitioned" not in kept, "Third-party cookies are not blocked."
    bench.press("Submit")
    # Shown once it is scored. The untouched starter earns nothing.
    expect(frame.locator(".assignment-mark")).to_contain_text("No mark yet.")
    with tab.expect_response(is_save_of_17) as save:
        bench.blocks.nth(1).locator("> .blocklyInputField").first.click()
        frame.locator(".blocklyHtmlInput").fill("17")
        tab.keyboard.press("Enter")
    assert save.value.ok
    assert any("/ws/challenges/" in socket.url for socket in sockets)

    # The frame's sign-in is not the window's, and another site cannot frame it.
    assert tab.goto(f"{tool.url}/api/v1/me").json()["user"] is None
    other_site = lms.url.replace("localhost", "other.localhost")
    with tab.expect_console_message(lambda message: "frame-ancestors" in message.text):
        tab.goto(f"{other_site}/page?{urlencode({'tool': f'{tool.url}/my/'})}")

    # Where the frame gets no cookies, a window does. Her work has come along.
    tab.goto(lms.page_url(ada, course, link).replace(lms.url, strict_site, 1))
    with tab.context.expect_page() as opened:
        frame.get_by_role("link", name="Open Rigroom in a new window").click()
    window = opened.value
    expect(WorkbenchPage(window).blocks.nth(1)).to_contain_text("17")

    window.goto(lms.login_url(ben, course, link))
    expect(window.locator(".who")).to_contain_text("Ben")
    expect(window).to_have_url(re.compile(rf"/assignments/\d+/{HAIRCUT}/"))


def test_a_class_that_arrives_together_makes_one_class(tool, lms):
    tool.manage("lti", "add", *lms.add_arguments())
    course = lms.add_course("Together")
    link = lms.add_link(course, custom={"rigroom_challenges": HAIRCUT})
    students = [course.add(f"Student {n}") for n in range(5)]

    def launch(member):
        with httpx.Client(trust_env=False, timeout=60) as browser:
            asked = browser.get(lms.login_url(member, course, link)).headers["Location"]
            address, fields = lms.authorize(dict(parse_qsl(urlsplit(asked).query)))
            page = browser.post(address, data=fields, follow_redirects=True)
            return page.url.path, browser.get(f"{tool.url}/api/v1/me").json()["user"]["id"]

    with ThreadPoolExecutor(10) as pool:
        pages, people = zip(*pool.map(launch, students * 2), strict=True)
    assert re.fullmatch(rf"/assignments/\d+/{HAIRCUT}/", pages[0])
    assert (len(set(pages)), len(set(people))) == (1, 5)
    assert lms.calls.count(("GET", "/jwks")) == 1
