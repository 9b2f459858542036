"""Release 0.1's exact match of programs, which Likeness has replaced."""

import json
from collections import defaultdict
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import F

import simulator
from challenges.catalogue.documents import document_with, loaded
from challenges.models.variant import base_of
from classrooms.gradebook.grades import Gradebook
from classrooms.models import Assignment
from simulator.likeness.exact import fingerprint as fingerprint


@lru_cache(maxsize=4096)
def _starter_in(digest: str) -> dict[str, Any] | None:
    """Without loading the challenge, since a class may have hundreds of variants."""
    return simulator.bare_program(json.loads(document_with(digest)).get("starter"))


class IdenticalPrograms:
    """Everyone is given the starter, so submitting it untouched is never noted."""

    def __init__(self, book: Gradebook, assignment: Assignment) -> None:
        self._names = {row.student_id: row.student.name for row in book.enrolments}
        challenges = {item.version_id: loaded(item.version) for item in assignment.items.all()}
        starters: dict[int, bytes | None] = {}
        # Dicts as sets that keep the order of submission.
        senders: dict[tuple[int, bytes], dict[UUID, None]] = defaultdict(dict)
        self._attempts: dict[UUID, tuple[UUID, dict[UUID, None]]] = {}
        attempts = book.attempts().filter(context=assignment.context_key)
        attempts = attempts.annotate(assigned=base_of(), digest=F("version__digest"))
        attempts = attempts.filter(assigned__in=challenges).order_by("submitted_at")
        for attempt in attempts.only("owner_id", "version_id", "program_text").iterator(200):
            # Variants of one challenge share its language, and are compared with each other.
            assigned = vars(attempt)["assigned"]
            challenge = challenges[assigned]
            key = (assigned, fingerprint(attempt.program, challenge))
            if attempt.version_id not in starters:
                starter = _starter_in(vars(attempt)["digest"])
                starters[attempt.version_id] = fingerprint(starter, challenge) if starter else None
            if key[1] != starters[attempt.version_id]:
                senders[key][attempt.owner_id] = None
                self._attempts[attempt.id] = (attempt.owner_id, senders[key])

    def shared_with(self, attempt_id: UUID) -> list[str]:
        """The other students who submitted this attempt's program, earliest first."""
        owner_id, senders = self._attempts.get(attempt_id, (None, {}))
        return [self._names[sender] for sender in senders if sender != owner_id]
