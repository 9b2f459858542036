"""Only this module's own loopback servers are called. Other addresses are judged as values."""

import gzip
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from common.outside import addresses, calls
from common.outside.addresses import OutsideError, check_address, is_public, resolve


class Answers(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(OSError):
            self.answer()

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.do_GET()

    def answer(self):
        if self.path == "/trickle":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
            while not self.server.ended.wait(0.02):
                self.wfile.write(b"x")
        status, headers, body = {
            "/bomb": (200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * 2_000_000)),
            "/zipped": (200, {"Content-Encoding": "gzip"}, gzip.compress(b'{"a": 1}')),
            "/short": (200, {"Content-Length": 99}, b"{}"),
            "/list": (200, {}, b"[]"),
            "/broken": (503, {}, b"{}"),
            "/moved": (307, {"Location": "/"}, b""),
            "/loop": (302, {"Location": "/loop"}, b""),
            "/to-http": (302, {"Location": f"http://localhost:{self.server.server_port}/"}, b""),
        }.get(self.path, (200, {}, b'{"a": 1}'))
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@contextmanager
def serving(context=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Answers) as server:
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        server.asked, server.ended = [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.ended.set()
            server.shutdown()


@pytest.fixture
def plain():
    with serving() as server:
        yield server


@pytest.fixture
def secure(tmp_path, monkeypatch):
    """A loopback server with a trusted certificate for school.example. Every name leads to it."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=school.example"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("school.example")]), False)
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "school.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    file.write_bytes(certificate.public_bytes(pem) + private)
    context, trust = (
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
    )
    context.load_cert_chain(file)
    trust.load_verify_locations(file)
    monkeypatch.setattr(calls, "_trust", lambda: trust)
    lead_names_to(monkeypatch, "127.0.0.1")
    with serving(context) as server:
        server.url = f"https://school.example:{server.server_port}"
        yield server


def lead_names_to(monkeypatch, *numbers):
    def found(host, port, *args, **kwargs):
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in numbers]

    monkeypatch.setattr(socket, "getaddrinfo", found)


def cause(call, *args, **kwargs):
    with pytest.raises(OutsideError) as raised:
        call(*args, **kwargs)
    return raised.value.code


def test_addresses_are_judged_as_written():
    check_address("https://login.school.example:8443/a?b=c")
    check_address("http://localhost:9000/", allow_private=True)
    expected = {
        "not-https": ["http://school.example/", "ftp://school.example/"],
        "not-public": [
            f"https://{host}/"
            for host in [
                "localhost",
                "a.localhost.",
                "lms",
                "127.1",
                "0x7f.0x1",
                "2130706433",
                "10.1.2.3",
                "[::1]",
            ]
        ],
        "bad-address": [
            *("", "school.example", "https://", "https://a.example:x/", "https://[/"),
            *("https://me@a.example/", "https://a.example\\.b.example/", "https://a.example/\n"),
            *("https://a..example/", "https://a.example/" + "x" * 2000),
        ],
    }
    for code, urls in expected.items():
        assert {url: cause(check_address, url) for url in urls} == dict.fromkeys(urls, code)


def test_only_numbers_of_the_open_internet_are_public():
    private = """0.0.0.0 127.0.0.2 172.16.0.1 192.168.1.1 169.254.0.1 100.64.0.1 224.0.0.1 :: ::1
        fe80::1 fc00::1 fec0::1 ff0e::1 ::10.0.0.1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1::"""
    assert [each for each in private.split() if is_public(each)] == []
    assert all(map(is_public, ["8.8.8.8", "2001:4860::1", "64:ff9b::808:808"]))


def test_a_name_is_judged_by_every_number_that_it_leads_to(monkeypatch):
    lead_names_to(monkeypatch, "8.8.8.8", "10.0.0.1")
    assert cause(resolve, "a.example", 443, encrypted=True, allow_private=False) == "not-public"
    assert cause(resolve, "a.example", 80, encrypted=False, allow_private=True) == "not-https"
    assert len(resolve("a.example", 443, encrypted=True, allow_private=True)) == 2


def test_a_public_name_that_leads_to_this_computer_is_not_called(secure):
    assert cause(calls.get_json, secure.url, allow_private=False) == "not-public"
    assert secure.asked == []
    assert calls.get_json(secure.url, allow_private=True) == {"a": 1}


def test_a_certificate_must_be_for_the_name(secure):
    other = secure.url.replace("school", "other")
    assert cause(calls.get_json, other, allow_private=True) == "certificate"


def test_a_redirect_is_judged_like_the_first_address(secure, monkeypatch):
    monkeypatch.setattr(addresses, "is_public", lambda number: bool(socket.inet_aton(number)))
    monkeypatch.setattr(addresses, "_is_plainly_private", lambda host: host == "localhost")
    assert calls.get_json(f"{secure.url}/moved", allow_private=False) == {"a": 1}
    assert cause(calls.get_json, f"{secure.url}/to-http", allow_private=False) == "not-public"


def test_what_is_posted_is_not_sent_on(plain):
    session = calls.new_session(allow_private=True)
    assert session.post(plain.url, data={"secret": "s"}).json() == {"a": 1}
    assert cause(session.post, f"{plain.url}/moved", data={"secret": "s"}) == "redirected"
    assert plain.asked == ["/", "/moved"]


def test_each_failure_names_its_cause(plain):
    expected = {
        "/bomb": "too-large",
        "/short": "unreachable",
        "/list": "not-json",
        "/broken": "refused",
        "/loop": "redirected",
    }
    found = {path: cause(calls.get_json, plain.url + path, allow_private=True) for path in expected}
    assert found == expected
    assert calls.get_json(f"{plain.url}/zipped", allow_private=True) == {"a": 1}


def test_an_answer_that_trickles_for_ever_is_cut(plain):
    session = calls.new_session(allow_private=True, seconds=0.2)
    assert cause(session.get, f"{plain.url}/trickle") == "too-slow"
