"""A student's work, ready to be drawn in a browser."""

import simulator
from accounts.models import User
from challenges.catalogue.documents import public_document
from challenges.contexts import find_context
from challenges.hidden_worlds import open_to_teacher
from challenges.models import Attempt, ChallengeVersion, WorkspaceCopy
from classrooms.marking.schemas import ShownWork


def shown_attempt(attempt: Attempt, viewer: User) -> ShownWork:
    opened = open_to_teacher(viewer, attempt.version, find_context(attempt.context))
    result = attempt.result and simulator.for_student(attempt.result, opened)
    return {
        "challenge": {**public_document(attempt.version, opened), "hints": []},
        "context": attempt.context,
        "program": attempt.program,
        "blocks": None,
        "verdicts": result.get("worlds", []) if result else [],
    }


def shown_copy(copy: WorkspaceCopy, version: ChallengeVersion) -> ShownWork:
    return {
        "challenge": public_document(version),
        "context": copy.workspace.context,
        "program": None,
        "blocks": copy.blocks,
        "verdicts": [],
    }
