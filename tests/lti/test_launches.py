"""Who a launch makes someone, and where they land."""

import pytest
from django.utils import timezone

from accounts.models import AuditEntry, School, User
from accounts.schools import school_of
from classrooms.assignments.work import delete_assignment
from classrooms.classes.students import NewStudent, add_students, leave_class
from classrooms.exams.running import make_exam
from classrooms.models import Assignment, Classroom
from lti.models import Course, Person, Platform
from lti.roles import TEST_USER, Standing, standing_of
from tests.lti.launching import Browser, cause_of, path_of
from tests.services.lms import INSTRUCTOR, LEARNER, MEMBERSHIP
from tests.support.people import make_class, make_person
from tests.support.programs import HAIRCUT

INSTITUTION = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"
ASSISTANT = [INSTRUCTOR, f"{MEMBERSHIP}/Instructor#TeachingAssistant"]
IN_FRAME = {"headers": {"Sec-Fetch-Dest": "iframe"}}


def work_page():
    return f"/assignments/{Assignment.objects.get().id}/{HAIRCUT}/"


@pytest.mark.parametrize("order", [("teacher", "ada"), ("ada", "teacher")])
def test_whoever_comes_first_one_class_is_made(lms, course, order):
    browsers = {who: Browser(lms) for who in order}
    pages = {who: browsers[who].launch(getattr(course, who), course, course.link) for who in order}
    classroom, assignment = Classroom.objects.get(), Assignment.objects.get()
    assert (classroom.name, assignment.title) == ("Robotics 8", "First cuts")
    assert list(classroom.teachers.all()) == [browsers["teacher"].user]
    assert classroom.enrolments.get().student == browsers["ada"].user
    assert (path_of(pages["ada"]), pages["ada"].status_code) == (work_page(), 200)
    assert path_of(pages["teacher"]) == f"/classes/{classroom.id}/gradebook/{assignment.id}/"
    linked = Course.objects.get()
    assert linked.memberships_url == lms.memberships_url(course)
    assert linked.resources.get().line_item_url == course.line_items[course.link.line_item]["id"]
    assert AuditEntry.objects.get(action="role.change").person == browsers["teacher"].user


def test_two_launches_in_one_browser_both_work_and_the_last_is_signed_in(course, visitor):
    visitor.force_login(make_person("teacher", "Someone Else"))
    namesake = course.add("Ada Lovelace", email="ada@example.org")
    begun = [visitor.begin(each, course, course.link) for each in (course.ada, namesake)]
    users = [(visitor.finish(fields), visitor.user)[1] for fields in reversed(begun)]
    assert [user.lms_people.get().subject for user in users] == [namesake.id, course.ada.id]
    assert visitor.get("/classes/").status_code == 403


@pytest.mark.parametrize(
    ("roles", "standing"),
    [
        ([f"{INSTITUTION}#Instructor", f"{INSTITUTION}#Administrator", LEARNER], Standing.STUDENT),
        ([f"{INSTITUTION}#Student", INSTRUCTOR], Standing.TEACHER),
        ([INSTRUCTOR, LEARNER], Standing.STUDENT),
        (["Instructor"], Standing.TEACHER),
        (["urn:lti:role:ims/lis/Learner"], Standing.STUDENT),
        ([f"{MEMBERSHIP}/Learner#Instructor"], Standing.STUDENT),
        (ASSISTANT, Standing.ASSISTANT),
        ([f"{MEMBERSHIP}#Mentor"], Standing.ONLOOKER),
        (["urn:lti:role:ims/lis/Learner/NonCreditLearner", "Mentor"], Standing.ONLOOKER),
        ([f"{MEMBERSHIP}#ContentDeveloper"], Standing.ONLOOKER),
        ([f"{INSTITUTION}#Instructor", "urn:lti:instrole:ims/lis/Instructor"], Standing.ONLOOKER),
        (["https://example.org/roles#Instructor"], Standing.ONLOOKER),
        ([], Standing.ONLOOKER),
    ],
)
def test_only_roles_in_the_course_count(roles, standing):
    assert standing_of(roles) is standing


