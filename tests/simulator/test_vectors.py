import pytest

from simulator import replay
from tests.simulator.support import cases, challenge

CASES = [
    pytest.param(name, case, id=f"{name}-{line}")
    for name in ("tall-arm", "fine-hair")
    for line, case in enumerate(cases(name), 1)
]


def assert_matches(actual, expected, key=None):
    if isinstance(expected, dict):
        for name, value in expected.items():
            assert_matches(actual[name], value, name)
    elif isinstance(expected, float):
        assert actual == pytest.approx(expected, abs=1e-3 if key == "safeAngleDeg" else 1e-6), key
    else:
        assert actual == expected, key


@pytest.mark.parametrize(("name", "case"), CASES)
def test_replay_matches_the_vector(name, case):
    assert_matches(replay(challenge(name), case["program"]).to_json(), case["expect"])
