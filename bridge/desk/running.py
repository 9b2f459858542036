"""The loops of `rigroom bridge` and `rigroom bridge --simulate`."""

import json
import time
from collections.abc import Callable
from contextlib import closing

from django.core.management import CommandError
from websockets.exceptions import ConnectionClosed, InvalidURI, WebSocketException
from websockets.sync.client import ClientConnection, connect

from bridge.desk.broker import Broker
from bridge.desk.driver import Driver
from bridge.desk.profile import Profile
from bridge.desk.simulated import SimulatedDevice
from common.sockets import CLOSE_NO_ACCESS

TICK_S = 0.02
REPORT_CHANGES_EVERY_S = 0.1
REPORT_ANYWAY_EVERY_S = 1.0
RECONNECT_AFTER_S = 2

Say = Callable[[str], None]


def simulate_device(broker_url: str, profile: Profile, say: Say) -> None:
    broker = Broker(broker_url, profile.topic, ["command", "stop"], stops_if_lost=False)
    device = SimulatedDevice(profile, broker.publish, time.monotonic)
    say(f"A simulated device is listening under {profile.topic}/.")
    with closing(broker):
        while True:
            broker.deliver(device.hear)
            device.tick()
            time.sleep(TICK_S)


def run_bridge(broker_url: str, profile: Profile, server: str, code: str, say: Say) -> None:
    broker = Broker(broker_url, profile.topic, ["ack", "pose", "stop"], stops_if_lost=True)
    driver = Driver(profile, broker.publish, time.monotonic)
    address = f"{server.replace('http', 'ws', 1).rstrip('/')}/ws/bridge/"
    headers = {"Authorization": f"Bearer {code}"}
    with closing(broker):
        while True:
            try:
                with connect(
                    address,
                    additional_headers=headers,
                    max_size=16 * 2**20,
                    ping_interval=1,
                    ping_timeout=3,
                    close_timeout=0.5,
                ) as socket:
                    _relay(socket, broker, driver, say)
            except InvalidURI as error:
                raise CommandError("--server must be an address like http://HOST:PORT.") from error
            except (OSError, WebSocketException) as error:
                closed = error.rcvd if isinstance(error, ConnectionClosed) else None
                if closed and closed.code == CLOSE_NO_ACCESS:
                    raise CommandError("The server has ended this bridge's access.") from error
                say(f"No connection to the server ({error}). Trying again.")
            finally:
                # Without the server, the teacher's Stop button could not reach the device.
                driver.stop("Halted: the bridge lost the server.")
            time.sleep(RECONNECT_AFTER_S)


def _relay(socket: ClientConnection, broker: Broker, driver: Driver, say: Say) -> None:
    reported, reported_at = None, 0.0
    while True:
        try:
            message = json.loads(socket.recv(TICK_S))
        except TimeoutError:
            message = {"type": None}
        broker.deliver(driver.hear)
        if message["type"] == "paired":
            say("The bridge is ready. Use it with a mannequin, never a person.")
        elif message["type"] == "run":
            driver.start(message["keyframes"])
        elif message["type"] == "stop":
            driver.stop("Stopped.")
        elif message["type"] == "error":
            say(message["errors"][0]["message"])
        driver.tick()
        status = driver.status()
        pause = REPORT_ANYWAY_EVERY_S if status == reported else REPORT_CHANGES_EVERY_S
        if time.monotonic() - reported_at >= pause:
            socket.send(json.dumps(status))
            reported, reported_at = status, time.monotonic()
