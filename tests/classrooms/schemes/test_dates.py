"""Applying, shifting and leaving a scheme. Times are in UTC; the first class is in Berlin."""

from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from challenges.catalogue.entries import load_shipped
from classrooms.models import Assignment, Exam, Timetable
from classrooms.plans.material import lessons
from classrooms.schemes.calendar import Calendar
from tests.support.assignments import hand_in
from tests.support.forms import hidden_fields
from tests.support.people import make_class, make_person
from tests.support.programs import REFERENCE

APPLIED = {"One": ("09-01 22:00", "09-09 21:59"), "Three": ("09-15 22:00", "09-23 21:59")}
MONDAYS = {"starts_on": "2030-09-01", "weekdays": [0]}


def lose(term, day, **fields):
    return term.confirm(f"{term.tab}shift/", holidays=[day, ""], **MONDAYS | fields)


def test_each_class_gets_its_own_days_around_the_holidays(term):
    term.apply(holidays=["2030-09-04", "2030-09-06", "", ""], **{f"days_{term.second.id}": [1, 3]})
    assert term.times() == APPLIED
    assert term.times(term.second) == {
        "One": ("09-03 00:00", "09-10 23:59"),
        "Three": ("09-12 00:00", "09-17 23:59"),
    }
    one = term.first.assignments.first()
    assert (one.measure, one.pass_mark, one.items.count()) == ("gain", 70, 1)
    assert "Bring string" in term.client.get(term.tab).text


def test_a_day_keeps_its_clock_times_when_the_clocks_change():
    calendar = Calendar(date(2030, 10, 21), [0], [], "Europe/Berlin")
    [dates] = calendar.dates([(0, 1)])
    assert (dates.opens_at.hour, dates.due_at.hour) == (22, 22)
    assert dates.due_at == datetime(2030, 10, 28, 22, 59, tzinfo=UTC)


def test_the_shipped_scheme_sets_each_lesson_s_core_challenges(term):
    load_shipped()
    term.confirm("/schemes/course/apply/", starts_on="2030-09-01", **{f"days_{term.first.id}": [0]})
    assigned = [
        [i.version.challenge.slug for i in row.items.all()] for row in term.first.assignments.all()
    ]
    assert assigned == [lesson.core_challenges for lesson in lessons()]
    assert set(term.first.assignments.values_list("measure", flat=True)) == {"gain"}


def test_nothing_is_set_but_what_was_previewed(term):
    path = f"{term.url}apply/"
    fields = term.previewed(path, starts_on="2030-09-01", **{f"days_{term.first.id}": [0]})
    term.scheme.entries[0]["title"] = "Renamed"
    term.scheme.save()
    assert "Something has changed" in term.client.post(path, fields).text
    assert not Timetable.objects.exists()
    assert not Assignment.objects.exists()


def test_a_double_click_or_a_second_tab_sets_nothing_twice(term):
    path, fields = f"{term.url}apply/", {"starts_on": "2030-09-01", f"days_{term.first.id}": [0]}
    one_tab, another = term.previewed(path, **fields), term.previewed(path, **fields)
    assert [term.client.post(path, one_tab).status_code for _ in range(2)] == [302, 302]
    assert "since been given a scheme" in term.client.post(path, another).text
    assert term.first.assignments.count() == 2


def test_another_teacher_s_class_cannot_be_named(term):
    theirs = make_class(make_person("teacher", "Other"))
    fields = term.previewed(
        f"{term.url}apply/", starts_on="2030-09-01", **{f"days_{theirs.id}": [0]}
    )
    assert term.client.post(f"{term.url}apply/", fields).status_code == 200
    assert not Timetable.objects.exists()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"starts_on": "01/02/2030"}, "“01/02/2030” is not a date"),
        ({"starts_on": "9999-12-31"}, "is not a date"),
        ({"holidays": ["2030-10-09", "2030-10-01"]}, "ends before it begins"),
        ({"holidays": ["2030-10-01", "2040-10-01"]}, "more than a year"),
        ({"weekdays": []}, "at least one lesson day"),
    ],
)
def test_bad_dates_are_named(term, fields, said):
    term.apply()
    assert said in term.client.post(f"{term.tab}shift/", MONDAYS | fields).text


