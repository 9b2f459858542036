from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.personal_data import erase_person, export_person
from accounts.throttles import FREE_GUESSES
from challenges.models import Attempt
from classrooms.concepts.evidence import evidence_of
from classrooms.gradebook.reading import grades_of
from classrooms.marking.sheets import sheet_of
from classrooms.models import Assignment, Exam, Pair, PairMember
from classrooms.pairs.sharing import share_blocks
from classrooms.wall.tiles import read_wall
from tests.support.assignments import make_assignment
from tests.support.classes import name_in
from tests.support.programs import HAIRCUT

MINUTE_MS = 60_000


def credited():
    return sorted(Attempt.objects.values_list("owner__name", flat=True))


def pass_time(**length):
    gone = timedelta(**length)
    Pair.objects.update(started_at=F("started_at") - gone, ends_at=F("ends_at") - gone)
    PairMember.objects.update(joined_at=F("joined_at") - gone)


def test_all_get_the_grade_once_and_lateness_is_their_own(room):
    ada, bo, cy, di = room.pupils
    Assignment.objects.update(due_at=timezone.now() - timedelta(hours=1))
    room.assignment.extensions.create(
        enrolment=bo.enrolment, due_at=timezone.now() + timedelta(days=1)
    )
    assert [ada.pair_with(each).status_code for each in (bo, bo, cy, di)] == [200, 200, 200, 409]
    assert ada.members() == cy.members() == ["Ada", "Bo", "Cy"]
    twice = str(uuid4())
    ada.submit(id=twice)
    ada.submit(id=twice)
    assert credited() == ["Ada", "Bo", "Cy"]
    grades = [grades_of(each.enrolment)[0] for each in room.pupils]
    assert [grade.is_passed for grade in grades] == [True, True, True, False]
    assert [grade.marks[0].is_late for grade in grades[:3]] == [True, False, True]
    tiles = read_wall(room.classroom.id)[0]
    assert tiles[bo.enrolment.id]["partners"] == ["Ada", "Cy"]
    assert "partners" not in tiles[di.enrolment.id]


def test_the_teacher_sees_the_pair_and_its_hints_when_marking_either(room, haircut):
    ada, bo, _cy, _di = room.pupils
    ada.pair_with(bo)
    hints = f"/api/v1/challenges/{HAIRCUT}/opened-hints"
    assert ada.client.post(hints, ada.mine | {"count": 1}, "application/json").status_code == 204
    ada.submit()
    for pupil, other in ((ada, "Bo"), (bo, "Ada")):
        [history] = sheet_of(grades_of(pupil.enrolment)[0], room.teacher)["challenges"]
        assert f"In a pair with {other}" in history["steps"][0]["words"]
        [piece] = evidence_of(pupil.enrolment, haircut.concepts[0])[1]
        assert (piece.partners, list(piece.hints)) == ([other], [1])


def test_a_secret_is_throttled_as_at_sign_in_and_opens_nothing_else(room):
    ada, bo, cy, _ = room.pupils
    for _ in range(FREE_GUESSES):
        assert ada.pair_with(bo, "WRONG").json()["errors"][0]["code"] == "wrong-secret"
    assert ada.pair_with(bo).status_code == 429
    assert room.type_secret(Client(), bo.enrolment).status_code == 429
    assert ada.pair_with(ada).status_code == 404
    assert ada.members() is None

    ada.pair_with(cy)
    cy.submit()
    assert (credited(), name_in(ada.client)) == (["Cy"], "Ada")
    assert ada.client.get(f"/api/v1/attempts/{Attempt.objects.get().id}").status_code == 404


