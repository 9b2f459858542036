"""When two names or two sets of IDs mean the same student."""

from collections.abc import Iterator

from accounts.names import sort_key
from classrooms.classes.students import NewStudent

# A student keeps these for good.
PERMANENT = ("canvasId", "sourcedId", "sisUserId", "studentId")
# The surest first.
IDENTIFYING = (*PERMANENT, "sisLoginId", "username", "email")
# A shorter one may be a place in the register, which every class has and renumbers.
SHORTEST_TELLING_ID = 3


def comparable(value: str) -> str:
    # A spreadsheet may have dropped leading zeros since the last import.
    return value.casefold().lstrip("#0")


def id_keys(ids: dict[str, str]) -> Iterator[tuple[str, str]]:
    return ((key, comparable(ids[key])) for key in IDENTIFYING if ids.get(key))


def deciding_id(first: dict[str, str], second: dict[str, str]) -> str:
    """The surest kind of id that both have, if any."""
    return next((key for key in IDENTIFYING if first.get(key) and second.get(key)), "")


def differ(first: dict[str, str], second: dict[str, str]) -> bool:
    key = deciding_id(first, second)
    return bool(key) and comparable(first[key]) != comparable(second[key])


def is_telling(kind: str, value: str) -> bool:
    """Whether an id says who someone is, whatever their name. Siblings may share an address."""
    return kind != "email" and len(value) >= SHORTEST_TELLING_ID


def has_telling_id(stored: dict[str, str], listed: dict[str, str]) -> bool:
    kind = deciding_id(stored, listed)
    return kind in PERMANENT and is_telling(kind, listed[kind])


def name_key(name: str) -> str:
    return " ".join(sort_key(name).replace("\u2019", "'").split())


def words_of(name: str) -> frozenset[str]:
    """In any order, since one list says "Lee Sam" where another says "Sam Lee"."""
    return frozenset(name_key(name).replace("-", " ").split())


def are_alike(first: str, second: str) -> bool:
    """The same name, but for their order and an added middle name."""
    return words_of(first) <= words_of(second) or words_of(second) <= words_of(first)


class Listed:
    """The students of one list so far."""

    def __init__(self) -> None:
        self._ids: dict[tuple[str, str, str], dict[str, str]] = {}
        self._names: dict[tuple[str, str], str] = {}

    def add(self, student: NewStudent) -> None:
        name = name_key(student.name)
        for key, value in id_keys(student.ids):
            self._ids.setdefault((name, key, value), student.ids)
            self._names.setdefault((key, value), student.name)

    def has(self, student: NewStudent) -> bool:
        """The same name and an id in common, in any case. Without ids they may be namesakes."""
        name = name_key(student.name)
        earlier = (self._ids.get((name, key, value)) for key, value in id_keys(student.ids))
        return any(ids and not differ(ids, student.ids) for ids in earlier)

    def with_the_id_of(self, student: NewStudent) -> str:
        """The name of another who has it. An address says nothing: siblings may share one."""
        keys = (key for key in id_keys(student.ids) if key[0] != "email")
        return next((self._names[key] for key in keys if key in self._names), "")