def test_a_lost_lesson_moves_the_rest_and_can_be_put_back(term):
    term.apply()
    page = term.client.get(f"{term.tab}shift/?lost=2030-09-09").text
    assert page.count('name="holidays" value="2030-09-09"') == 2
    assert term.times() == APPLIED
    fields = hidden_fields(page, "previewed") | MONDAYS | {"holidays": ["2030-09-09"] * 2}
    assert term.client.post(f"{term.tab}shift/", fields | {"confirm": ""}).status_code == 302
    assert term.times() == {
        "One": ("09-01 22:00", "09-16 21:59"),
        "Three": ("09-22 22:00", "09-30 21:59"),
    }
    lose(term, "")
    assert term.times() == APPLIED


def said_of_losing(term, day):
    return term.client.get(f"{term.tab}shift/?lost={day}").text


def test_times_set_by_hand_stay_and_the_preview_says_so(term):
    term.apply()
    by_hand = datetime(2030, 9, 20, 12, tzinfo=UTC)
    term.first.assignments.update(due_at=by_hand)
    said = said_of_losing(term, "2030-09-02")
    assert "Its due time was set by hand" in said
    assert "It would be due before it opens" in said
    lose(term, "2030-09-02")
    assert term.times() == {
        "One": ("09-08 22:00", "09-20 12:00"),
        "Three": ("09-15 22:00", "09-20 12:00"),
    }


def test_a_test_s_times_stay(term):
    term.apply()
    Exam.objects.create(assignment=term.first.assignments.get(title="Three"))
    assert "It is a test" in said_of_losing(term, "2030-09-02")
    lose(term, "2030-09-02")
    assert term.times()["Three"] == APPLIED["Three"]


def test_a_shift_neither_hides_work_nor_makes_it_late(term):
    term.apply(starts_on="2020-09-07")
    one = term.first.assignments.first()
    attempt = hand_in(one, term.ada, REFERENCE)
    extension = one.extensions.create(enrolment=term.first.enrolments.get(), due_at=one.due_at)
    said = said_of_losing(term, "2020-09-07")
    assert "Students have begun it" in said
    assert "Extensions and groups" in said
    lose(term, "2020-09-07", starts_on="2020-09-07")
    assert term.times()["One"] == ("09-06 22:00", "09-21 21:59")
    lose(term, "", starts_on="2020-09-07")
    assert term.times()["One"] == ("09-06 22:00", "09-21 21:59")
    assert term.ada.attempts.get().progress == attempt.progress
    assert one.extensions.get().due_at == extension.due_at


def test_a_stale_page_does_not_undo_a_colleague_s_lost_lesson(term):
    term.apply()
    stale = hidden_fields(said_of_losing(term, "2030-09-16"), "previewed")
    lose(term, "2030-09-02")
    fields = stale | MONDAYS | {"holidays": ["2030-09-16"] * 2, "confirm": ""}
    assert "Someone changed this" in term.client.post(f"{term.tab}shift/", fields).text
    assert Timetable.objects.get().holidays == [["2030-09-02"] * 2]


def test_leaving_a_scheme_deletes_only_what_nobody_has_had(term):
    term.apply()
    one, three = term.first.assignments.all()
    one.overrides.create(enrolment=term.first.enrolments.get(), grade=80)
    term.client.post(f"{term.tab}stop/", {"delete": [one.id, three.id]})
    assert list(term.times()) == ["One"]
    assert "This class follows none yet" in term.client.get(term.tab).text


def test_pages_make_as_many_queries_for_a_long_scheme_and_many_classes(term):
    def counts():
        term.first.assignments.all().delete()
        Timetable.objects.all().delete()
        term.apply()
        free = term.teacher.taught_classes.filter(timetable=None)
        everywhere = {f"days_{each.id}": [0] for each in free} | MONDAYS
        pages = ["/schemes/", term.url, f"{term.url}lessons/new/", term.tab, f"{term.tab}stop/"]
        requests = [(page, None) for page in (*pages, f"{term.tab}shift/?lost=2030-09-02")]
        requests += [
            (f"{term.url}apply/", everywhere),
            (f"{term.tab}copy/", MONDAYS | {"name": "N"}),
        ]
        found = {}
        for path, data in requests * 2:
            with CaptureQueriesContext(connection) as queries:
                answer = term.client.post(path, data) if data else term.client.get(path)
            assert answer.status_code == 200
            found[path] = len(queries)
        return found

    few = counts()
    term.scheme.entries *= 10
    term.scheme.save()
    for number in range(6):
        make_class(term.teacher, name=f"9{number}")
        term.teacher.schemes.create(title=f"Scheme {number}")
    assert counts() == few
