"""Finding programs that more than one student submitted."""

import hashlib
import json
from collections import defaultdict
from typing import Any
from uuid import UUID

from challenges.catalogue.documents import public_document
from classrooms.gradebook.grades import Gradebook
from classrooms.models import Assignment


def fingerprint(program: dict[str, Any]) -> bytes:
    """The same for programs that differ only in block ids, key order, or 3 against 3.0."""
    return hashlib.sha256(json.dumps(_bare(program), sort_keys=True).encode()).digest()


def _bare(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _bare(item) for key, item in value.items() if key != "sourceBlockId"}
    if isinstance(value, list):
        return [_bare(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


class IdenticalPrograms:
    """Everyone is given the starter, so submitting it untouched is never noted."""

    def __init__(self, book: Gradebook, assignment: Assignment) -> None:
        self._names = {row.student_id: row.student.name for row in book.enrolments}
        starters = {
            (item.version_id, fingerprint(starter))
            for item in assignment.items.all()
            if (starter := public_document(item.version)["starter"])
        }
        # Dicts as sets that keep the order of submission.
        senders: dict[tuple[int, bytes], dict[UUID, None]] = defaultdict(dict)
        self._attempts: dict[UUID, tuple[UUID, dict[UUID, None]]] = {}
        attempts = book.attempts().filter(context=assignment.context_key).order_by("submitted_at")
        for attempt in attempts.only("owner_id", "version_id", "program_text").iterator(200):
            key = (attempt.version_id, fingerprint(attempt.program))
            if key not in starters:
                senders[key][attempt.owner_id] = None
                self._attempts[attempt.id] = (attempt.owner_id, senders[key])

    def shared_with(self, attempt_id: UUID) -> list[str]:
        """The other students who submitted this attempt's program, earliest first."""
        owner_id, senders = self._attempts.get(attempt_id, (None, {}))
        return [self._names[sender] for sender in senders if sender != owner_id]