def test_observers_and_assistants_are_told_why_not(course, visitor):
    parent, helper = course.add("Pat", f"{MEMBERSHIP}#Mentor"), course.add("Tam", *ASSISTANT)
    assert cause_of(visitor.launch(parent, course, course.link)) == "no-role"
    assert cause_of(visitor.launch(helper, course, course.link)) == "assistant"
    assert cause_of(visitor.launch(course.ada, course)) == "not-teacher"
    assert not User.objects.exists()
    assert not Classroom.objects.exists()
    Platform.objects.update(admits_assistants=True)
    visitor.launch(helper, course, course.link)
    assert visitor.user.taught_classes.count() == 1


def test_a_teacher_s_student_view_is_a_student(course, visitor):
    visitor.launch(course.teacher, course, course.link)
    teacher = visitor.user
    # Moodle's "switch role" keeps the subject. Canvas's test student has its own.
    course.teacher.roles = [LEARNER]
    visitor.launch(course.teacher, course, course.link)
    assert (visitor.user.role, User.objects.get(id=teacher.id).role) == ("student", "teacher")
    visitor.launch(course.add("Test Student", LEARNER, TEST_USER), course, course.link)
    assert Person.objects.get(is_test_student=True).user == visitor.user


def test_a_school_with_the_same_issuer_has_its_own_people(lms, course, visitor):
    visitor.launch(course.teacher, course, course.link)
    first, other = visitor.user, School.objects.create(name="Other")
    lms.client_id = "theirs"
    Platform.objects.create(school=other, name="Theirs", may_be_private=True, **lms.addresses())
    visitor.launch(course.teacher, course, course.link)
    assert visitor.user != first
    assert school_of(visitor.user) == visitor.user.taught_classes.get().school == other


def test_switched_off_accounts_and_ended_classes_let_nobody_in(lms, course, visitor):
    Browser(lms).launch(course.teacher, course, course.link)
    User.objects.update(is_active=False)
    assert cause_of(visitor.launch(course.teacher, course, course.link)) == "inactive"
    Classroom.objects.update(archived_at=timezone.now())
    assert cause_of(visitor.launch(course.ada, course, course.link)) == "archived"
    School.objects.update(allows_single_sign_on=False)
    assert cause_of(visitor.launch(course.ada, course, course.link)) == "method-off"
    assert visitor.user is None


def test_a_student_who_comes_back_has_their_old_place(course, visitor):
    visitor.launch(course.ada, course, course.link)
    place = visitor.user.enrolments.get()
    leave_class(place)
    visitor.launch(course.ada, course, course.link)
    assert visitor.user.enrolments.get() == place


def test_a_teacher_proves_an_account_and_links_a_class(course, visitor):
    teacher = make_person("teacher", "Ms Rivera")
    classroom = make_class(teacher)
    visitor.force_login(teacher)
    page = visitor.launch(course.teacher, course, course.link)
    # Being signed in beforehand is no proof.
    assert visitor.user is None
    assert "used Rigroom before" in visitor.answer(page, account=teacher.id).text
    visitor.force_login(teacher)
    assert "both of these you" in visitor.get(path_of(page)).text
    assert "Which class" in visitor.answer(page, account=teacher.id).text
    foreign = make_class(make_person("teacher"))
    assert cause_of(visitor.answer(page, account=teacher.id, classroom=foreign.id)) == "class-taken"
    visitor.answer(page, account=teacher.id, classroom=classroom.id)
    assert (Course.objects.get().classroom, Person.objects.get().user) == (classroom, teacher)
    assert AuditEntry.objects.get(action="sign-in.linked").person == teacher


def test_the_same_address_is_a_question_and_never_a_match(course, visitor):
    teacher = make_person("teacher", "Other Name")
    User.objects.update(email=course.teacher.email)
    visitor.answer(visitor.launch(course.teacher, course, course.link), account="new")
    assert visitor.user not in (None, teacher)


