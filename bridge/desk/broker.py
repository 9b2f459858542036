"""One connection to the MQTT broker that the teacher named."""

import logging
import queue
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.management import CommandError
from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from bridge.desk.messages import Message

PORTS = {"mqtt": 1883, "mqtts": 8883}
KEEP_ALIVE_S = 5
ANSWER_WITHIN_S = 10

logger = logging.getLogger(__name__)


class Broker:
    def __init__(
        self, url: str, prefix: str, topics: Sequence[str], *, stops_if_lost: bool
    ) -> None:
        self._prefix, self._topics = prefix, topics
        self._inbox: queue.Queue[MQTTMessage] = queue.Queue(maxsize=1000)
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._client = Client(CallbackAPIVersion.VERSION2)
        self._client.on_connect, self._client.on_message = self._connected, self._arrived
        if stops_if_lost:
            self._client.will_set(f"{prefix}/stop", "{}", qos=1)
        self._connect(url)

    def publish(self, topic: str, message: Message) -> None:
        # Only a stop is queued through an outage: a command that came late would move the arm.
        payload, qos = message.model_dump_json(by_alias=True), int(topic == "stop")
        self._client.publish(f"{self._prefix}/{topic}", payload, qos)

    def deliver(self, hear: Callable[[str, bytes], None]) -> None:
        """Hands over what has arrived, on the caller's thread."""
        for _ in range(self._inbox.qsize()):
            message = self._inbox.get()
            try:
                hear(message.topic.rpartition("/")[2], bytes(message.payload))
            except ValueError:
                logger.warning("A message on %s could not be read.", message.topic)

    def close(self) -> None:
        self._client.disconnect()
        self._client.loop_stop()

    def _connect(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            if parts.scheme not in PORTS or not parts.hostname:
                raise ValueError("it must look like mqtt://HOST:PORT or mqtts://USER:PASSWORD@HOST")
            if parts.scheme == "mqtts":
                self._client.tls_set()
            if parts.username:
                self._client.username_pw_set(unquote(parts.username), unquote(parts.password or ""))
            self._client.connect(parts.hostname, parts.port or PORTS[parts.scheme], KEEP_ALIVE_S)
            self._client.loop_start()
            answer = self._answers.get(timeout=ANSWER_WITHIN_S)
        except (OSError, ValueError, queue.Empty) as error:
            raise CommandError(f"Cannot use --broker: {str(error) or 'no answer'}.") from error
        if answer.is_failure:
            raise CommandError(f"Cannot use --broker: it answered {answer}.")

    def _connected(self, client: Client, data: Any, flags: Any, answer: Any, more: Any) -> None:
        client.subscribe([(f"{self._prefix}/{topic}", 1) for topic in self._topics])
        self._answers.put(answer)

    def _arrived(self, client: Client, data: Any, message: MQTTMessage) -> None:
        # A retained message is old news, which must neither move a device nor vouch for one.
        if not message.retain:
            with suppress(queue.Full):
                self._inbox.put_nowait(message)
