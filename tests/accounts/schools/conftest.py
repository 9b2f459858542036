from types import SimpleNamespace

import pytest

from accounts.school_roles import make_school
from classrooms.classes.students import NewStudent, add_students
from tests.support.schools import make_member, make_school_class


@pytest.fixture
def hill(db):
    """A school that is not the default one, with a class of two."""
    school = make_school("Hill School")
    head, teacher = make_member(school, "Head", runs_it=True), make_member(school, "Tam")
    room = make_school_class(teacher.user)
    ada, ben = add_students(room, [NewStudent("Ada Quill"), NewStudent("Ben Rush")])
    url = f"/classes/{room.id}/"
    return SimpleNamespace(
        school=school, head=head, teacher=teacher, room=room, ada=ada, ben=ben, url=url
    )
