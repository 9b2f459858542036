"""What is made once and sent many times is what would have been made each time."""

import asyncio
import gzip
import json
import re
import socket

import httpx
from django.test import RequestFactory

from common.shared_json import SharedJson
from config.server.embedded.layer import ProcessChannelLayer
from tests.config.test_lanes import on_a_loop


def test_a_static_file_is_the_same_from_memory(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        address = re.search(r'/static/assets/[^"]+\.js', client.get("/rounds/").text)[0]
        for encoding in ("gzip", "identity"):
            first, *again = (
                client.get(address, headers={"Accept-Encoding": encoding}) for _ in "123"
            )
            # Only daphne's own answers name it.
            assert "server" not in again[-1].headers
            for answer in again:
                assert (answer.status_code, answer.content) == (200, first.content)
                assert {**answer.headers, "server": ""} == {**first.headers, "server": ""}
        assert "content-encoding" not in first.headers
        plain = {"Accept-Encoding": "identity"}
        assert client.head(address, headers=plain).content == b""
        assert (
            client.get(address, headers=plain | {"Range": "bytes=0-3"}).content == first.content[:4]
        )
        unchanged = client.get(address, headers=plain | {"If-None-Match": first.headers["ETag"]})
        assert unchanged.status_code == 304

    # A body that reads like a request is no request.
    inner = f"GET {address} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
    head = f"POST /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(inner)}\r\n"
    with socket.create_connection((client.base_url.host, client.base_url.port), 60) as raw:
        answers = raw.makefile("rb")
        raw.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert answers.readline().startswith(b"HTTP/1.1 100")
        raw.sendall(inner)
        answers.readline()
        assert answers.readline().startswith(b"HTTP/1.1 403")


def test_each_person_gets_the_shared_part_and_their_own_alone():
    shared = {"challenge": {"voxels": list(range(5000)), "title": "理发"}}
    kept = SharedJson(shared)
    for name in ("Ada", "Ben"):
        own = {"person": name}
        zipped = kept.response(RequestFactory().get("/", headers={"Accept-Encoding": "gzip"}), own)
        assert json.loads(gzip.decompress(zipped.content)) == shared | own
        assert json.loads(kept.response(RequestFactory().get("/"), own).content) == shared | own


def test_the_embedded_layer_tells_a_group_s_members_and_forgets_those_who_have_gone():
    async def talk():
        layer = ProcessChannelLayer()
        ada, ben = await layer.new_channel(), await layer.new_channel()
        await layer.group_add("class", ada)
        await layer.group_add("class", ben)
        await layer.group_send("class", {"number": 1})
        await layer.group_discard("class", ben)
        await layer.group_send("class", {"number": 2})
        await layer.send(ben, {"number": 3})
        heard = await asyncio.gather(*map(layer.receive, (ada, ada, ben, ben)))
        assert [event["number"] for event in heard] == [1, 2, 1, 3]
        await layer.group_discard("class", ada)
        del ada, ben
        assert not layer._groups
        assert not layer._queues

    on_a_loop(talk())
