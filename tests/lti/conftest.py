import pytest

from accounts.schools import default_school
from lti import keys
from lti.models import Platform, ToolKey
from tests.services.lms import Lms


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
