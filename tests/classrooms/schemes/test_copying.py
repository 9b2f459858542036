from datetime import UTC, datetime

from challenges.models import Attempt
from classrooms.classes.students import NewStudent, add_students
from classrooms.marking.holding import hold_marks, is_withheld
from classrooms.marking.releasing import release
from classrooms.models import Assignment, Classroom, Exam, Marking
from classrooms.schemes.library import find_outline
from projects.models import ClosedGallery
from tests.support.assignments import make_assignment
from tests.support.people import make_person

NEXT_YEAR = {"name": "Next", "starts_on": "2031-09-01", "weekdays": [2]}


def copied(term, **fields):
    term.confirm(f"{term.tab}copy/", **NEXT_YEAR | fields)
    return Classroom.objects.get(name="Next")


def switch_every_tick(row, *skipped):
    ticks = [f.name for f in row._meta.fields if f.get_internal_type() == "BooleanField"]
    changed = {name: not getattr(row, name) for name in ticks if name not in skipped}
    type(row).objects.filter(id=row.id).update(**changed)
    return changed


def test_a_copy_has_the_scheme_and_every_setting_and_no_students(term):
    term.apply(holidays=["2030-09-09", ""])
    colleague = make_person("teacher", "Colleague")
    term.first.teachers.add(colleague)
    # That one follows a link to an LMS's course, which a copy does not have.
    of_class = switch_every_tick(term.first, "sends_grades")
    of_work = switch_every_tick(term.first.assignments.first(), "is_for_groups_only")
    before = term.times()
    copy = copied(term, keeps_teachers="on")
    assert Classroom.objects.filter(time_zone="Europe/Berlin", **of_class).count() == 2
    assert Assignment.objects.filter(title="One", pass_mark=70, **of_work).count() == 2
    assert term.times(copy) == {
        "One": ("09-02 22:00", "09-10 21:59"),
        "Three": ("09-16 22:00", "09-24 21:59"),
    }
    assert (copy.timetable.title, copy.timetable.holidays) == ("Autumn", [])
    assert copy.code != term.first.code
    assert set(copy.teachers.all()) == {term.teacher, colleague}
    assert not copy.enrolments.exists()
    assert term.times() == before


def test_work_set_by_hand_keeps_its_place_with_its_rubric_and_test(term, haircut):
    term.apply()
    opens, due = (datetime(2030, 9, day, 9, tzinfo=UTC) for day in (9, 16))
    quiz = make_assignment(term.first, [haircut], "Quiz", opens_at=opens, due_at=due)
    Exam.objects.create(assignment=quiz, minutes=25, submission_limit=2, starts_at=opens)
    Marking.objects.create(assignment=quiz, rubric={"levels": [], "criteria": []}, weight=30)
    copy = copied(term)
    assert list(term.times(copy)) == ["One", "Quiz", "Three"]
    assert term.times(copy)["Quiz"] == ("09-09 22:00", "09-17 21:59")
    again = copy.assignments.get(title="Quiz")
    assert (again.exam.minutes, again.exam.submission_limit, again.exam.starts_at) == (25, 2, None)
    assert (again.marking.weight, again.marking.is_held) == (30, True)


def test_a_closed_gallery_and_a_hold_that_was_released_come_along(term):
    term.apply()
    ClosedGallery.objects.create(classroom=term.first)
    [ada] = add_students(term.first, [NewStudent("Ada Quill")])
    worked_on = term.first.assignments.get(title="One")
    Attempt.objects.create(
        owner=ada.student,
        version=worked_on.items.first().version,
        context=worked_on.context_key,
        submitted_at=datetime.now(UTC),
        queued_at=datetime.now(UTC),
    )
    for assignment in term.first.assignments.all():
        hold_marks(assignment)
        release(assignment)
    copy = copied(term)
    assert ClosedGallery.objects.filter(classroom=copy).exists()
    assert [row.title for row in copy.assignments.all() if is_withheld(row)] == ["One"]


def test_an_archived_class_with_no_work_is_copied_once(term):
    Classroom.objects.update(archived_at=datetime.now(UTC))
    fields = term.previewed(f"{term.tab}copy/", **NEXT_YEAR)
    for _ in range(2):
        term.client.post(f"{term.tab}copy/", fields)
    assert Classroom.objects.get(name="Next").archived_at is None


def test_a_class_s_work_becomes_a_scheme(term):
    term.apply()
    term.first.assignments.filter(title="Three").update(title="Renamed", hides_hints=True)
    key = term.client.post(f"{term.tab}save/").url.split("/")[-2]
    one, talk, three = find_outline(term.teacher, key).entries
    assert (one.due_after, talk.note, talk.challenges) == (1, "Bring string", [])
    assert (three.title, three.settings["hides_hints"]) == ("Renamed", True)
