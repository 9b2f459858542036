"""Which account here belongs to an account at a provider."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import audit, throttles
from accounts.models import Card, Identity, Role, User
from accounts.personal_data import erase_person
from accounts.schools import add_members, school_of
from accounts.sign_ins import end_sign_ins
from classrooms.classes.students import account_for
from classrooms.models import Classroom
from classrooms.newcomers.joining import come_to_class
from classrooms.newcomers.matching import has_nothing, name_words
from classrooms.newcomers.merging import clashes_between, merge_students
from common.codes import tidy_code
from common.errors import Rejection, or_not_found
from oidc.models import Provider
from oidc.proofs import Proof


def known_identity(provider: Provider, proof: Proof) -> Identity | None:
    identities = Identity.objects.select_related("user")
    identity = identities.filter(issuer=provider.issuer, subject=proof.subject).first()
    if identity is None:
        return None
    if school_of(identity.user).id != provider.school_id:
        message = _("That account belongs to another school here. Use that school's button.")
        raise Rejection("other-school", message, status=403)
    _require_active(identity.user)
    if identity.label != proof.label:
        Identity.objects.filter(id=identity.id).update(label=proof.label)
    return identity


@transaction.atomic
def welcome_student(provider: Provider, proof: Proof, classroom: Classroom) -> User:
    """The only account that signing in ever makes is a student's."""
    _take_turn(provider)
    if identity := known_identity(provider, proof):
        return identity.user
    student = account_for(proof.as_student())
    student.save()
    Card.objects.create(student=student)
    add_members(provider.school, [student])
    _add_identity(provider, proof, student, is_newcomer=True)
    come_to_class(student, classroom)
    return student


def owner_of_card(provider: Provider, proof: Proof, classroom: Classroom, secret: str) -> User:
    """Guesses are counted against the guesser, so that nobody can lock a classmate out."""
    key = f"link:{provider.id}:{proof.subject}"[:100]
    throttles.spend_guess(key)
    cards = Card.objects.filter(student__in=classroom.enrolments.values("student"))
    owners = [
        card.student for card in cards.select_related("student") if card.secret == tidy_code(secret)
    ]
    if len(owners) != 1:
        raise Rejection("wrong-secret", _("That is not the secret on your card. Try again."))
    throttles.forget_guesses(key)
    return owners[0]


@transaction.atomic
def link(provider: Provider, proof: Proof, user: User) -> User:
    """Both must just have been proved. Returns the account, whose id a merge may have changed."""
    _take_turn(provider)
    _require_active(user)
    if school_of(user).id != provider.school_id:
        raise Rejection("other-school", _("That account is in another school."), status=403)
    identity = known_identity(provider, proof)
    if identity and identity.user == user:
        return user
    if identity and not identity.is_newcomer:
        raise already_linked(provider)
    if user.identities.filter(issuer=provider.issuer).exists():
        message = _("{name} is already linked to another {provider} account. Unlink that first.")
        names = {"name": user.name, "provider": provider.name}
        raise Rejection("has-another", message.format(**names), status=409)
    if identity and user.role == Role.STUDENT:
        # It cannot be undone, so any doubt is for a teacher.
        if name_words(proof.name) != name_words(user.name) or clashes_between(identity.user, user):
            message = _("You have two accounts here. Ask your teacher to match them.")
            raise Rejection("needs-a-teacher", message, status=409)
        return merge_students(identity.user, user, by=user)
    if identity:
        _leave_student_account(provider, identity, user)
    _add_identity(provider, proof, user, is_newcomer=False)
    return user


@transaction.atomic
def unlink(identity: Identity, *, by: User) -> None:
    """Whoever came in that way is signed out. The account, its work and its card stay."""
    if Identity.objects.filter(id=identity.id).delete()[0]:
        end_sign_ins(identity.user)
        action = audit.Action.IDENTITY_UNLINKED
        audit.record(action, by=by, about=identity.user, place=identity.issuer)


def already_linked(provider: Provider) -> Rejection:
    message = _("That {provider} account is already linked to someone else here.")
    return Rejection("already-linked", message.format(provider=provider.name), status=409)


def _leave_student_account(provider: Provider, identity: Identity, teacher: User) -> None:
    """For a teacher who once asked to join a class. It must never cost a pupil anything."""
    student = identity.user
    student.join_requests.all().delete()
    if not has_nothing(student):
        raise already_linked(provider)
    erase_person(student)


def _add_identity(provider: Provider, proof: Proof, user: User, *, is_newcomer: bool) -> None:
    user.identities.create(
        issuer=provider.issuer, subject=proof.subject, label=proof.label, is_newcomer=is_newcomer
    )
    audit.record(audit.Action.IDENTITY_LINKED, by=user, about=user, place=provider.issuer)


def _take_turn(provider: Provider) -> None:
    """So that two tabs make one account, even at two schools that share an issuer."""
    alike = Provider.objects.filter(issuer=provider.issuer).select_for_update(no_key=True)
    or_not_found(next((each for each in alike.only("id") if each == provider), None))


def _require_active(user: User) -> None:
    if not user.is_active:
        message = _("This account is switched off. Ask your school's administrator.")
        raise Rejection("switched-off", message, status=403)
