from django import template
from django.utils.formats import number_format

from simulator import shown_score

register = template.Library()


@register.filter
def score(value: float | str | None, goal: float | None = None) -> str:
    """`{{ grade.value|score:assignment.pass_mark }}`. No value gives no text."""
    if value is None or value == "":
        return ""
    return number_format(shown_score(float(value), goal), decimal_pos=1)
