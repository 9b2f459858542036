"""How late a run's poses were."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from simulator.playback.player import FRAME_INTERVAL_S


@dataclass
class Stream:
    # For each frame: when it arrived, and its time in the run. Seconds.
    frames: list[tuple[float, float]] = field(default_factory=list)

    def lateness(self) -> Iterator[tuple[float, float]]:
        """When each pose was due, and how long after that it came.

        A stalled server skips poses and sends a fresh one, so the skipped ones count as well.
        """
        started = min((arrived - at for arrived, at in self.frames), default=0)
        for (_, before), (arrived, at) in zip(self.frames, self.frames[1:], strict=False):
            skipped = max(1, int((at - before) / FRAME_INTERVAL_S))
            for number in range(1, skipped + 1):
                due = started + min(at, before + number * FRAME_INTERVAL_S)
                yield due, arrived - due
