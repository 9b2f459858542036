import re
from html import unescape

import pytest
from django.test import Client

from accounts.models import User
from accounts.names import short_name, short_names
from tests.support.classes import SampleClass, card_of, name_in
from tests.support.forms import post_forms

pytestmark = pytest.mark.django_db


def shown_at_sign_in(sample):
    grid = re.search(r'<ul class="name-grid">.*</ul>', Client().get(sample.door).text, re.DOTALL)
    return [unescape(name) for name in re.findall(r"<bdi>(.*?)</bdi>", grid[0])]


def details_form(sample, enrolment):
    page = sample.client.get(sample.student_url(enrolment)).text
    [form] = [form for form in post_forms(page) if "given_name" in form]
    boxes = re.findall(r'<input type="\w+" name="([^"]+)"(?: value="([^"]*)")?', form)
    return {name: unescape(value) for name, value in boxes}


@pytest.mark.parametrize(
    ("pasted", "slip", "corrected", "shown"),
    [
        ("Ada Lovel", ("Lovel", "Lovell"), "Ada Lovell", "Ada L."),
        ("Anna García López", ("Anna", "Ana"), "Ana García López", "Ana G."),
        ("Theo Lindqvist, Jr.", ("Theo", "Teo"), "Teo Lindqvist, Jr.", "Teo L."),
        ("王小朋", ("朋", "明"), "王小明", "小明"),
        ("山田 太朗", ("朗", "郎"), "山田 太郎", "太郎"),
    ],
)
def test_correcting_a_pasted_name_does_not_publish_it(pasted, slip, corrected, shown):
    sample = SampleClass(pasted)
    [enrolment] = sample.enrolments
    form = details_form(sample, enrolment)
    form |= {key: form[key].replace(*slip) for key in ("given_name", "family_name")}
    said = sample.client.post(sample.student_url(enrolment), form, follow=True).text
    assert f"{corrected} is saved, and signs in as “{shown}”" in said
    assert shown_at_sign_in(sample) == [shown]


@pytest.mark.parametrize(
    ("name", "given", "family", "shown"),
    [
        ("Ada Lovell", "Ada Lovell", "", "Ada L."),
        ("Ada Lovell Lovell", "Ada Lovell", "Lovell", "Ada L."),
        ("Mary Jane Wu", "Mary Jane", "Wu", "Mary Jane W."),
        ("Sam K", "", "", "Sam K."),
        ("Al", "Al", "", "Al"),
        ("Dev Brandt jr", "", "", "Dev B."),
        ("Naomasa Ii", "", "", "Naomasa I."),
        ("王小明", "", "", "小明"),
        ("王小明", "王小明", "", "小明"),
        ("王小明 王", "王小明", "王", "小明"),
        ("小明 王", "小明", "王", "小明"),
        ("小明 王", "", "", "小明"),
        ("王 小明", "", "", "小明"),
        ("小明", "小明", "", "小明"),
        ("王伟", "王伟", "", "伟"),
        ("欧阳娜娜", "", "", "娜娜"),
        ("Xiaoming 王", "", "", "Xiaoming"),
        ("김민준", "", "", "민준"),
        ("山田はなこ", "", "", "はなこ"),
        ("アンナ・スミス", "", "", "アンナ"),
    ],
)
def test_however_a_name_was_stored_its_family_name_is_not_shown(name, given, family, shown):
    assert short_name(User(name=name, given_name=given, family_name=family)) == shown


def test_namesakes_are_not_told_apart_by_a_whole_family_name():
    users = [User(name=name) for name in ("Sam Li", "Sam Lu", "王小明", "李小明")]
    assert short_names(users) == ["Sam L. (1)", "Sam L. (2)", "小明 (1)", "小明 (2)"]


def test_a_suffix_is_no_family_name():
    sample = SampleClass()
    pasted = "Okonkwo, Marcus, Jr.\nTeo Lindqvist, Jr.\nDev Brandt III\nda Silva, Ana\n"
    pasted += "O'Hara-Reed, Finn\n"
    preview = sample.client.post(f"{sample.url}import/", {"pasted": pasted})
    confirmed = {"pasted": pasted, "confirm": preview.context["fingerprint"]}
    sample.client.post(f"{sample.url}import/", confirmed)
    assert shown_at_sign_in(sample) == ["Ana d.", "Dev B.", "Finn O.", "Marcus O.", "Teo L."]


@pytest.fixture
def sample():
    sample = SampleClass("Mary Jane Wu", "Bo Reed")
    mary, bo = sample.enrolments
    mary.ids = {"sisUserId": "007", "email": "mary@example.org", "section": "A"}
    bo.ids = {"studentId": "S2", "section": "B"}
    for enrolment in sample.enrolments:
        enrolment.save()
    return sample


def test_identifiers_have_labels_and_can_be_changed_added_and_removed(sample):
    mary = sample.enrolments[0]
    page = sample.client.get(sample.student_url(mary)).text
    assert ">SIS user ID</label>" in page
    typed = {"sisUserId": " 008 ", "email": "", "studentId": "S1", "section": "B"}
    sample.client.post(sample.student_url(mary), details_form(sample, mary) | typed)
    mary.refresh_from_db()
    assert mary.ids == {"sisUserId": "008", "studentId": "S1", "section": "B"}
    assert shown_at_sign_in(sample) == ["Bo R.", "Mary W."]


def test_a_classmate_s_identifier_is_refused_and_nothing_typed_is_lost(sample):
    mary = sample.enrolments[0]
    typed = details_form(sample, mary) | {"studentId": "s2", "given_name": "Marie"}
    page = sample.client.post(sample.student_url(mary), typed).text
    assert "Bo Reed already has this one." in page
    assert 'value="Marie"' in page
    assert shown_at_sign_in(sample) == ["Bo R.", "Mary W."]


def test_an_old_page_or_a_bare_name_leaves_the_other_identifiers_alone(sample):
    mary = sample.enrolments[0]
    old_page = details_form(sample, mary)
    mary.ids |= {"sisUserId": "009", "canvasId": "55"}
    mary.save()
    expected = mary.ids | {"username": "mwu"}
    sample.client.post(sample.student_url(mary), old_page | {"username": "mwu"})
    sample.client.post(sample.student_url(mary), {"given_name": "May", "family_name": "Wu"})
    mary.refresh_from_db()
    assert mary.ids == expected


def test_new_secret_asks_first(sample):
    mary, browser = sample.enrolments[0], Client()
    sample.type_secret(browser, mary)
    address, token = f"{sample.student_url(mary)}reset/", card_of(mary).token
    assert f'href="{address}"' in sample.client.get(f"{sample.url}students/").text
    assert "Give Mary Jane Wu a new secret?" in sample.client.get(address).text
    assert (card_of(mary).token, name_in(browser)) == (token, "Mary Jane Wu")
    sample.client.post(address)
    assert card_of(mary).token != token
    assert name_in(browser) is None
