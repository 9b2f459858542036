from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.personal_data import erase_person
from challenges.models import Challenge
from classrooms.classes.records import delete_class, export_class
from projects.demo import add_sample_gallery
from projects.gallery.access import count_waiting
from projects.making import program_of
from projects.models import Entry
from tests.support.people import make_class, make_person
from tests.support.projects import make_project, show_project


def shown(person, room):
    return [card.entry.id for card in person.get(f"/galleries/{room.id}/").context["cards"]]


def test_only_what_the_teacher_saw_is_shown(teacher, room, students):
    ada, ben, _ = students
    project = make_project(ada.user, python="print('first')")
    first = ada.offer(project, room)
    assert ada.offer(project, room) == first
    assert (count_waiting(room), ada.sees(first), ben.sees(first)) == (1, True, False)
    assert ben.post(f"/gallery/{first.id}/remix/").status_code == 404
    teacher.decide(first, "approve")

    ada.write(project, "print('second')")
    ada.edit(project, title="Renamed")
    page = ben.get(f"/gallery/{first.id}/").text
    assert ("first" in page, "second" in page, "Renamed" in page) == (True, False, False)
    second = ada.offer(project, room)
    ada.write(project, "print('third')")
    third = ada.offer(project, room)
    assert teacher.decide(second, "approve").status_code == 404
    assert (shown(ben, room), count_waiting(room)) == ([first.id], 1)

    for _click in range(2):
        assert teacher.decide(third, "approve").status_code == 302
    assert (shown(ben, room), count_waiting(room)) == ([third.id], 0)
    assert not ben.sees(first)


def test_declining_taking_down_and_withdrawing(teacher, room, students):
    ada, ben, _ = students
    project = make_project(ada.user)
    entry = ada.offer(project, room)
    teacher.decide(entry, "decline", note="<b>Kinder</b> words")
    assert "&lt;b&gt;Kinder" in ada.get(f"/projects/{project.id}/share/").text
    # A colleague whose page still says that it waits.
    assert teacher.decide(entry, "approve").status_code == 409
    assert not ben.sees(entry)
    teacher.decide(entry, "approve", seen_as="declined")
    assert ben.sees(entry)
    teacher.decide(entry, "decline", seen_as="shown")
    assert (ben.sees(entry), Entry.objects.get().status) == (False, "taken-down")

    again = ada.offer(project, room)
    assert (again.status, ben.sees(again)) == ("waiting", False)
    teacher.decide(again, "approve")
    remix = ben.remix(again)
    ada.post(f"/projects/{project.id}/share/", classroom=room.id, withdraw="")
    assert not teacher.sees(again)
    assert ben.challenge(remix)["starter"] == {"python": "wait(100)"}


def test_a_program_that_cannot_start_is_not_offered(ada, room):
    project = ada.start()
    path = f"/projects/{project.id}/share/"
    assert "Write a program first" in ada.post(path, classroom=room.id).text
    ada.write(project, "dance()")
    refused = ada.post(path, classroom=room.id)
    assert (refused.status_code, "dance" in refused.text) == (422, True)
    assert not Entry.objects.exists()


def test_the_switch_the_archive_and_leaving_all_close_the_door(teacher, room, students):
    ada, ben, cy = students
    entry = show_project(ada.user.enrolments.get())
    teacher.post(f"/classes/{room.id}/gallery/", switch="off")
    assert (ada.sees(entry), ben.sees(entry), teacher.sees(entry)) == (False, False, True)
    assert ada.post(f"/projects/{entry.project_id}/share/", classroom=room.id).status_code == 404
    teacher.post(f"/classes/{room.id}/gallery/", switch="on")
    assert ben.sees(entry)
    cy.user.enrolments.update(left_at=timezone.now())
    assert not cy.sees(entry)
    type(room).objects.update(archived_at=timezone.now())
    assert not ben.sees(entry)
    type(room).objects.update(archived_at=None)
    ada.user.enrolments.update(left_at=timezone.now())
    assert (ben.sees(entry), shown(ben, room)) == (False, [])


def test_credit_follows_the_chain_within_the_class_until_erased(teacher, room, students):
    ada, ben, cy = students
    second = ben.offer(ben.remix(show_project(ada.user.enrolments.get())), room)
    teacher.decide(second, "approve")
    last = cy.remix(second)
    assert "Remixed from Ben O., who built on work by Ada L." in cy.challenge(last)["briefHtml"]

    club = make_class(teacher.user, name="Club")
    for member in (ben, cy):
        club.enrolments.create(student=member.user)
    in_club = cy.offer(last, club)
    page = teacher.get(f"/gallery/{in_club.id}/").text
    assert "Remixed from Ben O., who built on work by another student" in page
    assert "Ada" not in page

    erase_person(ada.user)
    assert "Ben O., who built on work by another student" in cy.challenge(last)["briefHtml"]
    assert (shown(cy, room), program_of(last)) == ([second.id], {"python": "wait(100)"})


def test_a_class_takes_its_gallery_with_it(teacher, room, ada):
    before = Challenge.objects.count()
    make_class(teacher.user, name="Club").enrolments.create(student=ada.user)
    for enrolment in room.enrolments.all():
        show_project(enrolment, enrolment.student.name)
    assert len(export_class(room)["galleryEntries"]) == 3
    delete_class(room)
    assert not Entry.objects.exists()
    # Ada has another class, so she keeps her project.
    assert (ada.user.projects.count(), Challenge.objects.count()) == (1, before + 1)


def test_queries_do_not_grow_with_the_gallery(teacher, room, ada):
    def grow():
        newcomer = room.enrolments.create(student=make_person("student", "Dee Lee"))
        entry = show_project(newcomer)
        teacher.decide(ada.offer(ada.remix(entry), room), "approve")

    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            pages = [ada.get("/projects/"), ada.get(f"/galleries/{room.id}/")]
            pages += [teacher.get(f"/classes/{room.id}/gallery/")]
            export_class(room)
        assert {page.status_code for page in pages} == {200}
        return len(queries)

    grow()
    few = count_queries()
    for _ in range(3):
        grow()
    assert count_queries() == few


def test_the_sample_gallery(teacher):
    room = make_class(teacher.user, ["A a", "B b", "C c", "D d"])
    add_sample_gallery(room)
    assert (len(shown(teacher, room)), count_waiting(room)) == (3, 1)
