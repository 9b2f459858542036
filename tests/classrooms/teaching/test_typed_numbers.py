import pytest
from django import forms
from django.utils import translation

import config.urls  # noqa: F401  (imports every view, and so every form)
from common.number_fields import NumberField, WholeNumberField

READ = {
    "7,5": 7.5,
    "7.5": 7.5,
    " ７，５　": 7.5,
    "７。５": 7.5,
    ",5": 0.5,
    "−3": -3,
    "0,125": 0.125,
    "87.125": 87.125,
    "1 000": 1000,
    "1,000.5": 1000.5,
    "1.000,5": 1000.5,
    "1,000,000": 1e6,
    "1e2": 100,
}


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_number_means_the_same_in_every_language(language):
    with translation.override(language):
        assert {text: NumberField().clean(text) for text in READ} == READ


@pytest.mark.parametrize(
    ("text", "question"),
    [("1,000", "1 or 1000"), ("10.000", "10 or 10000"), ("1,125", "1.125 or 1125")],
)
def test_two_meanings_are_asked_about(text, question):
    with pytest.raises(forms.ValidationError, match=f"Do you mean {question}"):
        NumberField().clean(text)


@pytest.mark.parametrize("text", ["7,5,5", "7 5", "5²", "½", "nan", "1e999", "1_0", "-", "9" * 99])
def test_anything_else_is_refused(text):
    with pytest.raises(forms.ValidationError, match="Enter a number"):
        NumberField().clean(text)


@pytest.mark.parametrize("language", ["en", "es"])
def test_what_a_form_shows_reads_back(language):
    field, numbers = NumberField(), [0, 50.0, 100, 7.5, 66.667, 1.125, 1e-7, 200 / 3]
    with translation.override(language):
        assert [field.clean(field.prepare_value(number)) for number in numbers] == numbers


def test_a_whole_number_is_never_rounded():
    assert WholeNumberField().clean("１２") == 12
    with pytest.raises(forms.ValidationError, match="whole number"):
        WholeNumberField().clean("2,5")


def test_no_form_reads_a_number_its_own_way():
    def descendants(kind):
        return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]

    own_way = {
        f"{form.__name__}.{name}"
        for form in descendants(forms.BaseForm)
        if not form.__module__.startswith("django.")
        for name, field in getattr(form, "base_fields", {}).items()
        if isinstance(field, forms.IntegerField) and not isinstance(field, NumberField)
    }
    assert own_way == set()


def test_a_grade_is_stored_as_meant_or_not_at_all(lesson):
    page = lesson.details(lesson.ada)
    assert 'type="number"' not in lesson.client.get(page).text
    lesson.client.post(page, {"decision": "set", "grade": "7,5"})
    assert "Do you mean" in lesson.client.post(page, {"decision": "set", "grade": "1,000"}).text
    assert lesson.grade_of(lesson.ada).value == 7.5
    lesson.client.post(page, {"decision": "excused", "grade": "left over"})
    assert lesson.grade_of(lesson.ada).is_excused
