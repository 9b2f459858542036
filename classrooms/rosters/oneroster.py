"""A OneRoster export as one zip, where roles and classes are in files beside `users.csv`."""

from collections import Counter, defaultdict
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from classrooms.rosters.delimited import split_text
from classrooms.rosters.headings import plain
from classrooms.rosters.roles import INACTIVE, NO_ROLE
from classrooms.rosters.tables import MAX_LINES, Row, Table, unreadable
from classrooms.rosters.workbooks import ZIP, check_unpacked_size, opened_archive

FILES = ("users.csv", "roles.csv", "enrollments.csv", "classes.csv")


def files_in(data: bytes) -> dict[str, bytes]:
    """Empty unless this is a zip with a `users.csv`, in whatever folder."""
    if not data.startswith(ZIP):
        return {}
    with opened_archive(data) as archive:
        members = {PurePosixPath(one.filename).name.lower(): one for one in archive.infolist()}
        if "users.csv" not in members:
            return {}
        wanted = {name: members[name] for name in FILES if name in members}
        check_unpacked_size(wanted.values())
        return {name: archive.open(one).read(one.file_size + 1) for name, one in wanted.items()}


class School:
    """Its people, and its classes, which the preview offers as it does a workbook's sheets."""

    def __init__(self, texts: dict[str, str]) -> None:
        self._texts = texts
        self._everyone = _("Every student")
        self._users = split_text(texts["users.csv"]).rows
        enrolled = self._records("enrollments.csv", "userSourcedId", "role", "classSourcedId")
        roles = self._records("roles.csv", "userSourcedId", "role")
        self._has_roles = "roles.csv" in texts or bool(enrolled)
        self._roles: dict[str, set[str]] = defaultdict(set)
        for user, role, *_class in roles if "roles.csv" in texts else enrolled:
            self._roles[user].add(role.lower())
        members = defaultdict(set)
        for user, role, class_id in enrolled:
            if role.lower() == "student":
                members[class_id].add(user)
        classes = self._records("classes.csv", "sourcedId", "title")
        uses = Counter([self._everyone, *(title for _id, title in classes)])
        self._classes = {
            title if title and uses[title] == 1 else f"{title} ({id_})".strip(): members[id_]
            for id_, title in classes
            if members[id_]
        }

    @property
    def choices(self) -> list[str]:
        return [self._everyone, *sorted(self._classes)]

    def table(self, choice: str) -> Table:
        """`users.csv`, with a column of roles if it lacked one, and cut down to a chosen class."""
        if not self._users:
            return Table([])
        headings, *rows = self._users
        [id_column] = _columns("users.csv", headings, "sourcedId")
        if choice in self._classes:
            rows = [row for row in rows if row.at(id_column) in self._classes[choice]]
        if self._has_roles and "role" not in map(plain, headings.cells):
            rows = [Row(row.number, [self._role(row.at(id_column)), *row.cells]) for row in rows]
            headings = Row(headings.number, ["role", *headings.cells])
        return Table([headings, *rows], sheet=choice)

    def _role(self, user: str) -> str:
        return ", ".join(sorted(self._roles[user])) or NO_ROLE

    def _records(self, file: str, *names: str) -> list[list[str]]:
        """These columns of the rows that are in force."""
        rows = split_text(self._texts.get(file, ""), max_rows=MAX_LINES).rows
        if not rows:
            return []
        columns = _columns(file, rows[0], *names)
        status = [at for at, cell in enumerate(rows[0].cells) if plain(cell) == "status"][:1]
        return [
            [row.at(column) for column in columns]
            for row in rows[1:]
            if not any(plain(row.at(column)) in INACTIVE for column in status)
        ]


def _columns(file: str, headings: Row, *names: str) -> list[int]:
    found = [plain(cell) for cell in headings.cells]
    for name in names:
        if plain(name) not in found:
            message = _("This is not a OneRoster export: its {file} has no column “{name}”.")
            raise unreadable("not-oneroster", message.format(file=file, name=name))
    return [found.index(plain(name)) for name in names]
