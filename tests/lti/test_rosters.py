"""The class list follows lti1p3platform's own service. Only the faults are made up."""

import pytest
from django.utils import timezone, translation

from classrooms.classes.students import NewStudent, add_students, leave_class, rename_student
from classrooms.newcomers.matching import newcomers_in
from classrooms.newcomers.merging import merge_students
from common.errors import Rejection
from lti import people
from lti.roles import MEMBERSHIP, TEST_USER
from tests.lti.exchanging import Linked
from tests.services.lms import INSTRUCTOR, LEARNER
from tests.support.assignments import hand_in
from tests.support.programs import REFERENCE

BOTH = ["Ada Lovelace", "Bo Chen"]


def read(linked):
    linked.press("list")
    linked.run()


def test_every_page_is_read_and_only_students_join(linked):
    linked.lms.page_size = 2
    add = linked.there.add
    add("Parent", f"{MEMBERSHIP}#Mentor")
    add("Other Teacher", INSTRUCTOR)
    add("Test Student", LEARNER, TEST_USER)
    add("Suspended", status="Inactive")
    # Moodle gives roles by their bare names.
    add("Cy Last", "Learner")
    add("Ada Lovelace", id=linked.ada.id, status="Inactive")
    for _ in range(2):
        read(linked)
        assert linked.names() == [*BOTH, "Cy Last"]
    assert linked.calls("/members") == 10
    assert linked.classroom.teachers.count() == 1
    assert "Joined: 3. Left: 0" in linked.page()


def test_the_list_is_read_at_a_teacher_s_launch_and_every_few_hours(graded):
    graded.there.add("Cy")
    graded.launch(graded.teacher)
    graded.run()
    assert graded.names() == BOTH
    graded.run(minutes=6)
    graded.launch(graded.teacher)
    graded.run()
    assert graded.names() == [*BOTH, "Cy"]
    graded.there.add("Di")
    graded.run(hours=6)
    assert graded.names() == [*BOTH, "Cy", "Di"]
    graded.there.add("Ed")
    graded.classroom.archived_at = timezone.now()
    graded.classroom.save()
    graded.run(days=1)
    assert "Ed" not in graded.names()


@pytest.mark.parametrize("status", [None, "Inactive"])
def test_a_dropped_student_s_work_and_grade_return_with_them(graded, status):
    place = graded.place(graded.ada)
    hand_in(graded.assignment, place.student, REFERENCE)
    graded.run()
    if status:
        graded.ada.status = status
    else:
        graded.there.members.remove(graded.ada)
    read(graded)
    assert graded.names() == ["Bo Chen"]
    assert "Ada Lovelace" in graded.page("gradebook/").partition("Have left the class")[2]
    graded.there.scores.clear()
    graded.there.add("Ada Lovelace", id=graded.ada.id)
    read(graded)
    assert graded.classroom.enrolments.get(id=place.id).student == place.student
    assert graded.points(graded.ada) == [20]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((503, {}, ""), "not answering"),
        ((403, {}, ""), "did not give this course"),
        ((200, {}, "Please sign in"), "made no sense"),
        ((200, {}, {"id": "no members"}), "made no sense"),
        ((200, {}, {"members": [{"roles": [LEARNER]}]}), "made no sense"),
        ((200, {"Link": '<members>; rel="next"'}, {"members": []}), "made no sense"),
        ((200, {"Link": '<mailto:x>; rel="next"'}, {"members": []}), "cannot call safely"),
    ],
)
def test_a_bad_second_page_drops_nobody_and_stops_no_grade(graded, answer, words):
    graded.lms.page_size = 2
    graded.lms.calls.clear()
    is_later = lambda path: path.endswith("/members") and graded.calls("/members") > 1  # noqa: E731
    graded.lms.fault = lambda method, path: is_later(path) and answer
    graded.decide(graded.bo, 50)
    read(graded)
    assert graded.names() == BOTH
    assert graded.points(graded.bo) == [10]
    assert words in graded.page().partition("The list was not updated")[2]
    graded.mend()
    graded.run(minutes=1)
    assert "not updated" not in graded.page()


def test_a_list_without_students_drops_nobody(graded):
    del graded.there.members[1:]
    read(graded)
    assert graded.names() == BOTH
    assert "listed no students" in graded.page()


