from datetime import UTC, datetime
from itertools import pairwise

import pytest

from versus.rounds.ranking import Entry, rank_key


def entry(completion, final, second, beats_idle=True):
    score = None if final is None else {"final": final}
    result = {"completion": completion, "score": score, "beatsIdle": beats_idle}
    return Entry(datetime.fromtimestamp(second, UTC), result)


TIDY, TIDY_LATER, THOROUGH = entry(80, 88, 1), entry(80, 88, 2), entry(99, 70, 9)
THOROUGH_AND_TIDIER = entry(99, 70.0000001, 10)
THE_REST = [
    entry(100, None, 8),
    entry(90, None, 1),
    entry(90, None, 2),
    entry(10, None, 0, beats_idle=False),
    entry(75, 95, 1, beats_idle=False),
    Entry(datetime.fromtimestamp(2, UTC), None),
    None,
]


@pytest.mark.parametrize(
    ("completion_first", "finished"),
    [
        (False, [TIDY, TIDY_LATER, THOROUGH_AND_TIDIER, THOROUGH]),
        (True, [THOROUGH_AND_TIDIER, THOROUGH, TIDY, TIDY_LATER]),
    ],
)
def test_the_order_of_every_kind_of_entry(completion_first, finished):
    keys = [rank_key(one, completion_first=completion_first) for one in finished + THE_REST]
    assert all(better < worse for better, worse in pairwise(keys))