ENDINGS = {
    "button": lambda room, ada, bo: ada.client.delete(ada.url),
    "partner's button": lambda room, ada, bo: bo.client.delete(bo.url),
    "sign-out": lambda room, ada, bo: ada.client.post("/sign-out/"),
    "change of person": lambda room, ada, bo: room.type_secret(ada.client, room.enrolments[3]),
    "partner signs in": lambda room, ada, bo: room.type_secret(Client(), bo.enrolment),
    "lesson over": lambda room, ada, bo: pass_time(minutes=91),
    "partner joins another": lambda room, ada, bo: room.pupils[2].pair_with(bo),
    "teacher": lambda room, ada, bo: room.client.post(
        f"{room.url}pairs/", {"action": "end", "pair": Pair.objects.get().id}
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_nobody_is_credited_once_it_has_ended(room, ending):
    ada, bo, *_ = room.pupils
    ada.pair_with(bo)
    ENDINGS[ending](room, ada, bo)
    assert "partners" not in read_wall(room.classroom.id)[0][ada.enrolment.id]
    if name_in(ada.client) != "Ada":
        ada.client.force_login(ada.user)
    ada.submit()
    assert credited() == ["Ada"]


@pytest.mark.parametrize(
    ("minutes_ago", "expected"),
    [(35, ["Ada"]), (25, ["Ada", "Bo"]), (15, ["Ada", "Bo", "Cy"]), (5, ["Ada", "Di"])],
)
def test_a_submit_that_waited_credits_those_paired_when_it_was_pressed(room, minutes_ago, expected):
    ada, bo, cy, di = room.pupils
    for partner in (bo, cy):
        ada.pair_with(partner)
        pass_time(minutes=10)
    ada.client.delete(ada.url)
    ada.pair_with(di)
    pass_time(minutes=10)
    ada.submit(ageMs=minutes_ago * MINUTE_MS)
    assert credited() == expected


def test_a_wait_of_weeks_is_not_believed(room):
    ada, bo, *_ = room.pupils
    ada.pair_with(bo)
    pass_time(days=9, minutes=5)
    ada.submit(ageMs=9 * 24 * 60 * MINUTE_MS)
    assert credited() == ["Ada"]


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    def run(action, *args, **more):
        with django_capture_on_commit_callbacks(execute=True):
            action(*args, **more)

    return run


def test_each_keeps_the_pairs_work_and_their_own(room, committing):
    ada, bo, *_ = room.pupils
    ada.save("# Ada's")
    bo.save("# Bo's")
    ada.pair_with(bo)
    committing(ada.save, "# ours")
    committing(ada.save, "# ours, better")
    ada.client.delete(ada.url)
    committing(ada.save, "# Ada's again")
    assert ada.work() == ("# Ada's again", {"Before working together": "# Ada's"})
    assert bo.work() == ("# ours, better", {"Before working together": "# Bo's"})


def test_what_a_partner_does_elsewhere_stays_in_front(room, committing):
    ada, bo, *_ = room.pupils
    ada.pair_with(bo)
    committing(bo.save, "# Bo's")
    committing(ada.save, "# ours")
    committing(ada.save, "# ours, better")
    assert bo.work() == ("# Bo's", {"Made together": "# ours, better"})
    assert ada.work() == ("# ours, better", {})


def test_blocks_handed_in_unchanged_are_copied_too(room, committing):
    ada, bo, *_ = room.pupils
    ada.save("# begun alone")
    ada.pair_with(bo)
    committing(ada.submit)
    assert bo.work() == ("# begun alone", {})


def switch_off(room, **which):
    assert room.client.post(f"{room.url}pairs/", {"action": "off", **which}).status_code == 302


OFF = {
    "class": switch_off,
    "assignment": lambda room: switch_off(room, assignment=room.assignment.id),
    "test": lambda room: Exam.objects.create(assignment=room.assignment, minutes=20),
    "variants": lambda room: Assignment.objects.update(has_own_variants=True),
}


@pytest.mark.parametrize("why", OFF)
def test_where_pairs_are_off_none_begins_and_none_goes_on(room, why):
    ada, bo, cy, di = room.pupils
    ada.save("# alone")
    ada.pair_with(bo)
    OFF[why](room)
    assert cy.pair_with(di).status_code in (404, 409)
    assert cy.enrolment.pairings.count() == 0
    workspace = ada.user.workspaces.get()
    workspace.edited_at = timezone.now()
    share_blocks(workspace)
    assert not bo.user.workspaces.exists()


def test_the_workbench_offers_pairs_only_where_they_are_on(room):
    page = f"/assignments/{room.assignment.id}/{HAIRCUT}/"
    assert "data-pairs" in room.pupils[0].client.get(page).text
    assert "data-pairs" not in room.client.get(page).text
    switch_off(room)
    assert "data-pairs" not in room.pupils[0].client.get(page).text


def test_erasing_one_leaves_the_other_their_work(room):
    ada, bo, *_ = room.pupils
    ada.pair_with(bo)
    ada.submit()
    exported = export_person(bo.user)
    assert (len(exported["pairs"]), len(exported["sharedSubmissions"])) == (1, 1)
    assert "Ada" not in str(exported)
    erase_person(ada.user)
    assert grades_of(bo.enrolment)[0].is_passed
    assert bo.members() is None


def test_the_teachers_page_makes_a_fixed_number_of_queries(room, haircut):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert "Ada + Bo" in room.client.get(f"{room.url}pairs/").text
        return len(made)

    ada, bo, cy, di = room.pupils
    ada.pair_with(bo)
    few = queries()
    cy.pair_with(di)
    make_assignment(room.classroom, [haircut])
    assert queries() == few
