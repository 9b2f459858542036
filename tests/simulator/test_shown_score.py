import json
import random
from pathlib import Path

import pytest

from simulator import shown_score
from simulator.scoring import stars_of

# The browser's formatScore is held to the same cases.
CASES = json.loads(Path(__file__).with_name("shown_scores.json").read_text())


@pytest.mark.parametrize(("value", "goal", "shown"), CASES)
def test_a_score_is_shown_to_one_decimal(value, goal, shown):
    assert shown_score(value, goal) == shown


def test_what_is_shown_earns_the_same_stars_and_pass_as_what_is_stored():
    rng = random.Random(1)
    for _ in range(5000):
        progress, final = (rng.choice([50, 90, 95]) + rng.uniform(-0.2, 0.2) for _ in range(2))
        shown = stars_of(shown_score(progress), {"final": shown_score(final)})
        assert shown == stars_of(progress, {"final": final})
        goal = round(progress + rng.uniform(-0.1, 0.1), rng.choice([0, 1, 2]))
        assert (shown_score(progress, goal) >= goal) == (progress >= goal)
        assert abs(shown_score(progress, goal) - progress) < 0.1
