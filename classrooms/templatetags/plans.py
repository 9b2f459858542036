"""Draws a lesson's questions in the language that is active at that point of the page."""

from django import template
from django.utils.translation import pgettext

from classrooms.plans.listing import Line, lines_of, reading_name
from classrooms.plans.material import CONTEXT, Example, Face, Question
from classrooms.plans.paper_world import paper_world

register = template.Library()


@register.filter
def asked(question: Question) -> str:
    return pgettext(CONTEXT, question.ask)


@register.simple_tag
def program_lines(example: Example, rig: str, face: Face) -> list[Line]:
    return lines_of({"python": example.program}, paper_world(rig), face)


@register.filter
def reading(expression: str, rig: str) -> str:
    return reading_name(expression, paper_world(rig))


@register.filter
def as_typed(number: float) -> str:
    """With a point in every language, as in the program beside it."""
    return f"{number:g}"
