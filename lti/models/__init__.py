from lti.models.links import Course, Person, Resource
from lti.models.passing import Invitation, Launch
from lti.models.platform import Deployment, Platform, ToolKey

__all__ = [
    "Course",
    "Deployment",
    "Invitation",
    "Launch",
    "Person",
    "Platform",
    "Resource",
    "ToolKey",
]
