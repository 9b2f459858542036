"""What a launch must prove, and that a refusal names its cause."""

import time
from datetime import timedelta

import jwt
import pytest
from django.utils import timezone

from accounts.models import User
from lti.launching import platform_keys
from lti.models import Launch, Platform
from tests.lti.launching import LTI, Browser, cause_of
from tests.services.lms import key_named

GONE = object()


def changed(**changes):
    return lambda claims: {k: v for k, v in (claims | changes).items() if v is not GONE}


def signed_again(fields, key, algorithm="RS256", header=None, **changes):
    whole = jwt.decode_complete(fields["id_token"], options={"verify_signature": False})
    header = {"kid": whole["header"]["kid"]} if header is None else header
    token = jwt.encode(changed(**changes)(whole["payload"]), key, algorithm, header)
    return fields | {"id_token": token}


def refusal(browser, fields):
    answer = browser.finish(fields)
    assert 400 <= answer.status_code < 503
    assert browser.user is None
    return cause_of(answer)


def test_wrong_claims_sign_nobody_in(course, visitor):
    now = int(time.time())
    cases = [
        ("expired", {"iat": now - 400, "exp": now - 100}),
        ("too-early", {"iat": now + 3600, "exp": now + 3900}),
        ("bad-token", {"exp": GONE}),
        ("bad-token", {"exp": "soon"}),
        ("bad-token", {"nonce": GONE}),
        ("wrong-nonce", {"nonce": "another"}),
        ("wrong-issuer", {"iss": "https://other.example.org"}),
        ("wrong-audience", {"aud": "another tool"}),
        ("wrong-audience", {"aud": ["rigroom", "other"], "azp": "other"}),
        ("wrong-audience", {"aud": ["rigroom", "other"], "azp": GONE}),
        ("unknown-deployment", {f"{LTI}/deployment_id": "elsewhere"}),
        ("bad-claim", {f"{LTI}/version": "1.1"}),
        ("bad-claim", {f"{LTI}/message_type": "LtiSubmissionReviewRequest"}),
        ("bad-claim", {f"{LTI}/roles": "Instructor"}),
        ("bad-claim", {f"{LTI}/resource_link": GONE}),
        ("bad-claim", {"sub": "a\0b"}),
        ("bad-claim", {"sub": "a" * 256}),
        ("anonymous", {"sub": GONE}),
        ("no-course", {f"{LTI}/context": None}),
    ]
    fields = visitor.begin(course.ada, course, course.link)
    for cause, changes in cases:
        assert refusal(visitor, signed_again(fields, key_named("first"), **changes)) == cause
    assert not User.objects.exists()
    visitor.finish(fields)
    assert visitor.user.name == "Ada Lovelace"


def test_wrong_signatures_sign_nobody_in(course, visitor):
    fields = visitor.begin(course.ada, course, course.link)
    for cause, forged in [
        ("bad-signature", signed_again(fields, key_named("second"))),
        ("bad-signature", signed_again(fields, key_named("second"), header={})),
        ("bad-signature", signed_again(fields, None, "none")),
        ("bad-signature", signed_again(fields, "s" * 32, "HS256")),
        ("unknown-key", signed_again(fields, key_named("second"), header={"kid": "mine"})),
        ("bad-token", fields | {"id_token": "not.a.token"}),
        ("bad-token", {"state": fields["state"]}),
        ("unknown-state", fields | {"state": "invented"}),
        ("lms-refused", {"state": fields["state"], "error": "login_required"}),
        ("no-state", {"oauth_consumer_key": "LTI 1.1"}),
    ]:
        assert refusal(visitor, forged) == cause


def test_what_real_platforms_send_is_taken(course, visitor):
    """PHP's empty list for an object, nulls, a number as an id, and a clock a little ahead."""
    odd = {f"{LTI}/custom": [], f"{LTI}/lis": None, "email": None, "name": GONE, "sub": 7}
    odd |= {"given_name": "Ada\0", "family_name": "King", "iat": int(time.time()) + 10}
    fields = visitor.begin(course.ada, course, course.link)
    visitor.finish(signed_again(fields, key_named("first"), aud=["other", "rigroom"], **odd))
    assert visitor.user.name == "Ada King"


