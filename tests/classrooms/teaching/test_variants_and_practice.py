import json
from concurrent.futures import Future
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from accounts.personal_data import erase_person
from challenges.attempts.judging import judge
from challenges.catalogue.documents import document_text
from challenges.catalogue.entries import find_version, publish, publish_new
from challenges.catalogue.shipped_files import shipped_document
from challenges.models import Attempt, Challenge, Variant
from challenges.variants import stock
from classrooms.marking.holding import hold_marks
from classrooms.practice.evidence import class_mastery, day_of, learner_of
from classrooms.wall.tiles import read_wall
from tests.support.assignments import hand_in
from tests.support.people import make_person
from tests.support.programs import REFERENCE
from tests.versus.test_rejudge import rejudge

TEDDY = "teddys-bedtime"


def shipped(slug):
    document = shipped_document(slug)
    challenge = Challenge.objects.update_or_create(
        slug=slug, defaults={"position": document["position"]}
    )[0]
    return publish(challenge, document)


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    monkeypatch.setattr(stock, "WAIT_S", 120)


@pytest.fixture
def varied(lesson):
    lesson.base = shipped(TEDDY)
    lesson.assignment.items.update(version=lesson.base)
    lesson.change(has_own_variants=True, measure="gain")
    lesson.work = f"/assignments/{lesson.assignment.id}/{TEDDY}/"
    lesson.edit = f"{lesson.assignments}{lesson.assignment.id}/"
    return lesson


def opened(lesson, student, address=None):
    page = lesson.client_of(student).get(address or lesson.work, follow=True)
    return find_version(page.context["setup"]["challenge"]["slug"])


def program_of(version, key="reference"):
    return json.loads(document_text(version))[key]


def submit(lesson, student, version, program, context=None):
    context = context or lesson.assignment.context_key
    body = {"id": str(uuid4()), "program": program, "context": context}
    address = f"/api/v1/challenges/{version.challenge.slug}/attempts"
    answer = lesson.client_of(student).post(address, body, "application/json")
    judge(body["id"])
    return answer


def test_each_student_keeps_their_own_and_it_counts_everywhere(varied):
    adas, bos = opened(varied, varied.ada), opened(varied, varied.bo)
    assert len({adas, bos, varied.base}) == 3
    varied.cy.delete()
    assert (opened(varied, varied.ada), opened(varied, varied.teacher)) == (adas, varied.base)

    submit(varied, varied.ada, adas, program_of(adas))
    submit(varied, varied.bo, bos, program_of(bos, "starter"))
    assert [varied.grade_of(each).is_passed for each in (varied.ada, varied.bo)] == [True, False]
    tile = read_wall(varied.classroom.id)[0][varied.enrolments["Ada"].id]
    assert tile["work"]["best"] == 100
    page = varied.client.get(varied.details(varied.ada))
    assert page.context["replay"]["challenge"]["slug"] == adas.challenge.slug
    assert "0 changed, 2 unchanged" in rejudge("--challenge", TEDDY)
    assert varied.client_of(varied.ada).get("/").context["stars"] == 3


def test_only_ones_own_variant_takes_work(varied):
    adas, _bos = opened(varied, varied.ada), opened(varied, varied.bo)
    assert submit(varied, varied.bo, adas, program_of(adas)).status_code == 404
    assert submit(varied, varied.ada, adas, program_of(adas), "practice").status_code == 404
    refused = submit(varied, varied.bo, varied.base, program_of(varied.base))
    assert (refused.status_code, Attempt.objects.count()) == (409, 0)
    assert "Reload the page" in refused.text


def test_a_slow_variant_gets_a_page_that_waits_and_a_failed_one_the_original(varied, monkeypatch):
    making = Future()
    monkeypatch.setattr(stock, "WAIT_S", 0)
    monkeypatch.setattr(stock.pool, "submit", lambda *args, **options: making)
    assert varied.client_of(varied.ada).get(varied.work).status_code == 202
    making.set_result(("null", []))
    assert opened(varied, varied.ada) == varied.base
    assert "a variant is not always found" in varied.client.get(varied.edit).text
    monkeypatch.undo()
    assert submit(varied, varied.ada, varied.base, program_of(varied.base)).status_code == 202


