import json

import pytest
from django.apps import apps
from django.db import connection

from accounts.models import User
from accounts.personal_data import erase_person, export_person
from challenges.models import Attempt, Workspace
from classrooms.models import Classroom, Comment, Enrolment, Presence
from tests.privacy.asking import row, text_of
from tests.privacy.roles import KNOWN
from tests.support.programs import STARTER
from tests.support.rounds import begin, finish, submit
from versus.models import Round

# Every field that points at a person or an enrolment, and the part of an export with its rows.
EXPORTED_AS = {
    "accounts.AuditEntry.actor": "auditLog",
    "accounts.AuditEntry.person": "auditLog",
    "accounts.Identity.user": "identities",
    "accounts.Membership.user": "school",
    "challenges.Attempt.owner": "attempts",
    "challenges.Challenge.owner": "challenges",
    "challenges.ChallengeVersion.published_by": "publications",
    "challenges.Draft.owner": "challenges",
    "challenges.Workspace.owner": "workspaces",
    "classrooms.Activity.enrolment": "latestRuns",
    "classrooms.Classroom_teachers.user": "classesTaught",
    "classrooms.Comment.author": "commentsWritten",
    "classrooms.Comment.enrolment": "comments",
    "classrooms.Enrolment.student": "enrolments",
    "classrooms.Extension.enrolment": "extensions",
    "classrooms.JoinRequest.student": "joinRequests",
    "classrooms.Job.owner": "jobs",
    "classrooms.Override.enrolment": "overrides",
    "classrooms.GroupMember.enrolment": "groupPlaces",
    "classrooms.Sitting.enrolment": "sittings",
    "classrooms.CarriedGrade.enrolment": "carriedGrades",
    "classrooms.PairMember.enrolment": "pairs",
    "classrooms.Presence.student": "connections",
    "classrooms.Phrase.teacher": "commentBank",
    "classrooms.Remark.author": "feedbackWritten",
    "classrooms.Report.enrolment": "reports",
    "classrooms.Review.enrolment": "feedback",
    "classrooms.StudentLanguage.student": "language",
    "classrooms.RaisedHand.enrolment": "raisedHands",
    "lti.Person.user": "lmsAccounts",
    "projects.Credit.author": "credits",
    "projects.Entry.enrolment": "galleryEntries",
    "projects.Project.owner": "projects",
    "classrooms.Scheme.owner": "schemes",
    "versus.Entrant.user": "tournamentsEntered",
    "versus.Player.user": "roundsPlayed",
    "versus.Round.host": "roundsHosted",
    "versus.Tournament.host": "tournamentsHosted",
}
# They would let the export's reader sign in.
NEVER_EXPORTED = {
    "accounts.Card.student",
    "accounts.OneTimeLink.user",
    "accounts.OneTimeLink.issuer",
    "lti.Invitation.made_by",
    "lti.Launch.user",
}
OWNERS_THINGS = ["Zfamilyname", "ZCARD", "Zschoolid", "Zhandedin", "Zsavedblocks", "Zcomment"]
OWNERS_THINGS += ["Zgradenote", "Zliveblocks", "Zliveprogram", "Zownproject", "Zwaitingentry"]
OWNERS_THINGS += ["Zreleased", "Zunreleased", "Zreport"]


def pointers():
    return {
        f"{model._meta.label}.{field.name}": field
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if field.related_model in (User, Enrolment)
    }


def whole_database():
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            rows += cursor.fetchall()
    return str(rows).replace("-", "")


def user_of(school, role):
    return User.objects.get(id=school.names[role])


def do(school, role, request, **body):
    return school.ask(role, row(request, None, **body))


def test_every_model_that_points_at_a_person_is_exported(school):
    advice = "Call accounts.personal_data.register_data for the model, then list it here."
    assert set(pointers()) == set(EXPORTED_AS) | NEVER_EXPORTED, advice
    Presence.objects.create(student_id=school.names["owner"], expires_at="2030-01-01T00:00Z")
    for name, part in EXPORTED_AS.items():
        field = pointers()[name]
        example = field.model.objects.exclude(**{field.name: None}).first()
        assert example, f"Give tests/privacy/world.py a row of {name}."
        target = getattr(example, field.name)
        exported = export_person(getattr(target, "student", target))
        assert json.loads(json.dumps(exported))[part], name


@pytest.mark.parametrize("role", sorted(KNOWN - {"other_teacher", "host"}))
def test_erasing_leaves_no_trace_of_a_person(school, role):
    user = user_of(school, role)
    trace = user.id.hex
    assert trace in whole_database()
    erase_person(user)
    assert trace not in whole_database()


