"""A provider that misbehaves on request, or behaves as Google's and Microsoft's manuals say."""

import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import ECKey


def new_key(name="first"):
    return ECKey.generate_key(parameters={"kid": name})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        fake, name = self.server, self.path.rpartition("/")[2]
        length = int(self.headers.get("Content-Length", 0))
        fake.posted = dict(parse_qsl(self.rfile.read(length).decode()))
        fake.calls.append(name)
        fake.goes_on.wait()
        status, body = fake.faults.get(name) or (200, fake.answer(name, fake.posted))
        text = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", len(text))
        self.end_headers()
        self.wfile.write(text)

    do_POST = do_GET

    def log_message(self, *args):
        pass


class FakeProvider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = self.issuer = f"http://127.0.0.1:{self.server_port}"
        self.key, self.goes_on = new_key(), threading.Event()
        self.calls, self.faults, self.document, self.user_info, self.tokens = [], {}, {}, {}, {}
        self.goes_on.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.goes_on.set()
        self.shutdown()
        self.server_close()

    def answer(self, name, posted):
        if name == "keys":
            return {"keys": [{"kty": "unheard-of"}, self.key.as_dict(private=False)]}
        if name == "token":
            return {"id_token": self.tokens[posted["code"]], "access_token": "a"}
        if name == "userinfo":
            return self.user_info
        return {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
        } | self.document

    def sign_in(self, address, login, *, sign=None, **changes):
        """The address to come back to. A claim that is changed to None is left out."""
        self.asked = asked = dict(parse_qsl(urlsplit(address).query))
        now = int(time.time())
        claims = {
            "iss": self.issuer,
            "sub": f"id-{login}",
            "aud": asked["client_id"],
            "iat": now,
            "exp": now + 300,
            "nonce": asked["nonce"],
            "name": login.partition("@")[0].replace(".", " ").title(),
            "email": login,
            "email_verified": True,
        } | changes
        claims = {name: value for name, value in claims.items() if value is not None}
        code = secrets.token_hex()
        self.tokens[code] = (sign or self.sign)(claims)
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def sign(self, claims, key=None):
        key = key or self.key
        return jwt.encode({"alg": "ES256", "kid": key.kid}, claims, key)
