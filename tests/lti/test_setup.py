"""Registering an LMS in its three ways, and our keys."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import AuditEntry, Membership, User
from accounts.schools import default_school
from classrooms.models import Classroom
from lti.models import Invitation, Platform, ToolKey
from lti.services import registration_of
from tests.lti.launching import Browser, cause_of
from tests.services.lms import REGISTRATION_TOKEN, TOOL_CONFIGURATION
from tests.support.people import make_person
from tests.support.processes import product_environment, rigroom

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]

PAGES = "/administration/sign-in/lms"
SITE = "https://lms.example.org"
PUBLIC = {"name": "Ours", "issuer": SITE, "client_id": "1", "deployments": "a\r\nb"}
PUBLIC |= {f"{each}_url": f"{SITE}/{each}" for each in ("auth", "token", "jwks")}


def lti(*arguments):
    call_command("lti", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


@pytest.fixture
def admin(client, db):
    client.force_login(make_person("admin", "Head"))
    return client


def test_with_nothing_set_up_no_key_is_made(admin):
    assert admin.get("/lti/jwks/").json() == {"keys": []}
    assert admin.get("/administration/sign-in/").status_code == 200
    assert not ToolKey.objects.exists()


def test_the_libraries_are_not_loaded_at_start_up(tmp_path):
    code = "import sys, config.asgi, lti.tasks; print(*sys.modules)"
    loaded = rigroom("shell", "-v0", "-c", code, env=product_environment(tmp_path)).stdout.split()
    assert "lti.launching.handshake" in loaded
    assert not {"pylti1p3", "jwt", "jwcrypto"} & set(loaded)


def test_the_command_line_may_name_loopback_and_says_what_to_enter(lms, settings):
    settings.PUBLIC_URL = "https://robots.example.org"
    printed = lti("add", *lms.add_arguments())
    assert all(f"{settings.PUBLIC_URL}/lti/{n}/" in printed for n in ("login", "launch", "jwks"))
    lti("add", *lms.add_arguments(), "--deployment-id=second")
    assert lti("list").split("\t")[3:] == ["deployment-1,second", "on\n"]
    assert AuditEntry.objects.filter(action="sign-in.settings", actor=None).count() == 3
    with pytest.raises(CommandError, match=r"Public key set address: .* not a web address"):
        lti("add", *lms.add_arguments(), "--jwks-url=nowhere")


@pytest.mark.parametrize("address", ["http://lms.example.org/", "https://localhost/"])
def test_a_page_takes_only_public_https(admin, address):
    for field in ("site_url", "auth_url", "token_url", "jwks_url"):
        page = admin.post(f"{PAGES}/new/", PUBLIC | {field: address})
        assert list(page.context["form"].errors) == [field]
    assert admin.post(f"{PAGES}/", {"name": "Ours", "site_url": address}).context["form"].errors
    assert not Platform.objects.exists()


def test_a_page_adds_changes_and_removes_with_a_record(admin):
    page = admin.post(f"{PAGES}/new/", PUBLIC)["Location"]
    assert "already registered" in admin.post(f"{PAGES}/new/", PUBLIC).text
    admin.post(page, PUBLIC | {"token_url": "https://auth.brightspace.com/core/connect/token"})
    platform = Platform.objects.get()
    assert registration_of(platform).get_auth_audience() == "https://api.brightspace.com/auth/token"
    assert (platform.may_be_private, platform.deployments.count()) == (False, 2)
    admin.post(f"{page}remove/")
    assert not Platform.objects.exists()
    assert AuditEntry.objects.filter(action="sign-in.settings", actor_role="admin").count() == 5


def test_a_page_cannot_borrow_the_command_line_s_leave(admin, lms, platform):
    page, kept = f"{PAGES}/{platform.id}/", lms.addresses() | {"name": "Renamed"}
    assert admin.post(page, kept).status_code == 302
    assert Platform.objects.get().may_be_private
    assert admin.post(page, kept | {"jwks_url": f"{lms.url}/other"}).context["form"].errors
    admin.post(page, PUBLIC)
    assert not Platform.objects.get().may_be_private


def test_a_school_s_administrator_cannot_become_the_server_s(client, platform):
    platform.people.create(subject="1", is_teacher=True, user=make_person("admin"))
    deputy = make_person("teacher")
    membership = {"school": platform.school, "is_administrator": True}
    Membership.objects.update_or_create(user=deputy, defaults=membership)
    client.force_login(deputy)
    client.post(f"{PAGES}/{platform.id}/", PUBLIC)
    assert not platform.people.exists()


def test_a_new_deployment_waits_for_an_administrator(admin, lms, platform, course, visitor):
    lms.deployment_id = "second"
    assert cause_of(visitor.launch(course.ada, course, course.link)) == "unknown-deployment"
    assert "second" in admin.get(f"{PAGES}/{platform.id}/").text
    admin.post(f"{PAGES}/{platform.id}/change/", {"deployment": "second"})
    visitor.launch(course.ada, course, course.link)
    admin.post(f"{PAGES}/{platform.id}/remove/")
    assert Classroom.objects.get().enrolments.get().student == visitor.user


def test_whoever_has_launched_counts_as_having_another_way_in(admin, course, visitor):
    visitor.launch(course.ada, course, course.link)
    make_person("student")
    assert admin.get("/administration/sign-in/").context["unlinked_students"] == 1


def register(lms, address=None, **changes):
    address = (
        address or lti("invite", "--name=Ours", f"--site-url={lms.url}").split("\n")[1].strip()
    )
    query = {"openid_configuration": f"{lms.url}/openid-configuration"}
    return Browser(lms).get(address, query | {"registration_token": REGISTRATION_TOKEN} | changes)


def test_an_lms_registers_itself_once(lms):
    page = register(lms)
    assert lms.url in page["Content-Security-Policy"]
    platform = Platform.objects.get()
    assert {name: getattr(platform, name) for name in lms.addresses()} == lms.addresses()
    assert platform.deployments.get().deployment_id == lms.deployment_id
    assert lms.registered[0]["redirect_uris"] == ["http://testserver/lti/launch/"]
    assert cause_of(register(lms, page.request["PATH_INFO"])) == "no-invitation"


@pytest.mark.parametrize(
    ("server", "audience"), [("lms.example.org", ""), (f"{SITE}/auth", f"{SITE}/auth")]
)
def test_canvas_s_placements_and_brightspace_s_audience(lms, server, audience):
    told = lms.openid_configuration() | {"authorization_server": server}
    told["https://purl.imsglobal.org/spec/lti-platform-configuration"] = {
        "product_family_code": "canvas"
    }
    lms.fault = lambda method, path: (200, {}, told) if method == "GET" else None
    register(lms)
    assert (
        "assignment_selection" in lms.registered[0][TOOL_CONFIGURATION]["messages"][0]["placements"]
    )
    assert Platform.objects.get().audience == audience


def test_a_failed_registration_names_its_cause_and_keeps_the_invitation(admin, lms):
    assert "error 401" in register(lms, registration_token="stale").text
    assert cause_of(register(lms, openid_configuration="")) == "not-from-lms"
    assert Invitation.objects.count() == 2
    lms.calls.clear()
    admin.post(f"{PAGES}/", {"name": "Ours", "site_url": SITE})
    [(_, address)] = admin.get(f"{PAGES}/").context["invitations"]
    assert cause_of(register(lms, address)) == "not-public"
    User.objects.update(role="teacher")
    assert cause_of(register(lms, address)) == "no-invitation"
    assert (lms.calls, Platform.objects.filter(school=default_school()).count()) == ([], 0)


def test_an_old_key_stays_published_for_a_while(admin, platform):
    def published():
        return [key["kid"] for key in admin.get("/lti/jwks/").json()["keys"]]

    [old] = published()
    admin.post(f"{PAGES}/key/")
    new = registration_of(platform).get_kid()
    assert published() == [new, old]
    assert set(admin.get("/lti/jwks/").json()["keys"][0]) == {"kty", "kid", "n", "e", "alg", "use"}
    ToolKey.objects.exclude(retired_at=None).update(retired_at=timezone.now() - timedelta(days=31))
    assert published() == [new]
    lti("rotate", "--withdraw")
    assert published() == [registration_of(platform).get_kid()] != [new]
