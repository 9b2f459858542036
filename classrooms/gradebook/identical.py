"""Finding programs that more than one student submitted."""

import hashlib
import json
from collections import defaultdict
from typing import Any
from uuid import UUID

import simulator
from challenges.catalogue.documents import loaded
from classrooms.gradebook.grades import Gradebook
from classrooms.models import Assignment

# Longer Python is compared as text: a page must not wait while each such program is compiled.
LONGEST_COMPILED = 8 * 1024
_NO_PART_OF_IT = ("sourceBlockId", "line", "comment")


def fingerprint(program: dict[str, Any], challenge: simulator.Challenge | None = None) -> bytes:
    """The same whatever the face, the layout, the comments and block ids, and for 3 and 3.0."""
    if "nodes" in program:
        return _digest(program["nodes"])
    text = program["python"]
    if challenge is None or len(text) > LONGEST_COMPILED:
        return _digest(text)
    faces = simulator.faces_of(program, challenge.vocabulary)
    return _digest(faces["nodes"] if faces else text)


def _digest(value: Any) -> bytes:
    return hashlib.sha256(json.dumps(_bare(value), sort_keys=True).encode()).digest()


def _bare(value: Any) -> Any:
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if key not in _NO_PART_OF_IT)
        return {key: _bare(item) for key, item in kept if item != []}
    if isinstance(value, list):
        return [_bare(item) for item in value if not _is_comment(item)]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _is_comment(node: Any) -> bool:
    return isinstance(node, dict) and node.get("type") == "comment"


class IdenticalPrograms:
    """Everyone is given the starter, so submitting it untouched is never noted."""

    def __init__(self, book: Gradebook, assignment: Assignment) -> None:
        self._names = {row.student_id: row.student.name for row in book.enrolments}
        challenges = {item.version_id: loaded(item.version) for item in assignment.items.all()}
        starters = {
            (version_id, fingerprint(starter, challenge))
            for version_id, challenge in challenges.items()
            if (starter := simulator.bare_program(challenge.starter))
        }
        # Dicts as sets that keep the order of submission.
        senders: dict[tuple[int, bytes], dict[UUID, None]] = defaultdict(dict)
        self._attempts: dict[UUID, tuple[UUID, dict[UUID, None]]] = {}
        attempts = book.attempts().filter(context=assignment.context_key, version__in=challenges)
        attempts = attempts.order_by("submitted_at")
        for attempt in attempts.only("owner_id", "version_id", "program_text").iterator(200):
            key = (attempt.version_id, fingerprint(attempt.program, challenges[attempt.version_id]))
            if key not in starters:
                senders[key][attempt.owner_id] = None
                self._attempts[attempt.id] = (attempt.owner_id, senders[key])

    def shared_with(self, attempt_id: UUID) -> list[str]:
        """The other students who submitted this attempt's program, earliest first."""
        owner_id, senders = self._attempts.get(attempt_id, (None, {}))
        return [self._names[sender] for sender in senders if sender != owner_id]
