"""A school's record of who changed grades, roles and settings, and who exported or erased."""

from collections.abc import Iterable

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import AuditEntry, School, User
from accounts.schools import default_school, school_of

MAX_TEXT_LENGTH = 300


class Action(models.TextChoices):
    """What comes before the dot is the kind, by which the log is filtered."""

    OVERRIDE = "grade.override", _("Changed a grade")
    EXCUSAL = "grade.excusal", _("Changed an excusal")
    REJUDGE = "grade.rejudge", _("Scored work again")
    RUBRIC_MARKS = "grade.rubric", _("Changed rubric marks")
    RELEASE = "grade.release", _("Released marks")
    ROLE = "role.change", _("Changed a role")
    SIGN_IN_SETTINGS = "sign-in.settings", _("Changed sign-in settings")
    IDENTITY_LINKED = "sign-in.linked", _("Linked a sign-in to an account")
    IDENTITY_UNLINKED = "sign-in.unlinked", _("Unlinked a sign-in from an account")
    ACCOUNTS_MERGED = "sign-in.merged", _("Made one account of a student's two")
    EXPORT = "export.download", _("Exported")
    ERASURE = "erasure.person", _("Deleted an account")


def record(
    action: Action,
    *,
    by: User | None,
    about: User | None = None,
    school: School | None = None,
    place: str = "",
    before: object = "",
    after: object = "",
) -> None:
    """Call it in the change's own transaction. `by` is None for the server or its command line.

    The school is that of `about`, or else of `by`, unless it is given. The three texts outlive an
    erasure, so they must hold no person's name or address, and no secret.
    """
    someone = about or by
    school = school or (school_of(someone) if someone else default_school())
    record_each(action, by=by, school=school, place=place, changes=[(about, before, after)])


def record_each(
    action: Action,
    *,
    by: User | None,
    school: School,
    place: str,
    changes: Iterable[tuple[User | None, object, object]],
) -> None:
    """One entry for each (person, before, after), in one statement."""
    AuditEntry.objects.bulk_create(
        AuditEntry(
            school=school,
            action=action,
            actor=by,
            actor_role=by.role if by else "",
            person=about,
            person_role=about.role if about else "",
            place=_text(place),
            before=_text(before),
            after=_text(after),
        )
        for about, before, after in changes
    )


def _text(value: object) -> str:
    return "" if value is None else str(value)[:MAX_TEXT_LENGTH]
