"""Telling who on a list is already in the class or has an account, and adding the others."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from classrooms.classes.students import NewStudent, add_students, enrol
from classrooms.models import Classroom, Enrolment
from classrooms.rosters.identity import IDENTIFYING as IDENTIFYING
from classrooms.rosters.identity import (
    are_alike,
    differ,
    has_telling_id,
    id_keys,
    is_telling,
    name_key,
)
from classrooms.rosters.recognising import MAX_CANDIDATES, Acquaintances
from common.errors import Rejection

# The answer that a row is none of the students whom it might be.
NEW = "new"


@dataclass
class Match:
    student: NewStudent
    # Their place in this class.
    enrolment: Enrolment | None = None
    # False between namesakes, where only their number is known.
    is_certain: bool = False
    # A place that shows that they have an account: in another class, or an ended one in this.
    elsewhere: Enrolment | None = None
    # Whom they might be. Only the teacher can say.
    candidates: list[Enrolment] = field(default_factory=list)

    @property
    def changes(self) -> dict[str, tuple[str, str]]:
        """The stored and the listed value of each id that the list has differently."""
        if self.enrolment is None or not self.is_certain:
            return {}
        stored = self.enrolment.ids
        return {
            key: (stored[key], listed)
            for key, listed in self.student.ids.items()
            # Zeros that a spreadsheet dropped are no news.
            if stored.get(key) and listed not in (stored[key], stored[key].lstrip("0"))
        }


def match_students(
    classroom: Classroom, students: Sequence[NewStudent], teacher: User | None = None
) -> list[Match]:
    """By ids, then by name. Each enrolment answers for one row, so namesakes are counted.

    With a `teacher`, the rest are looked for among the students whom that teacher already has.
    """
    enrolled = list(classroom.enrolments.select_related("student").order_by("id"))
    matches = [Match(student) for student in students]
    by_id, by_name = defaultdict(list), defaultdict(list)
    for enrolment in enrolled:
        by_name[name_key(enrolment.student.name)].append(enrolment)
        for key in id_keys(enrolment.ids):
            by_id[key].append(enrolment)
    taken: set[int] = set()
    # By match: who has its address or its number in the register, under another name.
    doubtful: dict[int, list[Enrolment]] = defaultdict(list)

    def take(match: Match, candidates: list[Enrolment], is_certain: bool) -> None:
        free = (row for row in candidates if row.id not in taken)
        if found := next((row for row in free if not differ(row.ids, match.student.ids)), None):
            match.enrolment, match.is_certain = found, is_certain
            taken.add(found.id)

    # Siblings may share a parent's email, which then says nothing of who is who.
    listed = Counter(key for student in students for key in id_keys(student.ids))
    for match in matches:
        for key in id_keys(match.student.ids):
            if match.enrolment is None and listed[key] == len(by_id[key]) == 1:
                [row], student = by_id[key], match.student
                is_sure = is_telling(key[0], student.ids[key[0]])
                if is_sure or not teacher or are_alike(row.student.name, student.name):
                    take(match, [row], is_certain=True)
                elif not differ(row.ids, student.ids):
                    doubtful[id(match)].append(row)
    names = Counter(name_key(student.name) for student in students)
    for match in (match for match in matches if match.enrolment is None):
        name = name_key(match.student.name)
        take(match, by_name[name], is_certain=names[name] == len(by_name[name]) == 1)
    if teacher:
        others = [match for match in matches if match.enrolment is None]
        _recognise(others, Acquaintances(teacher, classroom))
        for match in (match for match in others if match.elsewhere is None):
            # An address or a username may change, so another one need not mean another student.
            namesakes = [
                row
                for row in by_name[name_key(match.student.name)][:MAX_CANDIDATES]
                if not has_telling_id(row.ids, match.student.ids)
            ]
            possible = dict.fromkeys(namesakes + doubtful[id(match)])
            match.candidates[:0] = [row for row in possible if row.id not in taken]
    return matches


def _recognise(matches: Sequence[Match], known: Acquaintances) -> None:
    surely = [known.surely(match.student) for match in matches]
    rows_of = Counter(place.student_id for place in surely if place)
    for match, place in zip(matches, surely, strict=True):
        if place and rows_of[place.student_id] == 1:
            match.elsewhere = place
        else:
            possible = known.possibly(match.student)
            match.candidates = [row for row in possible if rows_of[row.student_id] != 1]


def unanswered(matches: Sequence[Match], answers: Mapping[int, str]) -> list[int]:
    """The rows that still need `NEW` or a candidate's enrolment id. Nobody can be two rows."""
    chosen = {at: _chosen(match, answers.get(at)) for at, match in enumerate(matches)}
    rows_of = Counter(place.student_id for place in chosen.values() if place)
    return [
        at
        for at, place in chosen.items()
        if matches[at].candidates and answers.get(at) != NEW
        if place is None or rows_of[place.student_id] > 1
    ]


def _chosen(match: Match, answer: str | None) -> Enrolment | None:
    return next((row for row in match.candidates if str(row.id) == answer), None)


@dataclass
class Imported:
    new: list[Enrolment] = field(default_factory=list)
    # With the account and card that they had.
    joined: list[Enrolment] = field(default_factory=list)
    updated: list[Enrolment] = field(default_factory=list)


def lock_class(classroom: Classroom) -> None:
    """Until the transaction ends, so that a double click cannot add everyone twice."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)


@transaction.atomic
def import_students(classroom: Classroom, students: Sequence[NewStudent]) -> list[Enrolment]:
    """Adds who is new, and returns them. The others only gain ids that they lacked."""
    lock_class(classroom)
    return import_matches(classroom, match_students(classroom, students), {}, False).new


@transaction.atomic
def import_matches(
    classroom: Classroom, matches: Sequence[Match], answers: Mapping[int, str], takes_changes: bool
) -> Imported:
    """The matches must have been made under `lock_class`."""
    if unanswered(matches, answers):
        message = _("Nobody was added yet. First say who each marked student is.")
        raise Rejection("unanswered", message, status=422)
    done, new = Imported(), []
    for at, match in enumerate(matches):
        ids, chosen = match.student.ids, _chosen(match, answers.get(at))
        if chosen and chosen.classroom_id == classroom.id and chosen.left_at is None:
            match, takes_these = Match(match.student, chosen, is_certain=True), True
        else:
            takes_these = takes_changes
        if known := match.enrolment:
            changes = {key: ids[key] for key in match.changes if takes_these}
            if match.is_certain and (merged := ids | known.ids | changes) != known.ids:
                known.ids = merged
                done.updated.append(known)
        elif place := match.elsewhere or chosen:
            done.joined.append(enrol(place.student, classroom, ids))
        else:
            new.append(match.student)
    Enrolment.objects.bulk_update(done.updated, ["ids"], batch_size=200)
    done.new = add_students(classroom, new) if new else []
    return done