def test_the_form_names_what_cannot_be_varied_and_is_fixed_once_work_starts(lesson):
    shipped("tiptoe")
    edit = f"{lesson.assignments}{lesson.assignment.id}/"
    offers = {each["slug"]: each for each in lesson.client.get(edit).context["picker"]["offers"]}
    assert "cannot be varied, so everyone gets the original" in offers["tiptoe"]["unvaried"]
    form = {"challenges": "tiptoe", "measure": "gain", "pass_mark": 50, "has_own_variants": "on"}
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    assert "cannot be given variants now" in lesson.client.post(edit, form).text
    assert lesson.client.post(f"{lesson.assignments}new/", form).status_code == 302
    new = lesson.classroom.assignments.get(has_own_variants=True)
    assert opened(lesson, lesson.ada, f"/assignments/{new.id}/tiptoe/").challenge.slug == "tiptoe"
    assert not Variant.objects.exists()


def test_a_variants_hints_are_in_the_students_language(varied):
    slug = opened(varied, varied.ada).challenge.slug
    address = f"/api/v1/challenges/{slug}?context={varied.assignment.context_key}"
    english, spanish = (
        varied.client_of(varied.ada).get(address, headers={"Accept-Language": code}).json()
        for code in ("en", "es")
    )
    assert english["brief"] != spanish["brief"]
    assert not set(english["hints"]) & set(spanish["hints"])


def test_failing_brings_a_fresh_variant_which_is_kept_until_it_is_solved(lesson):
    teddy, books = shipped(TEDDY), shipped("books-on-top")
    submit(lesson, lesson.ada, teddy, program_of(teddy), "practice")
    for _ in range(3):
        submit(lesson, lesson.ada, books, {"python": "grip()"}, "practice")
    ada = lesson.client_of(lesson.ada)
    offer = ada.get("/api/v1/practice/next").json()["offer"]
    assert (offer["title"], offer["reason"], offer["isVariant"]) == (teddy.title, "easier", True)
    assert all(words in ada.get("/my/").text for words in (offer["why"], "Coordinates"))

    fresh = opened(lesson, lesson.ada, offer["address"])
    submit(lesson, lesson.ada, fresh, program_of(fresh, "starter"), "practice")
    assert opened(lesson, lesson.ada, offer["address"]) == fresh != teddy
    submit(lesson, lesson.ada, fresh, program_of(fresh), "practice")
    assert opened(lesson, lesson.ada, offer["address"]) not in (fresh, teddy)


def test_an_offer_that_is_also_set_opens_where_it_counts(varied):
    own = opened(varied, varied.ada)
    submit(varied, varied.ada, own, program_of(own, "starter"))
    offer = varied.client_of(varied.ada).get("/api/v1/practice/next").json()["offer"]
    assert (offer["reason"], offer["address"]) == ("unfinished", varied.work)


def test_marks_that_are_held_back_do_not_show_in_a_students_mastery(lesson):
    hand_in(lesson.assignment, lesson.ada, REFERENCE)
    assert learner_of(lesson.ada).solved
    hold_marks(lesson.assignment)
    assert not learner_of(lesson.ada).traces


def test_a_teacher_gets_the_mastery_of_the_classes_work_only(lesson, django_assert_num_queries):
    then = timezone.now() - timedelta(days=30)
    attempt = hand_in(lesson.assignment, lesson.ada, REFERENCE, at=then)
    submit(lesson, lesson.bo, attempt.version, REFERENCE, "practice")
    with django_assert_num_queries(2):
        learners = class_mastery(lesson.classroom, lesson.enrolments.values())
    ada, bo = (learners[lesson.enrolments[name].id].trace("sequence") for name in ("Ada", "Bo"))
    assert ([one.stars for one in ada.evidence], bo.evidence) == ([3], [])
    assert ada.mastery(day_of(then)) > ada.mastery(day_of(timezone.now())) > bo.mastery(0)


def test_answers_to_different_variants_are_compared_with_each_other(varied):
    moves = [{"type": "move-to", "x": 1.3 + n / 4, "y": 1.7, "z": 1.1} for n in range(5)]
    for student in (varied.ada, varied.bo):
        submit(varied, student, opened(varied, student), {"nodes": moves})
    assert "Same program as Bo" in varied.client.get(varied.details(varied.ada)).text


def test_erasing_an_author_takes_the_variants_of_their_challenge(lesson):
    author = make_person("teacher")
    base = publish_new(shipped_document(TEDDY), author)
    variant = stock.obtain(stock.Wanted(base, "assignment", 0))
    assert variant != base
    erase_person(author)
    assert not Challenge.objects.filter(id__in=[base.challenge_id, variant.challenge_id]).exists()
