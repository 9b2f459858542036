"""Which assignment a link leads to.

A link carries a key of ours and its challenges' slugs. A course copy gives it a new id and keeps
both, so the key finds the assignment to copy, and the slugs do when that is gone.
"""

from collections.abc import Sequence

from django.db.models import Q

from challenges.catalogue.entries import assignable_versions, current_versions, listed_versions
from challenges.models import Challenge, ChallengeVersion
from classrooms.assignments.forms import MAX_ITEMS
from classrooms.assignments.variants import prepare_variants
from classrooms.assignments.work import set_challenges
from classrooms.models import Assignment, Classroom
from classrooms.schemes.copying import copy_marking_and_test
from classrooms.schemes.settings import settings_of
from classrooms.wall.events import tell_homes
from lti.launching.message import Message
from lti.models import Course, Resource


def resource_for(course: Course, message: Message) -> Resource | None:
    """None for a link to the class as a whole. Call it after `lti.people.lock`."""
    resource = course.resources.filter(link_id=message.link_id).first()
    if resource and message.key and resource.key != message.key:
        # The teacher has pointed the link at something else.
        resource.delete()
        resource = None
    if resource is None:
        if not (message.key or message.challenges or message.line_item_url):
            return None
        resource = _first_launch(course, message)
    if message.line_item_url and message.line_item_url != resource.line_item_url:
        resource.line_item_url = message.line_item_url
        resource.save(update_fields=["line_item_url"])
    return resource


def new_assignment(
    classroom: Classroom, title: str, versions: Sequence[ChallengeVersion]
) -> Assignment | None:
    if not versions:
        return None
    assignment = classroom.assignments.create(
        title=(title or versions[0].shown_title)[:100], measure=Assignment.Measure.GAIN
    )
    set_challenges(assignment, list(versions))
    tell_homes(classroom.id)
    return assignment


def _first_launch(course: Course, message: Message) -> Resource:
    resource = Resource(course=course, key=message.key)
    in_school = Resource.objects.filter(course__platform__school=course.platform.school_id)
    kin = list(in_school.filter(key=message.key).order_by("-id")) if message.key else []
    own = [each for each in kin if each.course_id == course.id]
    resource = next((each for each in own if not each.link_id), resource)
    if resource.assignment_id is None:
        resource.assignment = _assignment_for(course.classroom, message, own, kin)
    resource.link_id, resource.picked = message.link_id, {}
    resource.save()
    return resource


def _assignment_for(
    classroom: Classroom, message: Message, own: list[Resource], kin: list[Resource]
) -> Assignment | None:
    for each in own:
        if each.assignment:
            return each.assignment
    for each in kin:
        if each.assignment:
            return _copy(each.assignment, classroom, message.link_title)
        if each.picked:
            versions = _as_listed(each.picked["challenges"], _still_offered(each.picked))
            return new_assignment(classroom, message.link_title or each.picked["title"], versions)
    # Anyone who can edit a link can write these, so they open nothing that is private to others.
    slugs = message.challenges.replace(",", " ").split()[:MAX_ITEMS]
    offers = [listed_versions(), *map(assignable_versions, classroom.teachers.all())]
    found = [version for offer in offers for version in offer.filter(challenge__slug__in=slugs)]
    return new_assignment(classroom, message.link_title, _as_listed(slugs, found))


def _still_offered(picked: dict[str, list[str]]) -> list[ChallengeVersion]:
    chosen = current_versions().filter(challenge__slug__in=picked["challenges"])
    return list(chosen.filter(~Q(challenge__listing=Challenge.Listing.RETIRED)))


def _as_listed(slugs: list[str], versions: list[ChallengeVersion]) -> list[ChallengeVersion]:
    by_slug = {version.challenge.slug: version for version in versions}
    return [by_slug[slug] for slug in dict.fromkeys(slugs) if slug in by_slug]


def _copy(source: Assignment, classroom: Classroom, title: str) -> Assignment:
    """Without its dates. A test is a test again, and waits to be started."""
    copy = classroom.assignments.create(
        title=(title or source.title)[:100], instructions=source.instructions, **settings_of(source)
    )
    set_challenges(copy, [item.version for item in source.items.select_related("version")])
    copy_marking_and_test(source, copy)
    prepare_variants(copy)
    tell_homes(classroom.id)
    return copy
