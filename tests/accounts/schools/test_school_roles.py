import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import AuditEntry, Role, School, User
from accounts.schools import default_school, is_school_admin, people_of, school_of
from challenges.models import Attempt, Challenge
from classrooms.models import Classroom
from classrooms.schemes.copying import copy_class
from tests.accounts.test_teachers import NEW, link_in
from tests.support import rounds
from tests.support.assignments import hand_in, make_assignment
from tests.support.classes import SampleClass
from tests.support.programs import HAIRCUT, REFERENCE
from tests.support.rounds import Person
from tests.support.schools import logged, make_member
from versus.rounds.players import join_round

pytestmark = pytest.mark.django_db


def command(*arguments):
    out = StringIO()
    call_command("school", *arguments, stdout=out, stderr=StringIO())
    return out.getvalue()


def new_link(client, path, **body):
    return link_in(client.post(path, body, follow=True).text)


def change(by, whom, become):
    return by.client.post(f"/administration/teachers/{whom.user.id}/", {"become": become})


def test_a_school_from_the_command_line_to_its_first_student():
    head, teacher, student = Client(), Client(), Client()
    link = link_in(command("add", "Hill School"))
    assert "Hill School" in head.get(link).text
    head.post(link, NEW)
    assert Client().get(link).status_code == 410
    invitation = new_link(head, "/administration/invitations/")
    teacher.post(invitation, NEW | {"email": "u@example.org", "name": "Una"})
    teacher.post("/classes/", {"name": "7B", "time_zone": "UTC"})
    room, school = Classroom.objects.get(), School.objects.get(name="Hill School")
    student.post(f"/sign-in/{room.code}/new/", {"given_name": "Ada", "family_name": "Quill"})
    copy_class(room, "8B", list(room.teachers.all()))

    assert [each.school for each in Classroom.objects.all()] == [school, school]
    assert (people_of(school).count(), people_of(default_school()).count()) == (3, 0)
    assert f"{school.id}\t1\t2\t1\tHill School" in command("list")
    assert teacher.get("/administration/").status_code == 403
    assert head.get("/administration/schools/").status_code == 403
    assert [(who, what, after) for who, what, *_, after in logged(school)] == [
        ("The server", "Made an invitation", "School administrator"),
        ("Sample Teacher", "Made their account", "School administrator"),
        ("Sample Teacher", "Made an invitation", "Teacher"),
        ("Una", "Made their account", "Teacher"),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "hill SCHOOL"], "already a school"),
        (["add", " "], "1 to 150"),
        (["add", "12"], "only digits"),
        (["invite", "Vale"], "No school has"),
        (["erase", "The first school", "--apply"], "stays"),
    ],
)
def test_the_command_names_what_is_wrong(hill, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        command(*arguments)
    assert School.objects.count() == 2


def test_erasing_a_school_takes_all_of_it_and_nothing_else(hill, haircut):
    here = SampleClass("Cy Stone")
    for room, seat in ((hill.room, hill.ada), (here.classroom, here.enrolments[0])):
        hand_in(make_assignment(room, [haircut]), seat.student, REFERENCE)
    rounds.host_round(hill.teacher, Person("", user=hill.ada.student))
    assert "would erase Hill School: 4 accounts and 1 classes" in command("erase", "Hill School")
    assert User.objects.count() == 6
    command("erase", str(hill.school.id), "--apply")
    assert {user.name for user in User.objects.all()} == {"Cy Stone", "Sample Teacher"}
    assert Attempt.objects.get().owner.name == "Cy Stone"
    assert (School.objects.get().is_default, AuditEntry.objects.count()) == (True, 0)


def test_the_page_deletes_only_an_empty_school(hill):
    admin = Person("Root", "admin").client
    link = new_link(admin, "/administration/schools/", name="Vale")
    vale = School.objects.get(name="Vale")
    for school, status in ((hill.school, 409), (default_school(), 409), (vale, 302)):
        answer = admin.post(f"/administration/schools/{school.id}/", {"action": "remove"})
        assert answer.status_code == status
    assert Client().get(link).status_code == 410


def test_a_school_s_administrator_cannot_reach_the_server_s():
    head = make_member(default_school(), "Head", runs_it=True)
    teacher, root = Person("Tam", "teacher"), Person("Root", "admin")
    for path in ("", "reset/", "delete/"):
        answer = head.client.post(
            f"/administration/teachers/{root.user.id}/{path}", {"become": "off"}
        )
        assert answer.status_code == 403
    assert change(head, teacher, "admin").status_code == 403
    held = new_link(head.client, f"/administration/teachers/{teacher.user.id}/reset/")
    assert Client().get(held).status_code == 200
    change(root, teacher, "admin")
    assert User.objects.get(id=teacher.user.id).role == Role.ADMIN
    assert Client().get(held).status_code == 410


def test_a_demoted_administrator_loses_the_pages_and_their_links(hill):
    change(hill.head, hill.teacher, "school-admin")
    assert is_school_admin(hill.teacher.user)
    assert 'href="/administration/"' in hill.teacher.client.get("/classes/").text
    link = new_link(hill.teacher.client, "/administration/invitations/")
    change(hill.head, hill.teacher, "teacher")
    assert change(hill.teacher, hill.head, "teacher").status_code == 403
    assert change(hill.head, hill.head, "teacher").status_code == 403
    assert Client().get(link).status_code == 410
    assert school_of(hill.teacher.user) == hill.school
    assert logged(hill.school)[-1] == (
        ("Head", "Changed a role", "Tam", "", "School administrator", "Teacher")
    )


def test_a_challenge_is_shared_with_the_school_and_taken_back(hill, haircut):
    Challenge.objects.update(listing="private", owner=hill.teacher.user)
    page, elsewhere = f"/studio/challenges/{HAIRCUT}/", Person("Root", "admin")
    for action, status in (("share", 200), ("unshare", 404)):
        hill.teacher.client.post(f"{page}standing/", {"action": action})
        assert hill.head.client.get(page).status_code == status
        assert elsewhere.client.get(page).status_code == 404


def test_a_teacher_s_round_takes_their_school_and_guests(hill, haircut):
    ada, stranger = Person("", user=hill.ada.student), Person("Cy", "student")
    path = rounds.host_round(hill.teacher, ada, hill.head, Person("Guest"))
    refusal = stranger.api("POST", f"{path}/join")
    assert (refusal.status_code, "join as a guest" in refusal.text) == (403, True)
    rounds.host_round(Person("Guest host"), ada, stranger)


def test_joining_a_round_asks_no_more_of_a_student_than_of_a_guest(hill, haircut):
    round_, counts = rounds.stored(rounds.host_round(hill.teacher)), []
    for user in (Person("Guest").user, hill.ada.student):
        with CaptureQueriesContext(connection) as queries:
            join_round(round_, user)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_teacher_alone_on_a_laptop_never_meets_the_word(settings, haircut):
    settings.EMBEDDED = True
    client, out = Client(), StringIO()
    call_command("adminlink", stdout=out, stderr=StringIO())
    link = link_in(out.getvalue())
    seen = {link: client.get(link).text}
    client.post(link, NEW)
    Challenge.objects.update(listing="private", owner=User.objects.get())
    room = client.post("/classes/", {"name": "7B", "time_zone": "UTC"}).url
    client.post(room, {"given_name": "Ada", "family_name": "Quill"})
    client.post("/administration/invitations/")
    Person("Colleague", "teacher")
    pages = ["/", "/classes/", "/account/", "/studio/", f"/studio/challenges/{HAIRCUT}/"]
    pages += [room, room.replace("students", "settings"), "/rounds/new/", "/schemes/"]
    pages += [client.post("/schemes/", {"title": "Autumn"}).url]
    pages += [f"/administration/{page}" for page in ("", "audit-log/", "old-records/?months=12")]
    for path in pages:
        answer = client.get(path)
        assert answer.status_code == 200, path
        seen[path] = answer.text
    assert [path for path, text in seen.items() if re.search("school", text, re.I)] == []

    command("add", "Hill School")
    assert ">Schools<" in client.get("/administration/").text
