from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from accounts.audit import Action, record
from accounts.links import Purpose, has_administrator, issue_link
from accounts.models import Role, User
from accounts.passwords import teacher_with


class Command(BaseCommand):
    help = "Prints a one-time link that creates the first administrator, or resets a password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", nargs="?", help="whose password; default: the administrator")
        parser.add_argument(
            "--address",
            default=settings.PUBLIC_URL or "http://localhost:8000",
            help="the server's address; default: %(default)s",
        )

    def handle(self, *args: Any, email: str | None, address: str, **options: Any) -> None:
        if email or has_administrator():
            user = _named(email) if email else _only_administrator()
            self.stderr.write(f"This link sets a new password for {user.email}:", str)
            path = issue_link(Purpose.RESET, user=user)
            record(Action.RESET_LINK, by=None, about=user)
        else:
            self.stderr.write("This link creates the administrator's account:", str)
            path = issue_link(Purpose.FIRST_ADMIN)
        self.stdout.write(address.rstrip("/") + path)


def _named(email: str) -> User:
    user = teacher_with(email)
    if user is None:
        raise CommandError(f"No teacher or administrator has the address {email}.")
    return user


def _only_administrator() -> User:
    administrators = User.objects.filter(role=Role.ADMIN, is_active=True).order_by("email")
    if len(administrators) > 1:
        emails = ", ".join(str(user.email) for user in administrators)
        raise CommandError(f"Name one of the administrators: {emails}")
    return administrators[0]
