"""A place in a recording, and the frames met on the way forward from it."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

from simulator.playback.recording import Keyframe, Recording
from simulator.protocol import Frame, Pose

_time = attrgetter("at_ms")
_order = attrgetter("step", "at_ms")
_executed = attrgetter("executed")


class Playhead:
    def __init__(self, recording: Recording, idle_completion: float) -> None:
        self.recording = recording
        self.completion = idle_completion
        self.at_ms = 0.0
        self._idle_completion = idle_completion
        self._keyframes = recording.keyframes
        self._passed = 0
        self._events_sent = 0

    @property
    def last(self) -> int:
        """The index of the keyframe that ends the run."""
        return len(self._keyframes) - 1

    @property
    def executed(self) -> int:
        return self._keyframes[self._passed].executed

    def has_reached(self, keyframe: int) -> bool:
        return self._passed >= keyframe

    def gets_to(self, executed: int | None) -> bool:
        """Whether the run ever has that many commands done."""
        return executed is not None and executed <= self._keyframes[-1].executed

    def next_keyframe_ms(self) -> float:
        return self._keyframes[min(self._passed + 1, self.last)].at_ms

    def end_of_command(self, executed: int) -> int:
        """The keyframe at which that many commands are done, or else the last."""
        return min(bisect_left(self._keyframes, executed, key=_executed), self.last)

    def advance(self, at_ms: float, limit: int) -> list[Frame]:
        """A frame for each keyframe up to `at_ms`, and one there; never past keyframe `limit`."""
        reached = min(bisect_right(self._keyframes, at_ms, key=_time) - 1, limit)
        frames = [self._frame(key) for key in self._keyframes[self._passed + 1 : reached + 1]]
        self._passed = max(self._passed, reached)
        if self._passed < limit and at_ms > self.at_ms:
            before, after = self._keyframes[self._passed : self._passed + 2]
            share = (at_ms - before.at_ms) / (after.at_ms - before.at_ms)
            pose = _between(before.pose, after.pose, share)
            between = after._replace(at_ms=at_ms, pose=pose, executed=before.executed)
            frames.append(self._frame(between))
        return frames

    def seek(self, at_ms: float, executed: int | None) -> list[Frame]:
        """Advances to `at_ms`. Instant commands share a time; `executed` says how many are done."""
        if executed is None:
            return self.advance(at_ms, self.last)
        limit = self.end_of_command(executed)
        if at_ms > self._keyframes[limit].at_ms:
            limit = self.end_of_command(executed + 1)
        return self.advance(at_ms, limit)

    def frames_so_far(self) -> list[Frame]:
        again = Playhead(self.recording, self._idle_completion)
        between = self.at_ms > self._keyframes[self._passed].at_ms
        return again.advance(self.at_ms, self._passed + between)

    def _frame(self, key: Keyframe) -> Frame:
        sent = self._events_sent
        self._events_sent = bisect_right(self.recording.events, _order(key), lo=sent, key=_order)
        events = self.recording.events[sent : self._events_sent]
        if events:
            self.completion = events[-1].completion
        self.at_ms = key.at_ms
        frame = Frame(
            atMs=key.at_ms,
            pose=key.pose,
            sourceBlockId=key.source_block_id,
            executedCommandCount=key.executed,
            completion=self.completion,
            events=[timed.event for timed in events],
        )
        if key.line:
            frame["line"] = key.line
        return frame


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return {name: value + (end[name] - value) * share for name, value in start.items()}
