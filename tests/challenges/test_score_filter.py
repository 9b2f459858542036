from django.template import Context, Template
from django.utils import translation


def shown(expression, **values):
    return Template("{% load scores %}{{ " + expression + " }}").render(Context(values))


def test_a_near_miss_is_not_shown_as_the_goal():
    assert shown("value|score", value=89.96) == "89.9"
    assert shown("value|score:goal", value=87.46, goal=87.5) == "87.4"


def test_the_decimal_mark_is_the_readers():
    with translation.override("es"):
        assert shown("value|score", value=65.66) == "65,7"


def test_zero_is_a_score_and_none_is_not():
    assert shown("value|score|default:'-'", value=0.0) == "0.0"
    assert shown("value|score|default:'-'", value=None) == "-"
    assert shown("missing.value|score|default:'-'") == "-"
