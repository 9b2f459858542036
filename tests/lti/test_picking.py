"""Deep linking, and what becomes of links."""

import re

import jwt
import pytest
from django.utils import timezone

from challenges.models import Challenge
from classrooms.classes.records import delete_class
from classrooms.exams.running import make_exam
from classrooms.models import Assignment, Classroom
from tests.lti.launching import LTI, PICKING, Browser, cause_of, path_of
from tests.services.lms import INSTRUCTOR
from tests.support.assignments import another_challenge, make_assignment
from tests.support.programs import HAIRCUT

pytestmark = [pytest.mark.slow, pytest.mark.both_databases]


@pytest.fixture
def both(course):
    another_challenge("second", title="Second")
    Challenge.objects.update(unit="Cutting")
    return ["second", HAIRCUT]


def slugs_in(assignment):
    return [item.version.challenge.slug for item in assignment.items.all()]


def settings(**changes):
    return lambda claims: claims | {PICKING: claims[PICKING] | changes}


def test_a_unit_is_one_link_with_a_picture_and_a_column(lms, course, visitor, both):
    [link] = visitor.pick(course.teacher, course, challenges=both)
    [item] = lms.picked
    assert (item["title"], item["lineItem"]["scoreMaximum"]) == ("Cutting", 100)
    assert item["thumbnail"]["url"].endswith("/challenges/second/1/goal.svg")
    assert not Assignment.objects.exists()
    page = Browser(lms).launch(course.ada, course, link)
    assert slugs_in(assignment := Assignment.objects.get()) == both
    assert path_of(page) == f"/assignments/{assignment.id}/second/"


def test_the_lms_s_limits_are_kept(lms, course, visitor, both):
    assert len(visitor.pick(course.teacher, course, challenges=both, apart="on")) == 2
    only_one = settings(accept_multiple="false", accept_lineitem=False)
    [link] = visitor.pick(course.teacher, course, only_one, challenges=both, apart="on")
    assert link.line_item is None
    assert visitor.pick(course.teacher, course, cancel="") == []
    files = settings(accept_types=["file"])
    assert cause_of(visitor.launch(course.teacher, course, change=files)) == "takes-no-links"
    script = settings(deep_link_return_url="javascript:alert(1)")
    assert cause_of(visitor.launch(course.teacher, course, change=script)) == "takes-no-links"


def test_the_answer_returns_the_lms_s_data_and_may_be_posted_there(lms, course, visitor):
    picker = visitor.launch(course.teacher, course)
    assert "Choose at least one" in visitor.answer(picker).text
    page = visitor.answer(picker, challenges=HAIRCUT)
    assert f"form-action 'self' {lms.url}" in page["Content-Security-Policy"]
    token = re.search(r'name="JWT" value="([^"]+)"', page.text)[1]
    claims = jwt.decode(token, options={"verify_signature": False})
    assert claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] == {"for": course.id}
    assert claims[f"{LTI}/deployment_id"] == lms.deployment_id


def test_a_copied_course_gets_its_own_class_with_the_work_as_it_now_is(lms, course, visitor, both):
    course.links.clear()
    [used] = visitor.pick(course.teacher, course, challenges=both)
    visitor.pick(course.teacher, course, challenges=HAIRCUT)
    visitor.launch(course.teacher, course, used)
    Assignment.objects.update(pass_mark=80, due_at=timezone.now())
    make_exam(original := Assignment.objects.get(), minutes=12, starts_at=timezone.now())

    copy = lms.copy_course(course, "Next year")
    student = copy.add("Ben Okri")
    pages = [visitor.launch(student, copy, link) for link in copy.links]
    test, never_opened = Classroom.objects.get(name="Next year").assignments.all()
    assert (slugs_in(test), test.pass_mark, test.due_at) == (both, 80, None)
    assert (test.exam.minutes, test.exam.starts_at) == (12, None)
    assert [path_of(page) for page in pages] == [
        "/my/",
        f"/assignments/{never_opened.id}/{HAIRCUT}/",
    ]
    assert test.lms_resources.get().line_item_url.startswith(lms.line_items_url(copy))
    assert not original.classroom.enrolments.exists()


def test_a_copy_outlives_its_class_and_its_custom_parameters(lms, course, visitor, both):
    [link] = visitor.pick(course.teacher, course, challenges=both)
    bare, late = lms.copy_course(course, "Bare"), lms.copy_course(course, "Late")
    bare.links[-1].custom = {}
    visitor.launch(bare.add("Ben Okri"), bare, bare.links[-1])
    assert slugs_in(Assignment.objects.get()) == both
    for classroom in Classroom.objects.all():
        delete_class(classroom)
    visitor.launch(late.add("Cy Young"), late, late.links[-1])
    assert slugs_in(Assignment.objects.get()) == both
    assert link.custom == late.links[-1].custom


def test_a_link_written_by_hand_opens_nobody_else_s_challenge(lms, course, visitor, both):
    visitor.launch(course.teacher, course, course.link)
    Challenge.objects.filter(slug="second").update(owner=visitor.user, listing="private")
    other = lms.add_course("Other")
    link = lms.add_link(other, custom={"rigroom_challenges": ",".join(both)})
    visitor.launch(other.add("Sam Stone", INSTRUCTOR), other, link)
    assert slugs_in(Assignment.objects.get(classroom__name="Other")) == [HAIRCUT]


def test_a_link_to_an_existing_test_gives_nothing_away(lms, course, visitor, haircut):
    visitor.launch(course.teacher, course)
    make_exam(test := make_assignment(Classroom.objects.get(), [haircut], "Quiz"))
    [link] = visitor.pick(course.teacher, course, use_existing="", assignment=test.id)
    assert HAIRCUT not in str(lms.picked)
    visitor.launch(course.ada, course, link)
    assert Assignment.objects.get().lms_resources.get().link_id == link.id


def test_a_link_can_be_pointed_at_something_else(course, visitor, both):
    visitor.launch(course.ada, course, course.link)
    [other] = visitor.pick(course.teacher, course, challenges="second")
    course.link.custom = other.custom
    assert path_of(visitor.launch(course.ada, course, course.link)).endswith("/second/")
    assert Assignment.objects.count() == 2
