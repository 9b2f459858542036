"""Assignments for tests whose subject is not setting them."""


def make_assignment(classroom, versions, title="First cuts", **fields):
    assignment = classroom.assignments.create(title=title, **fields)
    for position, version in enumerate(versions, 1):
        assignment.items.create(position=position, version=version)
    return assignment


def another_challenge(slug, **changes):
    """The haircut again, under another name."""
    from challenges.catalogue.entries import publish
    from challenges.catalogue.shipped_files import shipped_document
    from challenges.models import Challenge

    document = shipped_document("neat-short-haircut") | {"slug": slug, "title": slug.title()}
    return publish(Challenge.objects.get_or_create(slug=slug)[0], document | changes)


def hand_in(assignment, student, program, at=None, position=1):
    """An attempt that the engine has scored."""
    from uuid import uuid4

    from django.utils import timezone

    from challenges.attempts.judging import judge
    from challenges.attempts.storing import submit_attempt
    from challenges.contexts import open_in_context

    version = assignment.items.get(position=position).version
    place = open_in_context(student, version.challenge.slug, version.number, assignment.context_key)
    attempt = submit_attempt(place, uuid4(), program, at or timezone.now())
    judge(attempt.id)
    attempt.refresh_from_db()
    return attempt