def test_a_token_works_once(lms, course, visitor):
    fields = visitor.begin(course.ada, course, course.link)
    arrival = visitor.finish(fields).redirect_chain[0][0]
    thief = Browser(lms)
    assert refusal(thief, fields) == "replayed"
    assert cause_of(thief.get(arrival)) == "replayed"
    own_state = thief.begin(course.ada, course, course.link)["state"]
    assert refusal(thief, fields | {"state": own_state}) == "wrong-nonce"
    assert visitor.get(arrival)["Location"].startswith("/assignments/")


def test_a_launch_cannot_be_finished_in_another_browser(lms, course, visitor):
    fields = visitor.begin(course.ada, course, course.link)
    assert refusal(Browser(lms), fields) == "other-browser"


def test_a_launch_left_for_long_has_expired(course, visitor):
    fields = visitor.begin(course.ada, course, course.link)
    Launch.objects.update(created_at=timezone.now() - timedelta(minutes=16))
    assert refusal(visitor, fields) == "expired"


def test_login_finds_one_registration(lms, platform, course, visitor):
    def login(**given):
        return visitor.post("/lti/login/", {"iss": lms.issuer, "login_hint": "1"} | given)

    assert "client_id=rigroom" in login()["Location"]
    assert cause_of(login(iss="https://other.example.org")) == "unknown-platform"
    assert cause_of(login(client_id="other")) == "unknown-platform"
    assert cause_of(login(login_hint="")) == cause_of(login(iss="\0")) == "bad-login"
    twin = lms.addresses() | {"client_id": "twin"}
    Platform.objects.create(school=platform.school, name="Twin", **twin)
    assert cause_of(login()) == "which-platform"
    assert "client_id=rigroom" in login(deployment_id=lms.deployment_id)["Location"]
    Platform.objects.update(is_active=False)
    assert cause_of(login(client_id="rigroom")) == "switched-off"


def test_an_lms_that_is_down_is_not_asked_for_keys_that_we_have(lms, course, visitor):
    visitor.launch(course.teacher, course, course.link)
    lms.fault, lms.calls = lambda *call: (503, {}, {}), []
    Platform.objects.update(keys_fetched_at=timezone.now() - timedelta(days=9))
    visitor.launch(course.ada, course, course.link)
    assert (visitor.user.name, lms.calls) == ("Ada Lovelace", [])


def test_a_new_key_is_fetched_once_and_a_failure_is_named(lms, course, visitor):
    visitor.launch(course.teacher, course, course.link)
    lms.key_name, lms.fault, lms.calls = "second", lambda *call: (503, {}, {}), []
    student = Browser(lms)
    fields = student.begin(course.ada, course, course.link)
    assert [refusal(student, fields) for _ in range(3)] == ["no-keys", *["unknown-key"] * 2]
    assert len(lms.calls) == 1
    lms.fault = lambda *call: None
    Platform.objects.update(keys_asked_at=timezone.now() - platform_keys.REST)
    student.finish(fields)
    assert student.user.name == "Ada Lovelace"


@pytest.mark.parametrize(("answer", "cause"), [(None, "unknown-key"), ((503, {}, {}), None)])
def test_old_keys_are_checked_in_the_background(
    lms, course, visitor, monkeypatch, django_capture_on_commit_callbacks, answer, cause
):
    visitor.launch(course.ada, course, course.link)
    with_old_key = [visitor.begin(course.ada, course, course.link) for _ in range(2)]
    lms.key_name, lms.fault = "second", lambda *call: answer
    Platform.objects.update(keys_fetched_at=timezone.now() - timedelta(hours=2))
    task = platform_keys.refresh_keys
    monkeypatch.setattr(task, "apply_async", lambda args, queue: task(*args))
    with django_capture_on_commit_callbacks(execute=True):
        assert cause_of(visitor.finish(with_old_key[0])) is None
    assert cause_of(visitor.finish(with_old_key[1])) == cause
