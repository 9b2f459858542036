"""Changes to a school's registrations, each with its entry in the audit log."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import Role, School, User
from common.errors import Rejection
from lti import keys
from lti.models import Invitation, Platform

INVITATION_LIFE = timedelta(days=7)
ADDRESSES = ("auth_url", "token_url", "jwks_url")
# Whoever sets these decides who can be signed in.
TRUST = ("issuer", "client_id", *ADDRESSES)
BRIGHTSPACE_TOKENS = "https://auth.brightspace.com/core/connect/token"
BRIGHTSPACE_AUDIENCE = "https://api.brightspace.com/auth/token"


@transaction.atomic
def save_platform(
    platform: Platform, values: Mapping[str, Any], deployments: Iterable[str], *, by: User | None
) -> Platform:
    """`deployments` are all that are then accepted. `by` is None on the command line."""
    changed = {name: value for name, value in values.items() if getattr(platform, name) != value}
    before = {name: getattr(platform, name) for name in changed}
    for name, value in changed.items():
        setattr(platform, name, value)
    if platform.token_url == BRIGHTSPACE_TOKENS and not platform.audience:
        platform.audience = BRIGHTSPACE_AUDIENCE
    twins = Platform.objects.filter(issuer=platform.issuer, client_id=platform.client_id)
    if twins.exclude(id=platform.id).exists():
        why = _("That issuer and client ID are already registered on this server.")
        raise Rejection("already-registered", why, status=409)
    is_new = platform.pk is None
    if changed.keys() & {*TRUST, "site_url"}:
        platform.key_set, platform.seen_origins, platform.keys_asked_at = [], [], None
    platform.save()
    if changed.keys() & TRUST and by and by.role != Role.ADMIN:
        # Or a school's administrator could name keys of their own, and launch as the server's.
        platform.people.filter(user__role=Role.ADMIN).delete()
    if is_new:
        _record(platform, by, after=f"{platform.issuer} {platform.client_id}")
    else:
        for name, value in changed.items():
            _record(platform, by, before=f"{name}: {before[name]}", after=f"{name}: {value}")
    _accept_only(platform, set(deployments), by)
    keys.signing_key()
    return platform


def accepted_deployments(platform: Platform) -> list[str]:
    accepted = platform.deployments.filter(is_accepted=True).order_by("id")
    return list(accepted.values_list("deployment_id", flat=True))


@transaction.atomic
def remove_platform(platform: Platform, *, by: User | None) -> None:
    """Classes, accounts and work stay."""
    _record(platform, by, before=f"{platform.issuer} {platform.client_id}")
    platform.delete()


@transaction.atomic
def invite(school: School, name: str, site_url: str, *, by: User | None) -> Invitation:
    return Invitation.objects.create(
        school=school,
        made_by=by,
        secret=secrets.token_urlsafe(32),
        name=name,
        site_url=site_url,
        may_be_private=by is None,
    )


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(created_at__gt=timezone.now() - INVITATION_LIFE)


@transaction.atomic
def rotate_key(*, by: User | None, withdraw: bool = False) -> str:
    """Returns the new key's id. Every school that uses the key is told."""
    kid = str(keys.as_jwk(keys.rotate(withdraw=withdraw))["kid"])
    for school in School.objects.filter(id__in=Platform.objects.values("school")):
        audit.record(
            audit.Action.SIGN_IN_SETTINGS, by=by, school=school, place="LTI", after=f"kid: {kid}"
        )
    return kid


def _accept_only(platform: Platform, wanted: set[str], by: User | None) -> None:
    accepted = set(accepted_deployments(platform))
    # Kept as refused, since a platform with none at all accepts the first that launches.
    platform.deployments.filter(deployment_id__in=accepted - wanted).update(is_accepted=False)
    for each in sorted(accepted - wanted):
        _record(platform, by, before=f"deployment: {each}")
    for each in sorted(wanted - accepted):
        platform.deployments.update_or_create(deployment_id=each, defaults={"is_accepted": True})
        _record(platform, by, after=f"deployment: {each}")


def _record(platform: Platform, by: User | None, before: str = "", after: str = "") -> None:
    audit.record(
        audit.Action.SIGN_IN_SETTINGS,
        by=by,
        school=platform.school,
        place=platform.name,
        before=before,
        after=after,
    )
