"""Adding, changing and removing a school's providers."""

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import audit
from accounts.models import User
from common.errors import Rejection
from oidc.models import Provider

EDITABLE = ["name", "client_id", "client_secret", "domains", "asks_again"]
FETCHED = ["endpoints", "keys", "fetched_at"]


def providers_in_use() -> QuerySet[Provider]:
    return Provider.objects.filter(school__allows_single_sign_on=True).select_related("school")


def add_provider(provider: Provider, *, by: User | None) -> None:
    try:
        with transaction.atomic():
            provider.save()
            _record(provider, by, before="", after=_summary(provider))
    except IntegrityError:
        message = _("The school already has a provider of this kind. Change or remove that one.")
        raise Rejection("provider-exists", message, status=409) from None


@transaction.atomic
def change_provider(stored: Provider, changed: Provider, *, by: User | None) -> None:
    """`stored` is the row as it is now, locked."""
    before, after = _summary(stored), _summary(changed)
    if changed.client_secret not in ("", stored.client_secret):
        after = f"secret=new {after}"
    changed.client_secret = changed.client_secret or stored.client_secret
    changed.problem, changed.problem_at = "", None
    changed.save(update_fields=[*EDITABLE, *FETCHED, "problem", "problem_at"])
    if before != after:
        _record(changed, by, before, after)


@transaction.atomic
def remove_provider(provider: Provider, *, by: User | None) -> None:
    """Links stay, and work again if the same issuer is added again."""
    if Provider.objects.filter(id=provider.id).delete()[0]:
        _record(provider, by, before=_summary(provider), after="")


def note_problem(provider: Provider, problem: str) -> None:
    if problem or provider.problem:
        at = timezone.now() if problem else None
        Provider.objects.filter(id=provider.id).update(problem=problem[:500], problem_at=at)


def _summary(provider: Provider) -> str:
    return (
        f"name={provider.name} domains={','.join(provider.domains) or '*'} "
        f"asks_again={provider.asks_again} client_id={provider.client_id}"
    )


def _record(provider: Provider, by: User | None, before: str, after: str) -> None:
    audit.record(
        audit.Action.SIGN_IN_SETTINGS,
        by=by,
        school=provider.school,
        place=provider.issuer,
        before=before,
        after=after,
    )
