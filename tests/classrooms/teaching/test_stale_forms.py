"""Two teachers with the same form open."""

from datetime import timedelta
from html.parser import HTMLParser

import pytest
from django.utils import timezone

from tests.support.assignments import another_challenge
from tests.support.programs import HAIRCUT


class OpenForm(HTMLParser):
    """What a browser would send from the page's guarded form."""

    def __init__(self, client, address, page=None):
        super().__init__()
        self.client, self.address, self.values = client, address, {}
        self.page = page or client.get(address)
        self.feed(next(form for form in self.page.text.split("</form>") if 'name="seen"' in form))
        if "picker" in self.page.context:
            self.values["challenges"] = self.page.context["picker"]["chosen"]

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self.select = found["name"]
        elif tag == "option" and "selected" in found:
            self.values[self.select] = found["value"]
        elif tag == "input" and (found["type"] != "checkbox" or "checked" in found):
            self.values[found["name"]] = found.get("value", "on" if "checked" in found else "")

    def save(self, **typed):
        """The form again if it came back, and None if it was saved."""
        page = self.client.post(self.address, self.values | typed)
        return None if page.status_code == 302 else OpenForm(self.client, self.address, page)

    @property
    def differences(self):
        guard = self.page.context.get("guard") or self.page.context["form"].guard
        return [tuple(row) for row in guard.differences]


@pytest.fixture
def two(lesson):
    return lambda address: (OpenForm(lesson.client, address), OpenForm(lesson.client, address))


def test_a_newer_grade_is_shown_beside_ones_own_before_it_is_replaced(lesson, two):
    mine, theirs = two(lesson.details(lesson.ada))
    assert theirs.save(decision="set", grade="80", note="Oral") is None
    again = mine.save(decision="set", grade="7,5")
    assert again.differences == [("Grade", "80 · Oral", "7.5")]
    assert lesson.grade_of(lesson.ada).value == 80
    assert again.save() is None
    assert lesson.grade_of(lesson.ada).value == 7.5


def test_giving_more_time_does_not_undo_a_grade(lesson, two):
    lesson.change(due_at=timezone.now())
    mine, theirs = two(lesson.details(lesson.ada))
    theirs.save(decision="set", grade="80")
    again = mine.save(due_at="2099-01-01T10:00")
    assert again.differences == [("Grade", "80", "The earned grade")]
    again.save()
    grade = lesson.grade_of(lesson.ada)
    assert (grade.value, grade.due_at.year) == (80, 2099)


def test_a_third_change_is_noticed_too_and_a_typing_error_hides_nothing(lesson, two):
    mine, theirs = two(lesson.details(lesson.ada))
    theirs.save(decision="set", grade="80")
    again = mine.save(decision="set", grade="x").save(grade="60")
    assert again.differences == [("Grade", "80", "60")]
    OpenForm(lesson.client, mine.address).save(decision="excused")
    assert again.save().differences == [("Grade", "Excused", "60")]


def test_saving_the_same_twice_is_no_clash(lesson, two):
    mine, _ = two(lesson.details(lesson.ada))
    assert [mine.save(decision="set", grade="80") for _click in range(2)] == [None, None]


def test_an_assignment_ends_with_both_teachers_changes(lesson, two):
    another_challenge("second")
    lesson.assignment.items.create(position=2, version=another_challenge("third"))
    lesson.change(opens_at=timezone.now() - timedelta(days=1))
    mine, theirs = two(f"{lesson.assignments}{lesson.assignment.id}/")
    del theirs.values["has_aids"]
    assert theirs.save(challenges=["third", HAIRCUT], due_at="2099-01-01T10:00") is None
    again = mine.save(title="Trims", pass_mark="62,5")
    assert again.differences == [
        ("Challenges", "Third, Neat Short Haircut", "Neat Short Haircut, Third"),
        ("Due", "2099-01-01 10:00", "–"),
        ("Show the aids", "No", "Yes"),
    ]
    assert again.save() is None
    saved = lesson.classroom.assignments.get()
    assert (saved.title, saved.pass_mark, saved.has_aids) == ("Trims", 62.5, False)
    assert (saved.due_at.year, saved.items.first().version.title) == (2099, "Third")


def test_renaming_a_class_does_not_undo_its_new_time_zone(lesson, two):
    mine, theirs = two(f"/classes/{lesson.classroom.id}/settings/")
    theirs.save(time_zone="America/New_York")
    again = mine.save(name="8B")
    assert again.differences == [("Time zone", "America/New York", "Europe/Berlin")]
    again.save()
    lesson.classroom.refresh_from_db()
    assert (lesson.classroom.name, lesson.classroom.time_zone) == ("8B", "America/New_York")


def test_an_old_page_does_not_undo_a_corrected_name(lesson, two):
    mine, theirs = two(f"/classes/{lesson.classroom.id}/students/{lesson.enrolments['Ada'].id}/")
    theirs.save(given_name="Adah")
    assert mine.save(email="ada@example.org").save() is None
    place = lesson.ada.enrolments.get(ids__email="ada@example.org")
    place.student.refresh_from_db()
    assert place.student.name == "Adah"