@pytest.mark.parametrize(
    ("request_", "body"),
    [
        ("POST /classes/{room}/students/{seat}/delete/", {"what": "account"}),
        ("POST /classes/{room}/settings/delete/", {"name": "7B"}),
    ],
)
def test_deleting_takes_all_the_work_and_leaves_the_results(school, request_, body):
    def standings():
        rows = do(school, "player", "GET /api/v1/rounds/{over}").json()["standings"]
        return [(each["rank"], each["score"]) for each in rows]

    before, stored = standings(), whole_database()
    assert [marker for marker in OWNERS_THINGS if marker in stored] == OWNERS_THINGS
    assert do(school, "teacher", request_, **body).status_code == 302
    stored = whole_database()
    assert [marker for marker in OWNERS_THINGS if marker in stored] == []
    assert standings() == before
    assert all(score for _, score in before)
    for page in ("/rounds/{over}/", "/rounds/{over}/results.csv", "/api/v1/tournaments/{cup}"):
        assert do(school, "host", f"GET {page}").status_code == 200


def test_a_shared_student_loses_this_class_s_work_alone(school):
    owner = user_of(school, "owner")
    Classroom.objects.get(id=school.names["elsewhere"]).enrolments.create(student=owner)
    do(school, "teacher", "POST /classes/{room}/settings/delete/", name="7B")
    for model in (Attempt, Workspace):
        kinds = {each.context.partition(":")[0] for each in model.objects.filter(owner=owner)}
        assert kinds - {"project"} == {"round"}
    assert not Comment.objects.exists()


def test_a_class_s_tournament_goes_with_it_after_a_warning(school):
    teacher, stranger = school.people["teacher"], school.people["stranger"]
    options = {"format": "swiss", "stages": 2, "classId": school.names["room"]}
    cup = f"tournaments/{teacher.api('POST', 'tournaments', options).json()['code']}"
    stranger.api("POST", f"{cup}/join")
    code = teacher.api("POST", f"{cup}/stages", {"challenge": "open"}).json()["round"]["code"]
    begin(teacher, f"rounds/{code}")
    submit(stranger, f"rounds/{code}", STARTER)
    finish(f"rounds/{code}")
    assert "Tournaments: 1" in text_of(
        do(school, "teacher", "GET /classes/{room}/settings/delete/")
    )
    do(school, "teacher", "POST /classes/{room}/settings/delete/", name="7B")
    assert stranger.api("GET", cup).status_code == 404
    assert not stranger.user.attempts.exists()
    assert "Zfamilyname" not in whole_database()


def test_a_round_s_programs_join_an_export_once_it_is_over(school):
    export = "GET /classes/{room}/students/{seat}/export/"
    assert "Zlive" not in text_of(do(school, "teacher", export))
    finish(f"rounds/{school.names['live']}")
    after = text_of(do(school, "teacher", export))
    assert "Zliveprogram" in after
    assert "Zliveblocks" in after


def test_an_administrator_deletes_a_teacher_and_the_class_goes_on(school):
    page = "/administration/teachers/{teacher}/delete/"
    assert school.fill(page, "admin") in text_of(do(school, "admin", "GET /administration/"))
    said = text_of(do(school, "admin", f"GET {page}"))
    assert "Comments written to students: 1" in said
    assert "stay with their other teachers): 3" in said
    assert do(school, "admin", f"POST {page}").status_code == 302
    assert do(school, "teacher", "GET /api/v1/me").json()["user"] is None
    assert "zteacher@example.org" not in whole_database()
    assert "Zhandedin" in text_of(do(school, "co_teacher", "GET /classes/{room}/settings/export/"))
    assert do(school, "owner", "GET /assignments/{task}/own/").status_code == 200


def test_a_class_s_only_teacher_is_not_deleted(school):
    page = "/administration/teachers/{host}/delete/"
    said = text_of(do(school, "admin", f"GET {page}"))
    assert "only teacher of 1 class" in said
    assert "Delete the account" not in said
    assert do(school, "admin", f"POST {page}").status_code == 409
    assert user_of(school, "host").taught_classes.count() == 1

    do(school, "host", "POST /classes/{host_room}/settings/delete/", name="10D")
    assert do(school, "admin", f"POST {page}").status_code == 302
    assert school.names["host"].hex not in whole_database()
    assert Round.objects.get(code=school.names["lobby"]).phase == "cancelled"
    assert do(school, "player", "GET /rounds/{over}/").status_code == 200


def test_an_administrator_cannot_delete_themselves(school):
    assert do(school, "admin", "POST /administration/teachers/{admin}/delete/").status_code == 403
