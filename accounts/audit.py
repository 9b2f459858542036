"""A school's record of who changed grades, roles and settings, and who exported or erased."""

from collections.abc import Iterable

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import AuditEntry, School, User
from accounts.schools import default_school, school_of

MAX_TEXT_LENGTH = 300


class Action(models.TextChoices):
    """What comes before the dot is the kind, by which the log is filtered."""

    OVERRIDE = "grade.override", _("Changed a grade")
    EXCUSAL = "grade.excusal", _("Changed an excusal")
    EXTENSION = "grade.extension", _("Changed an extension")
    CARRY = "grade.carry", _("Carried a grade from another class")
    GRADING = "grade.rules", _("Changed how an assignment is graded")
    REJUDGE = "grade.rejudge", _("Scored work again")
    RUBRIC_MARKS = "grade.rubric", _("Changed rubric marks")
    RELEASE = "grade.release", _("Released marks")
    ROLE = "role.change", _("Changed a role")
    NEW_TEACHER = "role.new", _("Made their account")
    INVITATION = "role.invitation", _("Made an invitation")
    SWITCH = "role.switch", _("Switched an account on or off")
    TEACHER_ADDED = "role.class-added", _("Added a teacher to a class")
    TEACHER_REMOVED = "role.class-removed", _("Removed a teacher from a class")
    RESET_LINK = "sign-in.reset", _("Made a reset link")
    SIGN_IN_SETTINGS = "sign-in.settings", _("Changed sign-in settings")
    IDENTITY_LINKED = "sign-in.linked", _("Linked a sign-in to an account")
    IDENTITY_UNLINKED = "sign-in.unlinked", _("Unlinked a sign-in from an account")
    ACCOUNTS_MERGED = "sign-in.merged", _("Made one account of a student's two")
    EXPORT = "export.download", _("Exported")
    ERASURE = "erasure.person", _("Deleted an account")
    RECORD_ERASURE = "erasure.record", _("Deleted a student's record in a class")
    CLASS_ERASURE = "erasure.class", _("Deleted a class")
    ASSIGNMENT_ERASURE = "erasure.assignment", _("Deleted an assignment")
    RETENTION = "erasure.period", _("Changed how many months old records are kept")
    CLASS_KEPT = "erasure.kept", _("Kept a class from being deleted")


class Word(models.TextChoices):
    """For a place or a value that is ours, and so is shown in its reader's language."""

    ON = "[on]", _("On")
    OFF = "[off]", _("Off")
    EARNED = "[earned]", _("The earned grade")
    EXCUSED = "[excused]", _("Excused")
    TEACHER = "[teacher]", _("Teacher")
    SCHOOL_ADMIN = "[school-admin]", _("School administrator")
    SERVER_ADMIN = "[admin]", _("Administrator")
    CARDS = "[cards]", _("Login cards")
    PASSWORDS = "[passwords]", _("Passwords")
    SINGLE_SIGN_ON = "[single-sign-on]", _("Single sign-on")
    OPEN_SIGN_UP = "[open-sign-up]", _("Sign-up with no invitation")
    ALL_DATA = "[all-data]", _("All data")
    GRADES = "[grades]", _("Grades")
    ATTEMPTS = "[attempts]", _("Attempts")
    STUDENTS = "[students]", _("Students")
    RESULTS = "[results]", _("Results")
    AUDIT_LOG = "[audit-log]", _("Audit log")

    @classmethod
    def of(cls, is_on: bool) -> "Word":
        return cls.ON if is_on else cls.OFF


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


def record_sign_in_switch(switch: Word, *, is_on: bool, by: User) -> None:
    before, after = Word.of(not is_on), Word.of(is_on)
    record(Action.SIGN_IN_SETTINGS, by=by, place=switch, before=before, after=after)


def record_each(
    action: Action,
    *,
    by: User | None,
    school: School,
    place: str,
    changes: Iterable[tuple[User | None, object, object]],
) -> None:
    """One entry for each (person, before, after), in one statement."""
    now = timezone.now()
    AuditEntry.objects.bulk_create(
        AuditEntry(
            school=school,
            at=now,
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
