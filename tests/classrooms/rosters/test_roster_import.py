from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.support.people import make_class, make_person


class Fields(HTMLParser):
    """What a browser would send if the preview's Add button were pressed."""

    def __init__(self, page):
        super().__init__()
        self.values = {}
        self.feed(page.text.partition('class="roster-preview"')[2])

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if found.get("type") in ("radio", "checkbox") and "checked" not in found:
            return
        if "name" in found:
            self.last = found["name"]
            self.values[self.last] = found.get("value", "")
        elif "selected" in found:
            self.values[self.last] = found["value"]


class Importer:
    def __init__(self, client):
        teacher = make_person("teacher")
        client.force_login(teacher)
        self.client, self.teacher, self.classroom = client, teacher, make_class(teacher)
        self.url = reverse("class-import", args=[self.classroom.id])

    def preview(self, data):
        if isinstance(data, str):
            return self.client.post(self.url, {"pasted": data})
        return self.client.post(self.url, {"file": SimpleUploadedFile("list.csv", data)})

    def send(self, page, **changes):
        return self.client.post(self.url, Fields(page).values | changes)

    def add(self, data):
        assert self.send(self.preview(data)).status_code == 302
        return self.names()

    def names(self):
        return list(
            self.classroom.enrolments.order_by("id").values_list("student__name", flat=True)
        )


@pytest.fixture
def importer(db, client):
    return Importer(client)


def test_a_preview_stores_nothing_and_adding_ends_on_the_cards(importer):
    page = importer.preview("Surname,First name,Student ID\nLøken,<b>,00417")
    assert "&lt;b&gt; Løken" in page.text
    assert "<b>" not in page.text
    assert importer.names() == []
    assert importer.send(page).url == reverse("class-cards", args=[importer.classroom.id])
    importer.send(page)
    enrolment = importer.classroom.enrolments.get()
    assert (enrolment.student.family_name, enrolment.ids) == ("Løken", {"studentId": "00417"})


def test_namesakes_are_counted(importer):
    assert importer.add("Sam Lee\nSam Lee") == ["Sam Lee"] * 2
    assert importer.add("SAM  LEE\nSam Lee") == ["Sam Lee"] * 2
    assert importer.add("Sam Lee\nSam Lee\nSam Lee") == ["Sam Lee"] * 3


def test_ids_outrank_names(importer):
    importer.add("Name,ID\nSam Lee,001\nAna Roy,002")
    again = importer.add("Name,ID\nSam Lee,003\nSam Lee,1\nAna Roy-Ode,002")
    assert again == ["Sam Lee", "Ana Roy", "Sam Lee"]
    assert [row.ids["studentId"] for row in importer.classroom.enrolments.order_by("id")] == [
        "001",
        "002",
        "003",
    ]


def test_siblings_who_share_an_email_are_two_students(importer):
    importer.add("Name,Email\nSam Lee,home@example.org")
    both = importer.add("Name,Email\nAna Lee,home@example.org\nSam Lee,home@example.org")
    assert both == ["Sam Lee", "Ana Lee"]


def test_missing_ids_are_filled_in_unless_namesakes_make_it_a_guess(importer):
    importer.add("Ana Roy\nSam Lee\nSam Lee")
    importer.add("Name,ID\nAna Roy,01\nSam Lee,02\nSam Lee,03")
    stored = [row.ids for row in importer.classroom.enrolments.order_by("id")]
    assert stored == [{"studentId": "01"}, {}, {}]


def test_the_teacher_says_which_columns_hold_the_names(importer):
    page = importer.preview("Løken,Åse\nNúñez,José")
    assert "not clear which columns" in page.text
    assert "confirm" not in Fields(page).values
    importer.send(importer.send(page, column_0="family", column_1="given"))
    assert importer.names() == ["Åse Løken", "José Núñez"]


def test_another_encoding_is_previewed_before_it_is_stored(importer):
    page = importer.preview("René Roy".encode("cp1252"))
    assert "Encoding (guessed)" in page.text
    assert "cannot be read as" in importer.send(page, encoding="utf-8").text
    changed = importer.send(page, encoding="cp1251")
    assert importer.names() == []
    importer.send(changed)
    assert importer.names() == ["Ren\u0439 Roy"]


def test_the_browsers_language_narrows_the_guess(importer):
    importer.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ru-RU,ru;q=0.9,en;q=0.8"
    assert importer.add("Иван Петров".encode("cp1251")) == ["Иван Петров"]


def test_a_file_taken_for_binary_can_still_be_given_an_encoding(importer):
    page = importer.preview("René Roy\n".encode("cp850") + b"\x1a")
    assert "not text" in page.text
    importer.send(importer.send(page, encoding="cp850"))
    assert importer.names() == ["René Roy"]


def test_a_refused_list_stays_in_its_box(importer):
    page = importer.preview('"Sam Lee')
    assert page.status_code == 422
    assert "&quot;Sam Lee</textarea>" in page.text


@pytest.mark.slow
def test_the_largest_file_fits_through_the_preview(importer):
    rows = "".join(f"Sam Lee,{number},{'x' * 1030}\n" for number in range(5000))
    assert len(importer.add(f"Name,ID,Notes\n{rows}".encode())) == 5000


def test_only_the_classes_teacher_imports(importer, client):
    for role, status in [("teacher", 404), ("student", 403)]:
        client.force_login(make_person(role))
        assert importer.preview("Sam Lee").status_code == status
