import pytest

from accounts.schools import default_school
from lti import keys
from lti.models import Platform, ToolKey
from tests.lti.exchanging import clock, graded, linked  # noqa: F401
from tests.lti.launching import Browser
from tests.services.lms import INSTRUCTOR, Lms


@pytest.fixture(scope="session")
def running_lms():
    with Lms() as lms:
        yield lms


@pytest.fixture(scope="session")
def made_keys():
    return []


@pytest.fixture
def lms(running_lms, made_keys, db):
    """An empty LMS that knows our key."""
    running_lms.reset()
    if made_keys:
        ToolKey.objects.create(**made_keys[0])
    key = keys.signing_key()
    made_keys[:] = [{"private_pem": key.private_pem, "public_pem": key.public_pem}]
    running_lms.tool_keys = {"keys": [keys.as_jwk(key)]}
    return running_lms


@pytest.fixture
def platform(lms):
    """The LMS, registered as the command line would."""
    platform = Platform.objects.create(
        school=default_school(), name="Test LMS", may_be_private=True, **lms.addresses()
    )
    platform.deployments.create(deployment_id=lms.deployment_id)
    return platform


@pytest.fixture
def course(lms, platform, haircut):
    """With a teacher, a student, and a link that someone wrote by hand."""
    course = lms.add_course()
    course.teacher = course.add("Rosa Rivera", INSTRUCTOR, email="rivera@example.org")
    course.ada = course.add("Ada Lovelace", email="ada@example.org")
    custom = {"rigroom_challenges": haircut.challenge.slug}
    course.link = lms.add_link(course, "First cuts", custom, {"scoreMaximum": 20})
    return course


@pytest.fixture
def visitor(lms):
    return Browser(lms)
