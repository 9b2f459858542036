"""Assignments for tests whose subject is not setting them."""


def make_assignment(classroom, versions, title="First cuts", **fields):
    assignment = classroom.assignments.create(title=title, **fields)
    for position, version in enumerate(versions, 1):
        assignment.items.create(position=position, version=version)
    return assignment


def another_challenge(slug, **changes):
    """The haircut again, under another name."""
    from challenges.catalogue import publish
    from challenges.models import Challenge
    from challenges.shipped_files import shipped_document

    document = shipped_document("neat-short-haircut") | {"slug": slug, "title": slug.title()}
    return publish(Challenge.objects.get_or_create(slug=slug)[0], document | changes)


def hand_in(assignment, student, program, at=None, position=1):
    """An attempt that the engine has scored."""
    from uuid import uuid4

    from django.utils import timezone

    from challenges.attempts import submit_attempt
    from challenges.contexts import open_place
    from challenges.judging import judge

    version = assignment.items.get(position=position).version
    place = open_place(student, version.challenge.slug, version.number, assignment.context_key)
    attempt = submit_attempt(place, uuid4(), program, at or timezone.now())
    judge(attempt.id)
    attempt.refresh_from_db()
    return attempt
