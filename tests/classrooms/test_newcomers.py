"""A teacher matches those who came in with a school account to the class list."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import AuditEntry, Identity, School, User
from accounts.schools import add_members
from challenges.models import Workspace
from classrooms.classes.students import NewStudent, add_students
from classrooms.models import Enrolment, Exam, JoinRequest, Override, Remark, Review
from classrooms.newcomers.merging import merge_students
from common.errors import Rejection
from tests.support import rounds
from tests.support.assignments import another_challenge, hand_in, make_assignment
from tests.support.classes import SampleClass, card_of, client_of, name_in
from tests.support.people import make_class, make_person
from tests.support.programs import REFERENCE, STARTER

pytestmark = pytest.mark.django_db


@pytest.fixture
def room():
    room = SampleClass("Ada Lovelace", "Ben Okri")
    room.ada, room.ben = room.enrolments
    room.page = f"{room.url}students/newcomers/"
    return room


@pytest.fixture
def task(room):
    return make_assignment(room.classroom, [another_challenge("trim")])


def identify(user, label="", is_newcomer=True):
    Identity.objects.create(
        issuer="https://id.example",
        subject=user.id,
        user=user,
        label=label,
        is_newcomer=is_newcomer,
    )
    return user


def arrive(room, name, label=""):
    [place] = add_students(room.classroom, [NewStudent(name)])
    identify(place.student, label)
    return place


def knock(room, name):
    student = identify(make_person("student", name))
    JoinRequest.objects.create(classroom=room.classroom, student=student)
    return student


def answer(room, choices, button="confirm"):
    fields = {f"who-{user.id}": choice for user, choice in choices.items()}
    return room.client.post(room.page, fields | ({button: ""} if button else {}))


def save_blocks(task, student, text, minutes_ago):
    at, challenge = (
        timezone.now() - timedelta(minutes=minutes_ago),
        task.items.get().version.challenge,
    )
    Workspace.objects.create(
        owner=student, challenge=challenge, context=task.context_key, blocks_text=text, saved_at=at
    )


def suggestions(room):
    newcomers = room.client.get(room.page).context["form"].newcomers.values()
    return {each.student.name: each.suggestion for each in newcomers}


def test_a_class_with_no_newcomers_hears_nothing_of_them(room):
    assert "newcomer" not in room.client.get(f"{room.url}students/").text


def test_a_name_or_an_address_is_only_a_suggestion(room):
    Enrolment.objects.filter(id=room.ben.id).update(ids={"email": "B.Okri@school.example"})
    arrive(room, "LOVELACE, Ada")
    arrive(room, "Benjamin O", "b.okri@school.example")
    arrive(room, "Cy Twombly")
    expected = {"LOVELACE, Ada": room.ada, "Benjamin O": room.ben, "Cy Twombly": None}
    assert suggestions(room) == expected
    assert "2 newcomers" in room.client.get(f"{room.url}students/").text
    assert room.classroom.enrolments.count() == 5


def test_nobody_is_suggested_between_namesakes(room):
    add_students(room.classroom, [NewStudent("Ada Lovelace")])
    arrive(room, "Ada Lovelace")
    arrive(room, "Ben Okri")
    arrive(room, "ben okri")
    assert set(suggestions(room).values()) == {None}


@pytest.mark.parametrize("signed_in", ["newcomer", "listed"])
def test_the_work_of_both_comes_along_and_the_lesson_goes_on(room, task, signed_in):
    new = arrive(room, "ada.l")
    secret = card_of(room.ada).secret
    attempts = {hand_in(task, room.ada.student, STARTER), hand_in(task, new.student, REFERENCE)}
    save_blocks(task, room.ada.student, '{"old": 1}', 60)
    save_blocks(task, new.student, '{"new": 1}', 1)
    Enrolment.objects.filter(id=room.ada.id).update(ids={"studentId": "17"})
    elsewhere = make_class(make_person("teacher"), name="Club")
    elsewhere.enrolments.create(student=new.student)
    browser = client_of((new if signed_in == "newcomer" else room.ada).student)

    preview = answer(room, {new.student: room.ada.id}, button="")
    assert "Submissions: 1 from the new account, 1 from the old" in preview.text
    assert room.classroom.enrolments.count() == 3
    assert answer(room, {new.student: room.ada.id}).status_code == 302

    place = Enrolment.objects.get(id=room.ada.id)
    ada = place.student
    assert name_in(browser) == ada.name == "Ada Lovelace"
    assert User.objects.filter(role="student").count() == 2
    assert (place.ids, card_of(place).secret) == ({"studentId": "17"}, secret)
    assert set(ada.attempts.all()) == attempts
    assert {row.classroom.name for row in ada.enrolments.all()} == {"7B", "Club"}
    assert ada.workspaces.get().blocks == {"new": 1}
    assert [copy.blocks for copy in ada.workspaces.get().copies.all()] == [{"old": 1}]
    assert Identity.objects.get().user == ada
    assert AuditEntry.objects.get(action="sign-in.merged").actor == room.teacher
    assert suggestions(room) == {}


def test_marks_that_clash_are_previewed_and_no_comment_is_lost(room, task):
    new = arrive(room, "Ada Lovelace")
    Override.objects.create(assignment=task, enrolment=room.ada, grade=None)
    Override.objects.create(assignment=task, enrolment=new, grade=40)
    for place, levels in ((room.ada, {}), (new, {"plan": "good"})):
        review = Review.objects.create(assignment=task, enrolment=place, levels=levels)
        Remark.objects.create(review=review, author=room.teacher, text="Well done")
    assert "own time in: First cuts." in answer(room, {new.student: room.ada.id}, button="").text
    answer(room, {new.student: room.ada.id})
    assert Override.objects.get().grade is None
    review = Review.objects.get(enrolment=room.ada)
    assert (review.levels, review.remarks.count()) == ({"plan": "good"}, 2)


def test_the_variants_that_were_last_worked_on_stay_theirs(room):
    task = make_assignment(room.classroom, [another_challenge("trim")], has_own_variants=True)
    new = arrive(room, "Ada Lovelace")
    for seat, place in enumerate((room.ada, new)):
        Enrolment.objects.filter(id=place.id).update(seat=seat)
    save_blocks(task, new.student, "{}", 1)
    merge_students(new.student, room.ada.student, by=room.teacher)
    assert Enrolment.objects.get(id=room.ada.id).seat == 1


def test_those_who_wait_are_matched_let_in_or_turned_away(room):
    ada, cy, dee, eve = (knock(room, name) for name in ("Ada Lovelace", "Cy", "Dee", "Eve"))
    assert "4 waiting" in room.client.get("/classes/today/").text
    answer(room, {ada: room.ada.id, cy: "admit", dee: "turn-away", eve: ""})
    names = room.classroom.enrolments.values_list("student__name", flat=True)
    assert sorted(names) == ["Ada Lovelace", "Ben Okri", "Cy"]
    assert [row.student for row in JoinRequest.objects.all()] == [eve]


def test_a_stale_or_doubled_answer_changes_nothing(room):
    first, second = arrive(room, "A").student, arrive(room, "B").student
    assert "only once" in answer(room, {first: room.ada.id, second: room.ada.id}).text
    answer(room, {first: room.ada.id})
    assert "has changed" in answer(room, {first: room.ada.id, second: room.ben.id}).text
    assert "has changed" in answer(room, {second: room.ada.id}).text
    assert room.classroom.enrolments.count() == 3


def test_a_match_waits_for_the_end_of_a_test(room, task):
    new, now = arrive(room, "Ada Lovelace"), timezone.now()
    Exam.objects.create(assignment=task, starts_at=now, over_by=now + timedelta(minutes=30))
    assert "is sitting a test" in answer(room, {new.student: room.ada.id}).text
    assert room.classroom.enrolments.count() == 3


def test_only_two_students_of_one_school_are_ever_merged(room):
    foreign = make_person("student", "Ada Lovelace")
    add_members(School.objects.create(name="Elsewhere"), [foreign])
    for other in (foreign, room.teacher, room.ada.student):
        with pytest.raises(Rejection):
            merge_students(other, room.ada.student, by=None)


@pytest.mark.parametrize("first_does", ["better", "worse", "better, but is removed"])
def test_a_round_that_both_accounts_played_keeps_its_standings_and_submissions(first_does):
    another_challenge("neat-short-haircut")
    host = rounds.Person("Host", "teacher")
    first, second = rounds.Person("One", "student"), rounds.Person("Two", "student")
    path = rounds.host_round(host, first, second)
    rounds.begin(host, path)
    rounds.submit(first, path, STARTER if first_does == "worse" else REFERENCE)
    rounds.submit(second, path, REFERENCE if first_does == "worse" else STARTER)
    is_removed = first_does.endswith("removed")
    first.user.round_places.update(is_removed=is_removed)
    rounds.finish(path)

    def standings():
        rows = host.api("GET", path).json()["standings"]
        return [(row["rank"], row["score"]) for row in rows]

    before = standings()
    student = merge_students(first.user, second.user, by=None)
    assert (student, student.attempts.count()) == (second.user, 2)
    assert standings() == before
    assert [rank for rank, _score in before] == ([1] if is_removed else [1, 2])
