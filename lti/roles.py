"""What an LMS's roles make of someone in one course."""

from collections.abc import Iterable
from enum import StrEnum

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
OLD_MEMBERSHIP = "urn:lti:role:ims/lis/"
TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"


class Standing(StrEnum):
    TEACHER = "teacher"
    ASSISTANT = "assistant"
    STUDENT = "student"
    # Parents, designers, administrators and anyone else who neither teaches nor takes the course.
    ONLOOKER = "onlooker"


def standing_of(roles: Iterable[str]) -> Standing:
    """Only roles in the course count: an institution's "Instructor" may be taking this one.

    Of two roles the lesser wins, since a teacher's account opens every challenge's answer.

    >>> standing_of([f"{MEMBERSHIP}#Instructor", f"{MEMBERSHIP}/Instructor#TeachingAssistant"])
    <Standing.ASSISTANT: 'assistant'>
    """
    held = {_in_course(role) for role in roles}
    # How Canvas writes an observer in the older vocabulary.
    if "Mentor" in held:
        held.discard("Learner#NonCreditLearner")
    principal = {role.partition("#")[0] for role in held}
    if "Learner" in principal:
        return Standing.STUDENT
    if any("TeachingAssistant" in role for role in held):
        return Standing.ASSISTANT
    return Standing.TEACHER if "Instructor" in principal else Standing.ONLOOKER


def is_test_student(roles: Iterable[str]) -> bool:
    return TEST_USER in roles


def _in_course(role: str) -> str:
    """As `Role` or `Role#SubRole`, and empty for a role of the institution or the system."""
    if role.startswith((f"{MEMBERSHIP}#", f"{MEMBERSHIP}/")):
        return role[len(MEMBERSHIP) + 1 :]
    if role.startswith(OLD_MEMBERSHIP):
        return role.removeprefix(OLD_MEMBERSHIP).replace("/", "#")
    # The specification still allows a course role's bare name.
    return role if role.isalpha() else ""
