import re
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from playwright.sync_api import expect

from tests.browser.test_accounts import follow, press
from tests.support.processes import free_port, wait_until
from tests.support.server import Server

OLD, NEW = "walking-on-the-beach", "cords-in-the-corner"


class Mailbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


@pytest.fixture
def smtp():
    controller = Controller(Mailbox(), hostname="127.0.0.1", port=free_port())
    controller.start()
    yield controller
    controller.stop()


@pytest.fixture
def server(smtp, tmp_path):
    server = Server(tmp_path, RIGROOM_EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}")
    server.env |= {"RIGROOM_PUBLIC_URL": server.url, "RIGROOM_EMAIL_FROM": "robots@example.org"}
    with server:
        yield server
        assert "Traceback" not in server.output()


def sign_in(page, password):
    page.goto("/sign-in/teacher/")
    page.get_by_label("Email address").fill("teacher@example.org")
    page.get_by_label("Password", exact=True).fill(password)
    press(page, "Sign in")


@pytest.mark.slow
def test_a_forgotten_password_is_reset_by_email(server, smtp, new_page):
    server.python(f"""
        teacher = User(role="teacher", name="Sample Teacher", email="teacher@example.org")
        teacher.set_password("{OLD}")
        teacher.save()
    """)
    at_school, at_home = new_page(), new_page()
    at_home.allow_errors("410")
    sign_in(at_school, OLD)
    expect(at_school.locator(".who")).to_contain_text("Sample Teacher")

    at_home.goto("/sign-in/teacher/")
    follow(at_home, "Forgot your password?")
    at_home.get_by_label("Email address").fill("Teacher@example.org")
    press(at_home, "Email me a link")
    expect(at_home.get_by_text("a link is on its way")).to_be_visible()
    # This sends the form again, which must not send another email.
    at_home.reload()
    mail = wait_until(lambda: smtp.handler, "the email")[0]
    assert (mail["From"], mail["To"]) == ("robots@example.org", "teacher@example.org")
    link = re.search(r"http\S+", mail.get_content())[0]

    at_home.goto(link)
    for label in ("New password", "The same password again"):
        at_home.get_by_label(label).fill(NEW)
    press(at_home, "Save")
    expect(at_home.get_by_role("heading", name="Your classes")).to_be_visible()
    at_home.goto(link)
    expect(at_home.get_by_text("This link has been used")).to_be_visible()

    at_school.reload()
    expect(at_school.locator(".who")).to_contain_text("Visitor")
    sign_in(at_school, OLD)
    expect(at_school.get_by_text("do not match")).to_be_visible()
    sign_in(at_school, NEW)
    expect(at_school.locator(".who")).to_contain_text("Sample Teacher")
    assert len(smtp.handler) == 1
