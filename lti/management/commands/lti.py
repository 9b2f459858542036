from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from accounts.schools import school_called
from common.errors import Rejection
from lti.addresses import Tool
from lti.models import Platform
from lti.setup import platforms
from lti.setup.forms import InvitationForm, PlatformForm, initial_of

REQUIRED = ("name", "issuer", "client-id", "deployment-id", "auth-url", "token-url", "jwks-url")
SITE_HELP = "where people open the LMS"


class Command(BaseCommand):
    help = "Connects an LMS by LTI 1.3. Addresses given here may be loopback or private ones."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        add = actions.add_parser("add", help="register an LMS, or change it and add a deployment")
        for name in REQUIRED:
            add.add_argument(f"--{name}", required=True)
        add.add_argument("--site-url", help=SITE_HELP)
        add.add_argument("--audience", help="for access tokens, if not the token address")
        invite = actions.add_parser("invite", help="print an address for dynamic registration")
        invite.add_argument("--name", required=True)
        invite.add_argument("--site-url", required=True, help=SITE_HELP)
        for each in (add, invite):
            each.add_argument("--school", help="its name or number, on a server with several")
        actions.add_parser("list", help="show what is registered")
        rotate = actions.add_parser("rotate", help="sign with a new key")
        rotate.add_argument("--withdraw", action="store_true", help="unlist the old keys at once")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if Platform._meta.db_table not in connection.introspection.table_names():
            call_command("prepare", stdout=self.stderr)
        self.tool = Tool(settings.PUBLIC_URL or "http://127.0.0.1:8000")
        try:
            getattr(self, f"_{action}")(options)
        except Rejection as rejection:
            raise CommandError(str(rejection)) from None

    def _add(self, options: dict[str, Any]) -> None:
        known = Platform.objects.filter(issuer=options["issuer"], client_id=options["client_id"])
        if options["school"]:
            known = known.filter(school=school_called(options["school"]))
        platform = known.first() or Platform(school=school_called(options["school"]))
        given = initial_of(platform)
        given |= {name: options[name] for name in given if options.get(name) is not None}
        if not options["deployment_id"].strip():
            raise CommandError("--deployment-id cannot be empty.")
        given["deployments"] += f"\n{options['deployment_id']}"
        form = PlatformForm(given, platform, allow_private=True)
        form.require_valid()
        form.save(by=None)
        self._say(
            f"{platform.name} is registered. Enter these in the LMS:",
            f"  Login (initiation) URL:   {self.tool.login_url}",
            f"  Launch and redirect URL:  {self.tool.launch_url}",
            f"  Deep linking URL:         {self.tool.launch_url}",
            f"  Public key set (JWKS):    {self.tool.jwks_url}",
            "Switch on deep linking, assignments and grades, and names and roles.",
            "Have it share people's names.",
        )

    def _invite(self, options: dict[str, Any]) -> None:
        form = InvitationForm(options, allow_private=True)
        form.require_valid()
        made = platforms.invite(school_called(options["school"]), **form.cleaned_data, by=None)
        self._say(
            "Paste this into the LMS's dynamic registration. It works once, within 7 days:",
            f"  {self.tool.registration_url(made.secret)}",
        )

    def _list(self, options: dict[str, Any]) -> None:
        for each in Platform.objects.order_by("id"):
            deployments = ",".join(platforms.accepted_deployments(each))
            state = "on" if each.is_active else "off"
            self.stdout.write(
                "\t".join([each.name, each.issuer, each.client_id, deployments, state])
            )

    def _rotate(self, options: dict[str, Any]) -> None:
        kid = platforms.rotate_key(by=None, withdraw=options["withdraw"])
        old = "are withdrawn" if options["withdraw"] else "stay published for 30 days"
        self.stdout.write(f"The key {kid} signs from now on. Older keys {old}.")

    def _say(self, *lines: str) -> None:
        self.stdout.write("\n".join(lines))
        if not settings.PUBLIC_URL:
            self.stdout.write("RIGROOM_PUBLIC_URL is not set: use this server's own host and port.")
