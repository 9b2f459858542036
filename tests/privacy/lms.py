"""The world's LMS. Nothing here is ever called."""

from accounts.schools import default_school
from lti import keys
from lti.exchange.turns import listen_to
from lti.grades.outbox import compare
from lti.launching.message import Message
from lti.models import Launch, Platform
from lti.setup.platforms import invite

SITE = "https://lms.example.org"


def lms_rows(people, class_id):
    addresses = {f"{each}_url": f"{SITE}/{each}" for each in ("auth", "token", "jwks")}
    platform = Platform.objects.create(
        school=default_school(), name="Our LMS", issuer=SITE, client_id="1", **addresses
    )
    keys.signing_key()
    platform.deployments.create(deployment_id="1")
    platform.deployments.create(deployment_id="2", is_accepted=False)
    course = platform.courses.create(context_id="7B", classroom_id=class_id, memberships_url=SITE)
    _exchange(course, platform.people.create(subject="1", user=people["owner"].user))
    message = Message.model_construct(
        kind="LtiDeepLinkingRequest", deployment_id="1", context_id="7B", picking_url=SITE
    )
    for step in Launch.Step.values:
        Launch.objects.create(
            platform=platform,
            step=step,
            state=step,
            ticket=step,
            browser_secret="secret",
            message=vars(message) if step == "picking" else {},
            user=people["teacher"].user if step == "picking" else None,
        )
    invitation = invite(platform.school, "Next LMS", SITE, by=people["admin"].user)
    names = {"lms_state": "asked", "lms_verified": "verified", "lms_picking": "picking"}
    return names | {"lms": platform.id, "lms_invitation": invitation.id}


def _exchange(course, person):
    """A grade that is held up, and a student who is not matched."""
    listen_to(course.classroom)
    course.listings.create(person=person, name=person.user.name)
    course.columns.create(assignment=course.classroom.assignments.first(), cause="unpublished")
    compare(course)
