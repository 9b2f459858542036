"""Every HTML page in the table of routes, with a school's data, is audited."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.round_page import without_3d
from tests.privacy.table import ROUTES

# A page is seen as the first of these who may see it.
ROLES = ["nobody", "owner", "teacher", "host", "admin", "visitor"]
# Pages that the table lacks, or that show this person something else.
OTHER_VIEWS = [
    ("nobody", "/no-such-page/"),
    ("owner", "/rounds/{lobby}/"),
    ("owner", "/rounds/{live}/"),
    ("host", "/rounds/{lobby}/"),
    ("host", "/rounds/{live}/"),
    ("host", "/tournaments/{drawn_cup}/"),
    ("teacher", "/gallery/{waiting_entry}/"),
    ("owner", "/projects/{project}/?view#world"),
    ("teacher", "/challenges/{cords}/"),
    ("teacher", "/challenges/{walker}/"),
]
SCHOOL = """
    import json
    from django.test.utils import setup_test_environment
    from accounts.models import OneTimeLink
    from challenges.catalogue.shipped_files import shipped_document, shipped_slugs
    from tests.privacy import world

    setup_test_environment()
    OneTimeLink.objects.all().delete()
    school = world.build()
    sessions = {role: p.client.cookies["sessionid"].value for role, p in school.people.items()}
    names = school.names | {shipped_document(slug)["rig"]: slug for slug in shipped_slugs()}
    print(json.dumps([names, sessions], default=str))
"""


def is_page(answer):
    return answer.text.startswith("<!doctype") and "content-disposition" not in answer.headers


def pages_of(server):
    """Each role's cookies and the pages to see with them."""
    names, sessions = server.python(SCHOOL)
    routes = [row for row in ROUTES if row.method == "GET" and row.who and "/api/" not in row.path]
    views = [(next(role for role in ROLES if role in row.who), row.path) for row in routes]
    for role in ROLES:
        cookies = {"sessionid": sessions[role]} if role in sessions else {}
        paths = [path.format_map(names) for who, path in views + OTHER_VIEWS if who == role]
        with httpx.Client(base_url=server.url, cookies=cookies, trust_env=False) as client:
            answers = {path: client.get(path) for path in paths}
        assert [path for path, a in answers.items() if a.is_error and "no-such" not in path] == []
        yield role, cookies, [path for path in paths if is_page(answers[path])]


def visit(page, path):
    page.goto(path)
    if path.startswith(("/challenges/", "/assignments/")):
        expect(page.get_by_role("button", name="Run", exact=True)).to_be_enabled()
    elif page.locator("script[type$=json]:not(#messages), body.fills-window").count():
        page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_every_page_passes_axe_and_fits_a_phone(own_server, new_page):
    faults, seen = [], 0
    for role, cookies, paths in pages_of(own_server):
        page = without_3d(new_page(base_url=own_server.url, reduced_motion="reduce"))
        page.allow_errors("404.*no-such-page")
        for name, value in cookies.items():
            page.context.add_cookies([{"name": name, "value": value, "url": own_server.url}])
        for path in paths:
            visit(page, path)
            faults += [f"{path} as {role}, {fault}" for fault in faults_of(page)]
        seen += len(paths)
        page.close()
    assert not faults, "\n".join(faults)
    assert seen >= 55
