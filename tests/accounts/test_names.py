import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from accounts.names import short_names


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ada Lovell", "Cher", "Mary Jane Wu"], ["Ada L.", "Cher", "Mary W."]),
        (["Sam King", "Sam Khan", "Sam Ode"], ["Sam Ki.", "Sam Kh.", "Sam O."]),
        (["Sam King", "Sam Kirk", "Sam Khan"], ["Sam Kin.", "Sam Kir.", "Sam Kh."]),
        (["Sam King", "Sam King"], ["Sam K. (1)", "Sam K. (2)"]),
        (["Zoë King", "zoe Kingsley"], ["Zoë K. (1)", "zoe K. (2)"]),
    ],
)
def test_short_names(names, shown):
    assert short_names([User(name=name) for name in names]) == shown


@given(st.lists(st.tuples(st.text("ab", min_size=1, max_size=2), st.text("abA", max_size=4))))
def test_no_two_short_names_are_alike(parts):
    shown = short_names([User(given_name=first, family_name=last) for first, last in parts])
    assert len({name.lower() for name in shown}) == len(parts)
