"""People and classes of a given school."""

from accounts.audit_reading import entries_of, line_of
from accounts.schools import add_members, school_of
from tests.support.rounds import Person


def make_member(school, name, *, runs_it=False):
    """A teacher who is signed in."""
    person = Person(name, "teacher")
    add_members(school, [person.user], as_administrators=runs_it)
    return person


def make_school_class(teacher, name="7B"):
    return teacher.taught_classes.create(name=name, school=school_of(teacher))


def logged(school, **filters):
    """The audit log's lines, oldest first and without their times."""
    return [tuple(line_of(entry)[1:]) for entry in entries_of(school, **filters).reverse()]
