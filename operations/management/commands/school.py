from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from accounts.models import School
from accounts.school_roles import invite_administrator, make_school, name_school
from accounts.schools import people_of, school_called, sizes_of_schools
from classrooms.retention.closing import erase_school
from common.errors import Rejection


class Command(BaseCommand):
    help = "Lists, makes, renames and erases the schools that share this server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        actions.add_parser("list", help="every school, with its id and size")
        add = actions.add_parser("add", help="makes one, and prints its administrator's link")
        add.add_argument("name")
        invite = actions.add_parser("invite", help="prints a link for another administrator")
        rename = actions.add_parser("rename")
        erase = actions.add_parser("erase", help="deletes one with all its people and work")
        for each in (invite, rename, erase):
            each.add_argument("school", help="its name or id")
        for each in (add, invite):
            each.add_argument(
                "--address",
                default=settings.PUBLIC_URL or "http://localhost:8000",
                help="the server's address; default: %(default)s",
            )
        rename.add_argument("name")
        erase.add_argument("--apply", action="store_true", help="without it, only counts")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        try:
            match action:
                case "list":
                    self._list()
                case "add":
                    self._invite(make_school(options["name"]), options["address"])
                case "invite":
                    self._invite(school_called(options["school"]), options["address"])
                case "rename":
                    name_school(school_called(options["school"]), options["name"])
                case "erase":
                    self._erase(school_called(options["school"]), options["apply"])
        except Rejection as rejection:
            raise CommandError(str(rejection)) from None

    def _list(self) -> None:
        self.stdout.write("id\tadministrators\tteachers\tstudents\tname")
        for school, *counts in sizes_of_schools():
            self.stdout.write("\t".join(map(str, [school.pk, *counts, school.shown_name])))

    def _invite(self, school: School, address: str) -> None:
        said = f"This link creates an administrator of {school.shown_name}, once, within 14 days:"
        self.stderr.write(said, str)
        self.stdout.write(address.rstrip("/") + invite_administrator(school, by=None))

    def _erase(self, school: School, apply: bool) -> None:
        if school.is_default:
            raise CommandError("The first school holds the server's administrators, and stays.")
        held = f"{school.name}: {people_of(school).count()} accounts"
        held += f" and {school.classes.count()} classes, with all their work"
        if apply:
            erase_school(school)
            self.stdout.write(f"Erased {held}. Backups still hold them.")
        else:
            self.stdout.write(f"This would erase {held}. Add --apply to do it.")
