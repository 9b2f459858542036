"""Finding a listed student among those whom a teacher already has, so that one account serves."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q

from accounts.models import User
from classrooms.classes.students import NewStudent
from classrooms.models import Classroom, Enrolment
from classrooms.rosters.identity import are_alike, differ, has_telling_id, id_keys, words_of

MAX_CANDIDATES = 5


class Acquaintances:
    """The students of a teacher's other classes, and who left this one for no other teacher."""

    def __init__(self, teacher: User, classroom: Classroom) -> None:
        # A class's teachers can read a student's secret, so a record of them alone is not enough.
        taught = Enrolment.objects.filter(classroom__teachers=teacher)
        is_free = ~Q(student__in=Enrolment.objects.values("student"))
        has_left = Q(classroom=classroom) & (is_free | Q(student__in=taught.values("student")))
        places = Enrolment.with_former.filter(Q(id__in=taught.values("id")) | has_left)
        places = places.select_related("student", "classroom")
        self._by_id: dict[tuple[str, str], list[Enrolment]] = defaultdict(list)
        self._by_name: dict[frozenset[str], list[Enrolment]] = defaultdict(list)
        here = classroom.enrolments.values("student")
        for place in places.exclude(student__in=here).order_by("-id"):
            self._by_name[words_of(place.student.name)].append(place)
            for key in id_keys(place.ids):
                self._by_id[key].append(place)

    def surely(self, student: NewStudent) -> Enrolment | None:
        """The one student with this id, unless the name is another person's, such as a sister's."""
        places = _one_each(p for p in self._with_an_id_of(student) if _name_agrees(p, student))
        return places[0] if len(places) == 1 else None

    def possibly(self, student: NewStudent) -> list[Enrolment]:
        by_id = (
            place
            for place in self._with_an_id_of(student)
            if has_telling_id(place.ids, student.ids)
        )
        by_name = (
            place
            for place in self._by_name.get(words_of(student.name), [])
            if not (has_telling_id(place.ids, student.ids) and differ(place.ids, student.ids))
        )
        return _one_each([*by_id, *by_name])[:MAX_CANDIDATES]

    def _with_an_id_of(self, student: NewStudent) -> list[Enrolment]:
        places = (place for key in id_keys(student.ids) for place in self._by_id.get(key, []))
        return [place for place in places if not differ(place.ids, student.ids)]


def _name_agrees(place: Enrolment, student: NewStudent) -> bool:
    if has_telling_id(place.ids, student.ids):
        return are_alike(place.student.name, student.name)
    return words_of(place.student.name) == words_of(student.name)


def _one_each(places: Iterable[Enrolment]) -> list[Enrolment]:
    first: dict[object, Enrolment] = {}
    for place in places:
        first.setdefault(place.student_id, place)
    return list(first.values())
