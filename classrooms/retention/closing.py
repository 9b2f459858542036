"""Erasing a whole school, when it leaves the server."""

from accounts.models import School
from accounts.personal_data import erase_person
from accounts.schools import people_of
from classrooms.classes.records import delete_class


def erase_school(school: School) -> None:
    """In short transactions, so that other schools never wait long. Safe to run again."""
    for classroom in school.classes.all():
        delete_class(classroom)
    for person in people_of(school):
        erase_person(person)
    school.delete()