def test_a_student_with_a_card_keeps_their_account(lms, course, visitor):
    Browser(lms).launch(course.teacher, course, course.link)
    classroom = Classroom.objects.get()
    [place] = add_students(classroom, [NewStudent("Ada L")])
    page = visitor.launch(course.ada, course, course.link)
    visitor.force_login(classroom.teachers.get())
    assert "cannot be joined" in visitor.answer(page, account=visitor.user.id).text
    door = f"/sign-in/{classroom.code}/{place.id}/?next={path_of(page)}"
    visitor.post(door, {"secret": place.student.card.secret})
    assert path_of(visitor.answer(page, account=place.student_id)) == work_page()
    assert classroom.enrolments.get().student == visitor.user == place.student


def test_a_deleted_assignment_stays_deleted_until_a_teacher_chooses(lms, course, visitor):
    visitor.launch(course.ada, course, course.link)
    delete_assignment(Assignment.objects.get())
    assert "leads to no assignment" in visitor.launch(course.ada, course, course.link).text
    teacher = Browser(lms)
    teacher.answer(teacher.launch(course.teacher, course, course.link), challenges=HAIRCUT)
    assert path_of(visitor.launch(course.ada, course, course.link)) == work_page()


def test_a_student_can_launch_into_their_test(course, visitor):
    visitor.launch(course.teacher, course, course.link)
    make_exam(Assignment.objects.get(), starts_at=timezone.now())
    for _ in range(2):
        page = visitor.launch(course.ada, course, course.link)
        assert (path_of(page), page.status_code) == (work_page(), 200)


def test_only_a_launch_in_a_frame_lets_that_platform_frame_us(lms, course, visitor):
    window = Browser(lms, headers={"Sec-Fetch-Dest": "document"})
    page = window.launch(course.ada, course, course.link)
    assert "frame-ancestors 'none'" in page["Content-Security-Policy"]
    assert window.cookies["sessionid"]["samesite"] == "Lax"

    framed = Browser(lms, **IN_FRAME)
    # The second time, the frame's own cookie is there already.
    for member in (course.teacher, course.ada):
        fields = framed.begin(member, course, course.link)
        for name in [name for name, each in framed.cookies.items() if each["samesite"] == "Lax"]:
            del framed.cookies[name]
        page = framed.finish(fields)
        assert page["Content-Security-Policy"].endswith(f"; frame-ancestors {lms.url}")
        assert "X-Frame-Options" not in page
        for name in ("sessionid", "csrftoken"):
            assert framed.cookies[name].output().endswith("SameSite=None; Secure; Partitioned")
    Platform.objects.update(is_active=False)
    assert framed.get("/my/")["X-Frame-Options"] == "DENY"


def test_a_frame_on_our_own_site_keeps_ordinary_cookies(lms, course):
    framed = Browser(lms, **IN_FRAME)
    assert lms.url in framed.launch(course.ada, course, course.link)["Content-Security-Policy"]
    assert "Partitioned" not in framed.cookies["sessionid"].output()


def test_a_frame_with_no_cookies_offers_a_window_before_the_lms_is_asked(lms, course):
    check = Browser(lms, **IN_FRAME).get(lms.login_url(course.ada, course, course.link))
    page = Browser(lms, **IN_FRAME).get(check["Location"])
    assert lms.url in page["Content-Security-Policy"]
    assert Browser(lms).get(page.context["address"])["Location"].startswith(f"{lms.url}/authorize")


@pytest.mark.parametrize("is_registered", [True, False])
def test_a_refusal_shows_only_in_a_registered_platform_s_frame(lms, platform, is_registered):
    site = lms.url if is_registered else "https://other.example.org"
    page = Browser(lms, **IN_FRAME).post("/lti/launch/", {"state": "x"}, HTTP_REFERER=f"{site}/")
    assert (site in page["Content-Security-Policy"]) == is_registered
