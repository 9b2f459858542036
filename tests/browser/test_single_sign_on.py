"""Against npm's oidc-provider, in a real browser. We are 127.0.0.1, and it is localhost."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.round_page import without_3d
from tests.browser.workbench_page import WorkbenchPage
from tests.services.openid import CLIENT_ID, CLIENT_SECRET, OpenIdProvider
from tests.support.processes import wait_until
from tests.support.server import Server

pytestmark = pytest.mark.slow

ADA, BEN, TEACHER = (f"{name}@school.example" for name in ("ada.lovelace", "ben.okri", "sam.reed"))
PASSWORD = "seven-quiet-robots"
START = "/sign-in/with/1/other/"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, since a provider changes every sign-in page."""
    with Server(tmp_path_factory.mktemp("single-sign-on")) as started:
        yield started


@pytest.fixture(scope="module")
def provider(server, tmp_path_factory):
    with OpenIdProvider(
        tmp_path_factory.mktemp("openid"), f"{server.url}{START}return/"
    ) as started:
        printed = server.manage(
            *("oidc", "add", "other", "--name", "School ID", "--domain", "school.example"),
            *("--discovery-url", started.discovery_url),
            *("--client-id", CLIENT_ID, "--client-secret", CLIENT_SECRET),
        )
        assert f"{START}return/" in printed
        yield started


def click(page, role, name):
    page.get_by_role(role, name=name, exact=True).click()


def at_the_provider(page, login):
    click(page, "link", "Sign in with School ID")
    page.get_by_placeholder("Enter any login").fill(login)
    page.get_by_placeholder("and password").fill("any")
    click(page, "button", "Sign-in")
    consent = page.get_by_role("button", name="Continue")
    expect(consent.or_(page.locator(".site-bar"))).to_be_visible()
    if consent.is_visible():
        consent.click()
    expect(page.locator(".site-bar")).to_be_visible()


def test_a_class_moves_from_cards_to_school_accounts(server, provider, new_page):
    room = server.python(f"""
        import json
        from challenges.models import Challenge
        from tests.support.assignments import make_assignment
        from tests.support.classes import SampleClass, card_of

        room = SampleClass("Ada Lovelace", "Ben Okri")
        room.teacher.email, room.teacher.role = {TEACHER!r}, "admin"
        room.teacher.set_password({PASSWORD!r})
        room.teacher.save()
        secret = card_of(room.enrolments[0]).secret
        haircut = Challenge.objects.get(slug="neat-short-haircut").current
        work = f"/assignments/{{make_assignment(room.classroom, [haircut]).id}}/neat-short-haircut/"
        ben = room.enrolments[1].id
        print(json.dumps(dict(door=room.door, url=room.url, secret=secret, work=work, ben=ben)))
    """)
    laptop, desk = without_3d(new_page(viewport={"width": 390, "height": 720})), new_page()
    laptop.allow_errors(re.escape(provider.url))
    laptop.allow_errors(r"status of 40[03] .*/return/")
    who, returns = laptop.locator(".who"), []
    laptop.on("request", lambda sent: "/return/?" in sent.url and returns.append(sent.url))

    laptop.goto("/sign-in/")
    at_the_provider(laptop, "eve@elsewhere.example")
    expect(laptop.get_by_role("alert")).to_contain_text("not one of your school's accounts")

    laptop.goto(room["door"])
    at_the_provider(laptop, ADA)
    expect(laptop.get_by_role("heading", name="Hello, Ada Lovelace")).to_be_visible()
    click(laptop, "link", "I have a login card")
    laptop.get_by_label("Your secret").fill(room["secret"])
    laptop.get_by_role("button", name="Link my accounts").dblclick()
    expect(who).to_contain_text("Ada Lovelace")
    expect(laptop).to_have_url(f"{server.url}/my/")

    # Ada walks away, signed in both here and at the provider.
    laptop.goto(room["door"])
    at_the_provider(laptop, BEN)
    expect(who).to_contain_text("Visitor")
    click(laptop, "link", "I am a student with no card")
    click(laptop, "button", "Join the class")
    expect(laptop.get_by_text("You are now in 7B.")).to_be_visible()
    laptop.set_viewport_size({"width": 1280, "height": 720})
    bench = WorkbenchPage(laptop)
    laptop.goto(room["work"])
    expect(bench.button("Run")).to_be_enabled()

    desk.goto(f"/sign-in/teacher/?next={room['url']}students/")
    at_the_provider(desk, TEACHER)
    click(desk, "link", "I am a teacher")
    desk.get_by_label("Your Rigroom password").fill(PASSWORD)
    click(desk, "button", "Link my accounts")
    expect(desk.get_by_role("heading", name="3 students")).to_be_visible()
    click(desk, "link", "Match newcomers")
    click(desk, "button", "Preview")
    expect(desk.get_by_text("Becomes Ben Okri")).to_be_visible()
    with laptop.expect_websocket(lambda socket: "desk" not in socket.url):
        desk.get_by_role("button", name="Confirm").dblclick()
    expect(desk.get_by_role("heading", name="2 students")).to_be_visible()

    # His workbench, open all along, now hands in for the Ben on the list.
    expect(bench.button("Run")).to_be_enabled()
    bench.press("Submit")
    handed_in = """
        from challenges.models import Attempt
        scored = Attempt.objects.filter(status="scored")
        print(list(scored.values_list("owner__enrolments", flat=True)))
    """
    assert wait_until(lambda: server.python(handed_in), "his score") == [room["ben"]]
    laptop.goto("/my/")
    expect(who).to_contain_text("Ben Okri")
    click(laptop, "button", "Sign out")
    expect(who).to_contain_text("Visitor")
    laptop.goto(returns[-1])
    expect(laptop.get_by_role("alert")).to_contain_text("has already been used")
    click(laptop, "link", "Sign in another way")
    at_the_provider(laptop, ADA)
    expect(who).to_contain_text("Ada Lovelace")


def test_of_one_answer_sent_many_times_at_once_one_counts(server, provider):
    started = httpx.get(server.url + START, trust_env=False)
    back = provider.sign_in(started.headers["Location"], "cy@school.example")
    cookie = {"Cookie": f"trips={started.cookies['trips']}"}
    with ThreadPoolExecutor(6) as pool:
        sent = pool.map(
            lambda _: httpx.get(back, headers=cookie, trust_env=False, timeout=60), range(6)
        )
        causes = [re.findall(r'data-cause="(.*?)"', each.text) or each.status_code for each in sent]
    assert sorted(causes, key=str) == [302, *[["replayed"]] * 5]
