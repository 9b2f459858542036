"""A script's view of a running server: HTTP with cookies and CSRF, and sockets."""

import json
import uuid
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.programs import HAIRCUT


class Client(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, trust_env=False, timeout=60, **options)
        self.api("GET", "me")

    def api(self, method, path, body=None, **options):
        headers = {"X-CSRFToken": self.cookies.get("csrftoken", "")}
        return self.request(method, f"/api/v1/{path}", json=body, headers=headers, **options)

    def as_visitor(self):
        self.api("POST", "visitors").raise_for_status()
        return self

    def submit(self, program, slug=HAIRCUT, **more):
        body = {"id": str(uuid.uuid4()), "program": program} | more
        return self.api("POST", f"challenges/{slug}/attempts", body)

    @contextmanager
    def socket(self, path=f"/ws/challenges/{HAIRCUT}/", **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        url = f"ws://{self.base_url.netloc.decode()}{path}"
        options = {"additional_headers": {"Cookie": cookies}, "max_queue": None} | options
        with connect(url, proxy=None, max_size=None, **options) as connection:
            yield Socket(connection)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.seen = []

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def next(self, kind, timeout=60, **fields):
        """Reads on to the next message of this type that has these values."""
        while True:
            message = json.loads(self.connection.recv(timeout))
            self.seen.append(message)
            if message["type"] == kind and fields.items() <= message.items():
                return message

    def next_error_code(self):
        return self.next("error")["errors"][0]["code"]
