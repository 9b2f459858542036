"""A class that is linked to a course of the test LMS, as its launches would leave it."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.test import Client
from django.utils import timezone

from classrooms.models import Enrolment
from lti import people
from lti.exchange.turns import courses_due, take_turn
from lti.grades.columns import MANAGE, SCORE
from lti.signals import launched
from tests.services.lms import INSTRUCTOR
from tests.support.assignments import make_assignment
from tests.support.people import make_class


class Linked:
    """`there` is the LMS's course, and `course` our record of it. Ada and Bo take it."""

    def __init__(self, lms, platform, version, clock):
        self.lms, self.platform, self.version, self.clock = lms, platform, version, clock
        self.there = lms.add_course()
        self.instructor = self.there.add("Kim Teacher", INSTRUCTOR)
        self.ada, self.bo = self.there.add("Ada Lovelace"), self.there.add("Bo Chen")
        self.teacher = people.new_teacher(platform, self.instructor.id, self.instructor.name)
        self.classroom = make_class(self.teacher.user)
        self.course = platform.courses.create(
            context_id=self.there.id,
            classroom=self.classroom,
            memberships_url=lms.memberships_url(self.there),
            line_items_url=lms.line_items_url(self.there),
            grade_scopes=[MANAGE, SCORE],
        )
        self.client, self.tab = Client(), f"/classes/{self.classroom.id}/lms/"
        self.client.force_login(self.teacher.user)

    def add_link(self, points=20, **fields):
        """Returns its assignment."""
        self.link = self.lms.add_link(self.there, line_item=points and {"scoreMaximum": points})
        self.assignment = make_assignment(self.classroom, [self.version])
        usual = {
            "link_id": self.link.id,
            "line_item_url": self.there.line_items[self.link.line_item]["id"] if points else "",
        }
        self.resource = self.course.resources.create(assignment=self.assignment, **usual | fields)
        self.launch(self.teacher)
        return self.assignment

    def launch(self, person):
        launched.send(None, course=self.course, person=person, resource=self.resource)

    def run(self, **wait):
        """Lets the time pass, and then takes the turns that are due."""
        self.clock.ahead += timedelta(**wait)
        if timedelta(**wait) >= timedelta(hours=1):
            self.client.force_login(self.teacher.user)
        for course in list(courses_due()):
            take_turn(course.id)

    def place(self, member):
        places = Enrolment.with_former.filter(classroom=self.classroom)
        return places.get(student__lms_people__subject=member.id)

    def decide(self, member, grade):
        """On the teacher's page. `grade` may also be "excused" or "earned"."""
        form = (
            {"decision": grade} if isinstance(grade, str) else {"decision": "set", "grade": grade}
        )
        page = f"{self.assignment.id}/{self.place(member).id}/"
        answer = self.client.post(f"/classes/{self.classroom.id}/gradebook/{page}", form)
        assert answer.status_code == 302

    def press(self, button, **form):
        if button in ("send", "stop"):
            button = f"grades/{self.assignment.id}/{button}"
        assert self.client.post(f"{self.tab}{button}/", form).status_code == 302

    def scores(self, member):
        """All that the LMS has accepted for them, in any column."""
        every = (score for scores in self.there.scores.values() for score in scores)
        return [score for score in every if score["userId"] == member.id]

    def points(self, member):
        return [score.get("scoreGiven") for score in self.scores(member)]

    def fail(self, ending, status, body="", **headers):
        """From now on, for the addresses with this ending."""
        answer = (status, headers, body)
        self.lms.fault = lambda method, path: answer if path.endswith(ending) else None

    def mend(self):
        self.lms.fault = lambda method, path: None

    def calls(self, ending):
        return sum(path.endswith(ending) for _method, path in self.lms.calls)

    def names(self):
        return sorted(self.classroom.enrolments.values_list("student__name", flat=True))

    def page(self, path="lms/"):
        return " ".join(self.client.get(f"/classes/{self.classroom.id}/{path}").text.split())


@pytest.fixture
def clock(monkeypatch):
    clock, now = SimpleNamespace(ahead=timedelta()), timezone.now
    monkeypatch.setattr(timezone, "now", lambda: now() + clock.ahead)
    return clock


@pytest.fixture
def linked(lms, platform, haircut, clock):
    return Linked(lms, platform, haircut, clock)


@pytest.fixture
def graded(linked):
    """With a link worth 20 points, and the list read."""
    linked.add_link()
    linked.run()
    return linked
