import numpy as np
import pytest
from scipy.optimize import linprog, lsq_linear, nnls

from simulator.rigs.cords.tension import GRAVITY, GREEN, RED, Room, heatmap, solve


@pytest.mark.parametrize(
    ("point", "mass", "tensions", "warnings"),
    [
        ((2, 1.5, 2), 10, [66.036] * 4, ()),
        ((0.05, 1.5, 2), 10, [87.354, 2.662, 2.662, 87.354], ("slack",)),
        ((0.3, 0.3, 1), 10, [82.733, 15.512, 0, 16.547], ("slack",)),
        ((1, 1, 2), 25, [220.722, 119.618, 94.463, 138.405], ("overload",)),
        ((2, 1.5, 2), 60, [396.214] * 4, ("overload", "cannot-balance")),
    ],
)
def test_known_positions(point, mass, tensions, warnings):
    solution = solve(point, mass, Room(), 200)
    assert solution.tensions == pytest.approx(tensions, abs=5e-4)
    assert (solution.warnings, solution.leftover) == (warnings, 0)


def test_known_lengths_and_best_split():
    assert solve((2, 1.5, 2), 10, Room(), 200).lengths == pytest.approx([2.6926] * 4, abs=5e-5)
    assert solve((1, 1, 2), 25, Room(), 200).best.max() == pytest.approx(186.625, abs=5e-4)


def test_green_shrinks_above_and_below_the_default_height():
    def green(height):
        return round(100 * (heatmap(height, 10, Room(), 200) == GREEN).mean())

    assert [green(2.0), green(2.3), green(2.45)] == [82, 60, 7]
    assert green(1.0) < green(1.5) < green(2.0)
    assert heatmap(2, 10, Room(), 200).shape == (30, 40)
    assert (heatmap(3, 10, Room(), 200) == RED).all()


def random_cases(seed, low, high):
    rng = np.random.default_rng(seed)
    for _ in range(120):
        room = Room(*rng.uniform(1, 8, 3))
        point, mass = rng.uniform(low, high, 3) * room, rng.uniform(0.5, 50)
        toward = room.anchors - point
        directions = (toward / np.linalg.norm(toward, axis=1)[:, None]).T
        yield solve(point, mass, room, 200), directions, np.array([0, 0, mass * GRAVITY])


def test_inside_the_room_both_splits_match_scipy():
    for solution, directions, load in random_cases(1, 0.001, 0.97):
        # A faint pull toward zero picks the least norm among the splits that balance.
        least_norm, _ = nnls(np.vstack([directions, 1e-6 * np.eye(4)]), [*load, 0, 0, 0, 0])
        assert solution.tensions == pytest.approx(least_norm, abs=1e-3)
        peak = linprog(
            [0, 0, 0, 0, 1],
            A_ub=np.hstack([np.eye(4), -np.ones((4, 1))]),
            b_ub=np.zeros(4),
            A_eq=np.hstack([directions, np.zeros((3, 1))]),
            b_eq=load,
        ).fun
        assert solution.best.max() == pytest.approx(peak)
        assert directions @ solution.best == pytest.approx(load, abs=1e-7)
        assert ("cannot-balance" in solution.warnings) == (peak > 200)


def test_what_cannot_be_balanced_matches_scipy():
    outside = 0
    for solution, directions, load in random_cases(2, -0.3, 1.2):
        tensions, leftover = nnls(directions, load)
        assert solution.leftover == pytest.approx(leftover, abs=1e-6)
        bounded = lsq_linear(directions, load, (0, 200), method="bvls", tol=1e-14)
        assert solution.shortfall == pytest.approx(np.linalg.norm(bounded.fun), abs=1e-5)
        if solution.leftover:
            outside += 1
            assert solution.tensions == pytest.approx(tensions, abs=1e-5)
            assert "cannot-balance" in solution.warnings
    assert 30 < outside < 110
