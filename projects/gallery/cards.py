"""An entry as its class sees it."""

from collections.abc import Iterable
from dataclasses import dataclass

from classrooms.models import Classroom
from projects.crediting import credit_lines, names_in
from projects.models import Entry


@dataclass(frozen=True)
class EntryCard:
    entry: Entry
    author: str
    credit: str


def entry_cards(entries: Iterable[Entry], classroom: Classroom) -> list[EntryCard]:
    listed, names = list(entries), names_in([classroom])
    lines = credit_lines(listed, names)
    return [
        EntryCard(each, names.get(each.enrolment.student_id, ""), lines.get(each.challenge_id, ""))
        for each in listed
    ]
