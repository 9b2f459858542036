import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from accounts.schools import school_called
from common.errors import Rejection, or_not_found
from common.outside.addresses import check_address, is_public, resolve
from oidc.models import Kind, Provider
from oidc.provider_form import HIDDEN_FOR, ProviderForm
from oidc.providers import add_provider, remove_provider

FLAGS = {
    "name": "--name",
    "address": "--discovery-url",
    "tenant": "--tenant",
    "client_id": "--client-id",
    "client_secret": "--client-secret",
    "domains": "--domain",
    "admits_anyone": "--any-domain",
    "asks_again": "--own-computers",
}


class Command(BaseCommand):
    help = "Sets up signing in by OpenID Connect."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        add = actions.add_parser("add", help="adds a provider, and prints what to enter there")
        remove = actions.add_parser("remove", help="removes a provider; accounts and links stay")
        actions.add_parser("list", help="lists every school's providers")
        for action in (add, remove):
            action.add_argument("kind", choices=Kind.values)
            action.add_argument("--school", help="its name or id, on a server with several")
        add.add_argument("--client-id", required=True)
        add.add_argument("--client-secret", help="without it, read from standard input")
        add.add_argument("--domain", dest="domains", action="append", default=[], help="repeatable")
        add.add_argument("--tenant", help="Microsoft's directory ID")
        add.add_argument("--discovery-url", dest="address", help="may be loopback or private")
        add.add_argument("--name", help="on the button of another provider")
        add.add_argument(
            "--any-domain",
            dest="admits_anyone",
            action="store_true",
            help="admits all its accounts",
        )
        add.add_argument(
            "--own-computers", action="store_true", help="does not ask for the password every time"
        )

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        try:
            if action == "list":
                for provider in Provider.objects.select_related("school"):
                    self._describe(provider)
                return
            school, kind = school_called(options["school"]), Kind(options["kind"])
            if action == "add":
                self._describe(_add(Provider(school=school, kind=kind), options))
            else:
                found = school.providers.filter(kind=kind).first()
                remove_provider(or_not_found(found, "The school has no such provider."), by=None)
        except Rejection as rejection:
            raise CommandError(str(rejection)) from None

    def _describe(self, provider: Provider) -> None:
        site = settings.PUBLIC_URL or "http://127.0.0.1:8000"
        self.stdout.write(f"{provider.name} ({provider.kind}), for {provider.school.shown_name}")
        self.stdout.write(f"  Issuer:        {provider.issuer}")
        self.stdout.write(f"  Redirect URI:  {site}{provider.return_path}")
        self.stdout.write(f"  Sign-in link:  {site}{provider.get_absolute_url()}")
        if not settings.PUBLIC_URL:
            self.stdout.write("  RIGROOM_PUBLIC_URL is not set: put in the host that browsers use.")
        if provider.problem:
            self.stdout.write(f"  Last problem:  {provider.problem}")


def _add(provider: Provider, options: dict[str, Any]) -> Provider:
    given = options | {"asks_again": options["own_computers"]}
    if unused := sorted(FLAGS[name] for name in HIDDEN_FOR[Kind(provider.kind)] if given[name]):
        raise CommandError(f"{provider.kind} takes no {', '.join(unused)}.")
    provider.may_be_private = bool(options["address"]) and _is_private(options["address"])
    typed = options | {
        "client_secret": options["client_secret"] or _read_secret(),
        "domains": " ".join(options["domains"]),
        "asks_again": not options["own_computers"],
    }
    if provider.kind == Kind.OTHER and bool(typed["domains"]) == typed["admits_anyone"]:
        raise CommandError("Give either --domain or --any-domain.")
    form = ProviderForm(typed, provider)
    if not form.is_valid():
        lines = (
            f"{FLAGS[name]}: {error}" if name in FLAGS else str(error)
            for name, errors in form.errors.items()
            for error in errors
        )
        raise CommandError("\n".join(lines))
    add_provider(form.provider, by=None)
    return form.provider


def _is_private(address: str) -> bool:
    """A public provider gets no leave to name private addresses, even from here."""
    check_address(address, allow_private=True)
    host = urlsplit(address).hostname or ""
    return not all(map(is_public, resolve(host, 443, encrypted=True, allow_private=True)))


def _read_secret() -> str:
    return getpass("Client secret: ") if sys.stdin.isatty() else sys.stdin.readline().strip()