def test_someone_who_leaves_between_two_pages_hides_nobody(graded):
    graded.lms.page_size = 2
    graded.lms.calls.clear()

    def leave(method, path):
        if graded.calls("/members") == 2:
            graded.there.members.remove(graded.ada)

    graded.lms.fault = leave
    read(graded)
    assert "Bo Chen" in graded.names()


def test_what_the_teacher_changed_here_stays(graded):
    add_students(graded.classroom, [NewStudent("By Hand")])
    # As a Moodle teacher does who switches role.
    people.new_students(graded.course, {graded.instructor.id: NewStudent("Kim As Student")})
    rename_student(graded.place(graded.ada).student, "Addie", "L")
    graded.decide(graded.bo, 50)
    leave_class(graded.place(graded.bo))
    read(graded)
    assert graded.names() == ["Addie L", "By Hand", "Kim As Student"]
    assert graded.points(graded.bo) == [10]
    graded.ada.name = "Ada King"
    read(graded)
    assert "Ada King" in graded.names()


def test_withheld_names_are_filled_in_when_shared_and_never_erased(graded):
    cy = graded.there.add("")
    with translation.override("es"):
        people.new_students(graded.course, {cy.id: people.named("", "", "", {})})
    graded.there.add(None)
    graded.ada.name = ""
    read(graded)
    assert graded.place(graded.ada).student.name == "Ada Lovelace"
    assert len(graded.names()) == 4
    cy.name = "Cy\u202e  Young"
    read(graded)
    assert graded.names() == [*BOTH, "Cy Young", "No name"]


def test_a_class_that_had_students_is_matched_and_their_grades_follow(linked):
    [ada] = add_students(linked.classroom, [NewStudent("Lovelace, Ada")])
    hand_in(linked.add_link(), ada.student, REFERENCE)
    linked.run()
    assert linked.names() == ["Lovelace, Ada"]
    page = linked.page()
    assert "2 students on the LMS's list are not added yet" in page
    assert "Not matched with anyone" in page
    assert "Try again now" not in page
    assert "1 student is not matched" in linked.page("gradebook/")
    linked.press("list", add="")
    linked.run()
    [twin] = [each for each in newcomers_in(linked.classroom) if each.suggestion == ada]
    merge_students(twin.student, ada.student, by=linked.teacher.user)
    read(linked)
    assert linked.names() == ["Bo Chen", "Lovelace, Ada"]
    assert linked.points(linked.ada) == [20]


def test_nobody_is_matched_with_the_lms_s_test_student(graded):
    [dummy] = people.new_students(graded.course, {"dummy": NewStudent("Test Student")})
    dummy.is_test_student = True
    dummy.save()
    assert newcomers_in(graded.classroom) == []
    with pytest.raises(Rejection):
        merge_students(graded.place(graded.ada).student, dummy.user, by=None)

    [place] = add_students(graded.classroom, [NewStudent("Test Student")])
    place.student.identities.create(issuer="https://id.example", subject="1", is_newcomer=True)
    offered = {row.student for each in newcomers_in(graded.classroom) for row in each.candidates}
    assert graded.place(graded.ada).student in offered
    assert dummy.user not in offered
    with pytest.raises(Rejection):
        merge_students(place.student, dummy.user, by=None)


def test_a_student_of_two_courses_has_one_account_and_leaves_one_class(graded):
    other = Linked(graded.lms, graded.platform, graded.version, graded.clock)
    other.there.members[1] = graded.ada
    read(other)
    assert other.place(graded.ada).student == graded.place(graded.ada).student
    graded.there.members.remove(graded.ada)
    graded.run(days=1)
    assert (graded.names(), other.names()) == (["Bo Chen"], BOTH)


def test_a_teacher_who_leaves_the_course_loses_the_class_unless_they_are_its_last(graded):
    colleague = graded.there.add("Lee", INSTRUCTOR)
    lee = people.new_teacher(graded.platform, colleague.id, colleague.name).user
    graded.instructor.roles = [f"{MEMBERSHIP}#Mentor"]
    graded.run(days=1)
    assert list(graded.classroom.teachers.all()) == [graded.teacher.user]
    graded.classroom.teachers.add(lee)
    graded.run(days=1)
    assert list(graded.classroom.teachers.all()) == [lee]
