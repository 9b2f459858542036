from lti.models.exchange import Column, Delivery, Exchange, Listing, Notice, Roster
from lti.models.links import Course, Person, Resource
from lti.models.passing import Invitation, Launch
from lti.models.platform import Deployment, Platform, ToolKey

__all__ = [
    "Column",
    "Course",
    "Delivery",
    "Deployment",
    "Exchange",
    "Invitation",
    "Launch",
    "Listing",
    "Notice",
    "Person",
    "Platform",
    "Resource",
    "Roster",
    "ToolKey",
]
