"""Who someone is here, once a provider has vouched for them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import AuditEntry, Identity, School, User
from accounts.personal_data import erase_person, export_person
from accounts.schools import school_of
from classrooms.models import Classroom, Exam, Override
from oidc import proofs
from tests.oidc.people import ADA, BEN, PASSWORD, Computer, cause_of, command, register
from tests.support.assignments import another_challenge, hand_in, make_assignment
from tests.support.classes import card_of, client_of
from tests.support.people import make_person
from tests.support.programs import REFERENCE

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]

TEACHER = "teacher@school.example"


def linked(computer, place, login):
    laptop = computer()
    laptop.arrive(login)
    assert laptop.show_card(place).status_code == 302
    return laptop


def linked_teacher(computer):
    laptop = computer()
    laptop.arrive(TEACHER)
    assert laptop.say("password", email=TEACHER, password=PASSWORD).status_code == 302
    return laptop


def test_a_teacher_s_address_and_claims_make_only_a_new_student(computer, room):
    laptop = computer()
    laptop.join(TEACHER, room, roles=["admin", "teacher"])
    user = Identity.objects.get().user
    assert (user.role, user.email, laptop.name) == ("student", None, "Teacher")
    assert room.classroom.enrolments.filter(student=user).exists()
    assert laptop.client.get("/classes/").status_code == 403


def test_a_person_is_their_subject_whatever_their_address(computer, room):
    linked(computer, room.ada, ADA)
    renamed, successor = computer(), computer()
    renamed.arrive("ada.king@school.example", sub=f"id-{ADA}")
    successor.arrive(ADA, sub="someone-new")
    assert (renamed.name, successor.name) == ("Ada Lovelace", None)
    assert Identity.objects.get().label == "ada.king@school.example"


def test_a_card_links_an_account_and_goes_on_working(computer, room):
    laptop = computer()
    laptop.arrive(ADA, "?next=/labs/")
    assert "not the secret" in laptop.say("card", code=room.classroom.code, secret="WRONG").text
    assert not Identity.objects.exists()
    assert laptop.show_card(room.ada)["Location"] == "/labs/"
    assert Identity.objects.get().user == room.ada.student
    assert AuditEntry.objects.get(action="sign-in.linked").person == room.ada.student
    assert laptop.show_card(room.ben).status_code == 409
    room.type_secret((other := computer()).client, room.ada)
    assert other.name == "Ada Lovelace"


def test_guessing_at_cards_locks_only_the_guesser(computer, room):
    laptop = computer()
    laptop.arrive(BEN)
    for _ in range(5):
        laptop.say("card", code=room.classroom.code, secret="WRONG")
    assert "Too many tries" in laptop.show_card(room.ada).text
    assert linked(computer, room.ada, ADA).name == "Ada Lovelace"


@pytest.mark.parametrize("query", ["", "?link=1"])
def test_being_signed_in_here_links_nothing(computer, room, query):
    laptop = computer(room.ada.student)
    laptop.arrive(BEN, query)
    assert laptop.name == ("Ada Lovelace" if query else None)
    assert not Identity.objects.exists()
    laptop.show_card(room.ben)
    assert (laptop.name, Identity.objects.get().user) == ("Ben Okri", room.ben.student)


def test_another_pupil_s_account_at_the_provider_is_pointed_out(computer, room):
    laptop = computer()
    laptop.arrive(ADA)
    assert "Are both yours?" in laptop.show_card(room.ben).text
    assert not Identity.objects.exists()
    laptop.show_card(room.ben, sure="")
    assert laptop.name == "Ben Okri"


def test_linking_never_takes_over_another_s_link(computer, room):
    linked(computer, room.ada, ADA)
    laptop = computer(room.ben.student)
    assert cause_of(laptop.arrive(ADA, "?link=1")) == "already-linked"
    assert laptop.name == "Ben Okri"
    laptop.arrive(BEN)
    assert "already linked to another" in laptop.show_card(room.ada, sure="").text
    assert Identity.objects.count() == 1


def test_an_old_welcome_page_acts_for_nobody(computer, room, monkeypatch):
    laptop = computer()
    old = laptop.arrive(ADA)["Location"]
    laptop.arrive(BEN)
    assert laptop.client.get(old).status_code == 409
    assert laptop.client.get(laptop.welcome).status_code == 200
    monkeypatch.setattr(proofs, "LIFETIME_S", -1)
    assert laptop.join(BEN, room).status_code == 409


def test_a_newcomer_finds_their_card_later_and_keeps_all_their_work(computer, room):
    task, laptop = make_assignment(room.classroom, [another_challenge("trim")]), computer()
    laptop.join(ADA, room)
    attempt = hand_in(task, Identity.objects.get().user, REFERENCE)
    laptop.arrive(ADA, "?link=1")
    assert "Ask your teacher to match" in laptop.show_card(room.ben, sure="").text
    laptop.show_card(room.ada)
    room.ada.refresh_from_db()
    assert list(room.ada.student.attempts.all()) == [attempt]
    assert (laptop.name, room.classroom.enrolments.count()) == ("Ada Lovelace", 2)


def test_a_student_cannot_choose_between_two_marks(computer, room):
    task, laptop = make_assignment(room.classroom, [another_challenge("trim")]), computer()
    laptop.join(ADA, room)
    for place in room.classroom.enrolments.all():
        Override.objects.create(assignment=task, enrolment=place, grade=10)
    laptop.arrive(ADA, "?link=1")
    assert "Ask your teacher to match" in laptop.show_card(room.ada).text
    assert Override.objects.count() == 3


def test_two_computers_make_one_account(computer, room):
    first, second = computer(), computer()
    for laptop in (first, second):
        laptop.arrive("cy@school.example")
    for laptop in (first, second):
        laptop.say("new", code=room.classroom.code)
    assert (first.name, second.name, room.classroom.enrolments.count()) == ("Cy", "Cy", 3)


def test_odd_names_become_plain_ones(computer, room):
    names = [
        ({"name": "Okri, Benjamin"}, "Benjamin Okri"),
        ({"given_name": "Di\0", "family_name": "\u202eLee"}, "Di Lee"),
        ({"name": ["x"]}, "pupil2"),
        ({"name": "pupil@school.example"}, "pupil"),
        ({"name": "x" * 5000}, "x" * 150),
    ]
    for number, (claims, name) in enumerate(names):
        (laptop := computer()).join(f"pupil{number}@school.example", room, **claims)
        assert laptop.name == name


def test_a_closed_class_has_a_newcomer_wait(computer, room):
    Classroom.objects.update(is_open=False)
    laptop = computer()
    laptop.join("cy@school.example", room)
    assert "You have asked to join 7B" in laptop.client.get("/my/").text
    cy = room.classroom.join_requests.get().student
    assert room.classroom.enrolments.count() == 2
    room.client.post(f"{room.url}students/newcomers/", {f"who-{cy.id}": "turn-away", "confirm": ""})
    assert not Identity.objects.exists()


def test_a_known_student_at_another_class_s_door_is_offered_it(computer, room):
    linked(computer, room.ada, ADA)
    club, laptop = Classroom.objects.create(name="Club", is_open=False), computer()
    assert laptop.arrive(ADA, f"?class={room.classroom.code}")["Location"] == "/my/"
    door = laptop.arrive(ADA, f"?class={club.code}")["Location"]
    assert "Ask to join as Ada Lovelace" in laptop.client.get(door).text
    laptop.client.post(f"/school-account/ask/{club.code}/")
    assert client_of(room.ben.student).post(f"/school-account/ask/{club.code}/").status_code == 403
    assert club.join_requests.get().student == room.ada.student


def test_a_teacher_links_by_password_until_switched_off(computer, room):
    laptop = computer()
    laptop.arrive(TEACHER)
    assert "do not match" in laptop.say("password", email=TEACHER, password="wrong").text
    linked_teacher(computer)
    laptop.arrive(TEACHER)
    assert laptop.client.get(room.url, follow=True).status_code == 200
    User.objects.filter(id=room.teacher.id).update(is_active=False)
    assert cause_of(computer().arrive(TEACHER)) == "switched-off"


def test_a_teacher_never_takes_the_link_of_a_student_in_a_class(computer, room):
    laptop = computer()
    laptop.join("cy@school.example", room)
    laptop.arrive("cy@school.example", "?link=1")
    assert "already linked" in laptop.say("password", email=TEACHER, password=PASSWORD).text
    assert Identity.objects.get().user.role == "student"


def test_a_teacher_who_only_asked_to_join_can_still_link(computer, room):
    Classroom.objects.update(is_open=False)
    laptop = computer()
    laptop.join(TEACHER, room)
    laptop.arrive(TEACHER, "?link=1")
    laptop.say("password", email=TEACHER, password=PASSWORD)
    assert Identity.objects.get().user == room.teacher
    assert not room.classroom.join_requests.exists()


def test_unlinking_oneself_takes_the_card_and_signs_out_other_computers(computer, room):
    here, there = linked(computer, room.ada, ADA), computer()
    there.arrive(ADA)
    page = f"/school-account/{Identity.objects.get().id}/unlink/"
    assert "not the secret" in here.client.post(page, {"secret": "WRONG"}).text
    here.client.post(page, {"secret": card_of(room.ada).secret})
    assert (here.name, there.name) == ("Ada Lovelace", None)
    assert "welcome" in there.arrive(ADA)["Location"]


def test_a_teacher_unlinks_a_student_and_an_administrator_a_teacher(computer, room):
    ada, teacher = linked(computer, room.ada, ADA), linked_teacher(computer)
    first, second = Identity.objects.order_by("id")
    for page in ("", "reset/"):
        assert ADA in room.client.get(room.student_url(room.ada) + page).text
    room.client.post(f"{room.student_url(room.ada)}links/{first.id}/unlink/")
    administrator = client_of(make_person("admin", "Head"))
    administrator.post(f"/administration/sign-in/openid/links/{second.id}/unlink/")
    assert (ada.name, teacher.name, Identity.objects.count()) == (None, None, 0)
    assert AuditEntry.objects.filter(action="sign-in.unlinked").count() == 2


def test_a_sitter_gets_back_into_a_test_and_no_further(computer, room):
    linked(computer, room.ada, ADA)
    task, now = make_assignment(room.classroom, [another_challenge("trim")]), timezone.now()
    Exam.objects.create(assignment=task, starts_at=now, over_by=now + timedelta(minutes=30))
    laptop = computer()
    laptop.arrive(ADA)
    statuses = [laptop.client.get(page).status_code for page in ("/my/", "/school-account/", "/")]
    assert statuses == [200, 403, 403]


def test_a_link_is_exported_and_erased(computer, room):
    linked(computer, room.ada, ADA)
    assert str(export_person(room.ada.student)).count(ADA) == 2
    erase_person(room.ada.student)
    assert "welcome" in computer().arrive(ADA)["Location"]
    assert ADA not in str(list(AuditEntry.objects.values()))


def test_two_schools_that_share_a_provider_share_nobody(computer, room, fake):
    linked(computer, room.ada, ADA)
    school = School.objects.create(name="Hillside")
    laptop = Computer(fake, register(fake, "--school", "Hillside"))
    assert cause_of(laptop.arrive(ADA)) == "other-school"
    laptop.arrive(BEN)
    for answer in (
        laptop.show_card(room.ben),
        laptop.say("new", code=room.classroom.code),
        laptop.say("password", email=TEACHER, password=PASSWORD),
    ):
        assert "is in another school" in answer.text
    laptop.say("new", code=Classroom.objects.create(name="9C", school=school).code)
    assert school_of(Identity.objects.latest("id").user) == school


def test_a_provider_that_is_off_or_removed_lets_nobody_finish(computer, room, fake):
    linked(computer, room.ada, ADA)
    laptop, newcomer = computer(), computer()
    back = laptop.set_out(ADA)
    newcomer.arrive(BEN)
    School.objects.update(allows_single_sign_on=False)
    assert "Sign in with School ID" not in laptop.client.get("/sign-in/").text
    assert (laptop.client.get(back).status_code, newcomer.show_card(room.ben).status_code) == (
        403,
        403,
    )
    School.objects.update(allows_single_sign_on=True)
    command("remove", "other")
    assert (laptop.client.get(back).status_code, newcomer.show_card(room.ben).status_code) == (
        404,
        404,
    )
    laptop.provider = register(fake)
    laptop.arrive(ADA)
    assert laptop.name == "Ada Lovelace"
