"""The bridge and the simulated device, joined by a network that the test can spoil."""

import random

import pytest

from bridge.desk.driver import Driver
from bridge.desk.profile import Profile
from bridge.desk.simulated import SimulatedDevice

PROFILE = Profile.model_validate(
    {
        "format": 1,
        "topic": "desk",
        "homingMs": 500,
        "joints": {"elbow": {"name": "a", "offsetDeg": 20, "scale": -1, "minDeg": 0, "maxDeg": 90}},
    }
)


def keyframes(*angles, **more):
    return [
        {"atMs": 4000 * place, "pose": {"elbow": angle} | {k: v[place] for k, v in more.items()}}
        for place, angle in enumerate(angles)
    ]


class Desk:
    def __init__(self):
        self.now, self.in_flight, self.published = 0.0, [], []
        self.copies = lambda topic: 1
        self.driver = Driver(PROFILE, self.publish, lambda: self.now)
        self.device = SimulatedDevice(PROFILE, self.publish, lambda: self.now)
        self.wait(0.2)

    def publish(self, topic, message):
        sent = (topic, message.model_dump_json(by_alias=True))
        self.published.append(sent)
        self.in_flight += [sent] * self.copies(topic)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.now += 0.05
            arriving, self.in_flight = self.in_flight, []
            for party in (self.device, self.driver):
                for topic, payload in arriving:
                    party.hear(topic, payload)
                party.tick()
        return self.driver.status()

    def count(self, topic):
        return sum(sent == topic for sent, _ in self.published)


@pytest.fixture
def desk():
    return Desk()


@pytest.mark.parametrize("seed", range(5))
def test_a_run_finishes_though_messages_are_lost_and_repeated(desk, seed):
    chance = random.Random(seed)
    desk.copies = lambda topic: chance.choice([0, 1, 1, 1, 2, 3])
    desk.driver.start(keyframes(0, -70, -10))
    status = desk.wait(15)
    assert (status["note"], status["pose"]) == ("Finished.", {"elbow": -10})
    assert desk.device.servos == {"a": 30}


def test_old_commands_heard_again_move_nothing(desk):
    for run in (keyframes(0, -70), keyframes(0, -10)):
        desk.driver.start(run)
        desk.wait(6)
    for topic, payload in list(desk.published):
        desk.device.hear(topic, payload)
    desk.wait(6)
    assert desk.device.servos == {"a": 30}


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        (keyframes(0, -71, 0), "elbow at -71° needs servo a at 91°"),
        (keyframes(0, 0, wrist=[0, 5]), "moves wrist"),
    ],
)
def test_a_run_that_the_device_cannot_do_is_refused_whole(desk, run, cause):
    desk.driver.start(run)
    assert cause in desk.wait(1)["note"]
    assert desk.count("command") == 0


@pytest.mark.parametrize(
    ("lost", "note"),
    [
        ({"pose", "ack"}, "Halted: the device went silent."),
        ({"command", "stop"}, "Halted: the device did not finish a move in time."),
    ],
)
def test_silence_either_way_halts_the_move(desk, lost, note):
    desk.driver.start(keyframes(0, -70))
    desk.wait(1)
    desk.copies = lambda topic: topic not in lost
    assert desk.wait(12)["note"] == note
    assert 20 < desk.device.servos["a"] < 75
    assert desk.count("stop") == 1


def test_anything_on_the_stop_topic_ends_the_run_for_good(desk):
    desk.driver.start(keyframes(0, -70))
    desk.wait(2)
    held = desk.device.servos
    desk.in_flight.append(("stop", b"pressed"))
    assert desk.wait(5)["state"] == "ready"
    assert desk.device.servos == held
