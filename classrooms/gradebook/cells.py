"""A grade as HTML. A year's grid has thousands, which a template takes a second to draw."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, gettext_noop

from challenges.templatetags.scores import score
from classrooms.gradebook.grades import Grade

_PLAIN = '<span class="grade none">{}</span>'
_REMARK = '\n<small class="remark">{}</small>'


def grade_html(grade: Grade, language: str | None = None) -> SafeString:
    """`language` must be the active one. Passing it saves asking."""
    language = language or get_language()
    remarks = (_worded(markup, words, language) for markup, words in _remarks(grade))
    return mark_safe(_standing(grade, language) + "".join(remarks))


def _standing(grade: Grade, language: str) -> str:
    if grade.is_excused:
        return _worded(_PLAIN, gettext_noop("Excused"), language)
    if (value := grade.value) is not None:
        number = score(value, grade.assignment.pass_mark)
        if not grade.is_passed:
            return f'<span class="grade below">{number}</span>'
        tick = _worded(
            '<span role="img" aria-label="{}">✓</span>', gettext_noop("Passed"), language
        )
        return f'<span class="grade passed">{number}{tick}</span>'
    if not grade.is_given:
        return _worded(_PLAIN, gettext_noop("Not given"), language)
    if grade.is_missing:
        return _worded('<span class="grade missing">{}</span>', gettext_noop("Missing"), language)
    if grade.attempt_count:
        return _worded(_PLAIN, gettext_noop("No grade yet"), language)
    dash = '<span class="grade none" role="img" aria-label="{}">–</span>'
    return _worded(dash, gettext_noop("Not started"), language)


def _remarks(grade: Grade) -> Iterator[tuple[str, str]]:
    if grade.is_late:
        yield '\n<small class="remark late">{}</small>', gettext_noop("Late")
    if grade.override and not grade.is_excused:
        yield _REMARK, gettext_noop("Set by teacher")
    if grade.awaits_rubric:
        yield _REMARK, gettext_noop("Rubric to come")
    if grade.counting_carried:
        yield _REMARK, gettext_noop("Carried")
    if grade.is_extended:
        yield _REMARK, gettext_noop("Extension")


@lru_cache(maxsize=128)
def _worded(markup: str, words: str, language: str) -> str:
    return format_html(markup, gettext(words))
