"""Lists of students who already have an account, in this class or another."""

import pytest

from classrooms.classes.students import NewStudent, add_students, leave_class, move_student
from tests.classrooms.rosters.test_roster_import import Importer
from tests.classrooms.rosters.test_roster_kinds import sample
from tests.support.people import make_class, make_person


@pytest.fixture
def importer(db, client):
    return Importer(client)


def taught(teacher, name, **ids):
    return add_students(make_class(teacher), [NewStudent(name, ids=ids)])[0]


def accounts(importer):
    return [row.student_id for row in importer.classroom.enrolments.order_by("id")]


def exported(importer):
    return importer.client.get(f"/classes/{importer.classroom.id}/gradebook/export/csv/").text


def test_a_change_of_address_is_shown_and_applied_once_accepted(importer):
    importer.add(sample("reimport-first.csv"))
    page = importer.preview(sample("reimport-second.csv"))
    assert "<del>old@example.org</del> <ins>new@example.org</ins>" in page.text
    importer.send(page, takes_changes="")
    assert "old@example.org" in exported(importer)
    importer.send(page)
    assert "Mara Okonkwo,417,new@example.org" in exported(importer)


def test_a_stale_preview_replaces_nothing_that_it_did_not_show(importer):
    importer.add(sample("reimport-first.csv"))
    page = importer.preview(sample("reimport-second.csv"))
    importer.add("Name,Student ID,Email\nMara Okonkwo,417,newest@example.org")
    assert "<del>newest@example.org</del>" in importer.send(page).text
    assert "newest@example.org" in exported(importer)


def test_dropped_zeros_are_no_change_and_old_marks_are(importer):
    add_students(
        importer.classroom, [NewStudent("Mara", ids={"username": "#mo", "studentId": "07"})]
    )
    importer.add("Name,Username,ID\nMara,#mo,7")
    assert importer.classroom.enrolments.get().ids == {"username": "mo", "studentId": "07"}


def test_a_new_address_alone_is_a_question(importer):
    importer.add("Name,Email\nSam Lee,old@example.org")
    place = importer.classroom.enrolments.get()
    page = importer.preview("Name,Email\nSam Lee,new@example.org")
    assert "First say who" in importer.send(page).text
    importer.send(page, who_0=place.id)
    assert importer.classroom.enrolments.get().ids == {"email": "new@example.org"}


def test_a_sister_at_the_same_address_is_a_question(importer):
    importer.add("Name,Email\nSam Lee,home@example.org")
    page = importer.preview("Name,Email\nAna Lee,home@example.org")
    assert "First say who" in importer.send(page).text
    importer.send(page, who_0="new")
    assert importer.names() == ["Sam Lee", "Ana Lee"]


def test_a_renumbered_register_takes_nobody_for_another(importer):
    importer.add("Name,ID\nAna Roy,1\nCy Diaz,2")
    cy = importer.classroom.enrolments.get(student__name="Cy Diaz")
    page = importer.preview("Name,ID\nAna M. Roy,1\nBo Chen,2\nCy Diaz,3")
    assert "First say who" in importer.send(page, who_1="new").text
    importer.send(page, who_1="new", who_2=cy.id)
    places = importer.classroom.enrolments.order_by("id")
    numbers = [(row.student.name, row.ids["studentId"]) for row in places]
    assert numbers == [("Ana Roy", "1"), ("Cy Diaz", "3"), ("Bo Chen", "2")]


def test_an_empty_row_after_a_username_with_a_digit_ends_nothing(importer):
    listed = "Name,Username\nMara Okonkwo,mokonkwo\nTeo Lind,tlind2\n\nZoe Brandt,zbrandt"
    assert importer.add(listed) == ["Mara Okonkwo", "Teo Lind", "Zoe Brandt"]


def test_an_identifier_enrols_the_same_account(importer):
    mara = taught(importer.teacher, "Mara Okonkwo", studentId="00417", section="Maths")
    page = importer.preview("Name,ID\nMara A. Okonkwo,417\nTeo Lindqvist,522")
    assert "Same account as in" in page.text
    importer.send(page)
    importer.send(page)
    assert importer.names() == ["Mara Okonkwo", "Teo Lindqvist"]
    assert accounts(importer)[0] == mara.student_id
    assert mara.student.enrolments.count() == 2


def test_a_name_is_only_a_question(importer):
    sam, ana = (taught(importer.teacher, name) for name in ("Sam Lee", "Ana Roy"))
    page = importer.preview("SAM LEE\nRoy Ana\nBo Chen")
    assert "First say who" in importer.send(page, who_0=sam.id).text
    assert importer.names() == []
    importer.send(page, everyone="same", who_1="new")
    assert importer.names() == ["Sam Lee", "Roy Ana", "Bo Chen"]
    assert accounts(importer)[0] == sam.student_id
    assert ana.student_id not in accounts(importer)


def test_one_account_cannot_be_two_rows(importer):
    taught(importer.teacher, "Sam Lee")
    page = importer.preview("Sam Lee\nSam Lee")
    assert importer.send(page, everyone="same").status_code == 200
    importer.send(page, everyone="same", who_1="new")
    assert len(set(accounts(importer))) == 2


@pytest.mark.parametrize(
    ("ids", "listed"),
    [
        ({"studentId": "1"}, "Name,ID\nAna Lee,1"),
        ({"email": "home@example.org"}, "Name,Email\nAna Lee,home@example.org"),
        ({"studentId": "417"}, "Name,ID\nSam Lee,522"),
    ],
)
def test_a_register_number_a_sibling_or_a_namesake_is_someone_else(importer, ids, listed):
    sam = taught(importer.teacher, "Sam Lee", **ids)
    importer.add(listed)
    assert accounts(importer) != [sam.student_id]


def test_an_identifier_under_another_name_is_a_question(importer):
    taught(importer.teacher, "Sam Lee", studentId="417")
    assert "Who is Ana Roy?" in importer.preview("Name,ID\nAna Roy,417").text


def test_another_teachers_students_are_not_recognised(importer):
    theirs = taught(make_person("teacher"), "Sam Lee", studentId="417")
    importer.send(importer.preview("Name,ID\nSam Lee,417"), who_0=theirs.id, everyone="same")
    assert importer.names() == ["Sam Lee"]
    assert accounts(importer) != [theirs.student_id]


def test_a_student_who_left_gets_their_place_back(importer):
    importer.add("Name,ID\nSam Lee,417")
    leave_class(place := importer.classroom.enrolments.get())
    importer.add("Name,ID\nSam Lee,417")
    assert importer.classroom.enrolments.get() == place


def test_a_student_whom_another_teacher_has_now_is_not_taken_back(importer):
    importer.add("Name,ID\nSam Lee,417")
    moved = move_student(importer.classroom.enrolments.get(), make_class(make_person("teacher")))
    importer.add("Name,ID\nSam Lee,417")
    assert accounts(importer) != [moved.student_id]


def test_the_teacher_says_how_many_students_a_line_holds(importer):
    page = importer.preview(sample("two-names-on-a-line.txt"))
    assert "one student, or 2?" in page.text
    importer.send(importer.send(page, per_line="several"))
    assert importer.names() == ["Mara Okonkwo", "Teo Lindqvist"]


def test_the_second_table_can_be_read_instead(importer):
    page = importer.preview("Name,ID\nPat Lee,9\n\nID,Surname,First name\n417,Løken,Åse")
    importer.send(importer.send(page, heading_row="4"))
    assert importer.names() == ["Åse Løken"]
