import pytest

from simulator.scoring import progress_of, stars_of


@pytest.mark.parametrize(
    ("progress", "final", "stars"),
    [
        (49.999, 100, 0),
        (50, 0, 1),
        (89.999, 100, 1),
        (90, 94.999, 2),
        (100, 94.999, 2),
        (90, 95, 3),
        # Exactly on the line, but for rounding.
        (progress_of(100 * (11 / 15), 100 * (7 / 15)), 0, 1),
    ],
)
def test_stars_begin_at_their_thresholds(progress, final, stars):
    assert stars_of(progress, {"final": final}) == stars


def test_a_run_with_no_score_has_no_stars():
    assert stars_of(100, None) == 0


@pytest.mark.parametrize(
    ("completion", "idle", "progress"), [(80, 60, 50), (50, 60, 0), (100, 100, 0), (100, 0, 100)]
)
def test_progress_runs_from_doing_nothing_to_perfect(completion, idle, progress):
    assert progress_of(completion, idle) == progress
