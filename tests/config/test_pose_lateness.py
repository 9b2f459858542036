"""The round benchmark's measure of a late pose."""

import pytest

from benchmarks.round.poses import Stream


def test_the_poses_that_a_stall_skipped_count_as_late():
    stalled = Stream([(50.0, 0.0), (50.11, 0.1), (50.45, 0.45), (50.5, 0.5)])
    late = [by for _due, by in stalled.lateness()]
    assert late == pytest.approx([0.01, 0.25, 0.15, 0.05, 0])
