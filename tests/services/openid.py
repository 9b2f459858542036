"""npm's oidc-provider on loopback. It is `localhost`, and so another site than `127.0.0.1`."""

import re

import httpx

from tests.support.processes import ROOT, Process, free_port

CLIENT_ID, CLIENT_SECRET = "rigroom", "s3cret +/:%"


class OpenIdProvider(Process):
    def __init__(self, folder, *redirect_uris):
        port = free_port()
        self.url = f"http://localhost:{port}"
        self.discovery_url = f"{self.url}/.well-known/openid-configuration"
        command = ["node", ROOT / "frontend/tools/openid-provider.mjs", port, *redirect_uris]
        super().__init__(command, folder / "provider.log", is_ready=self._answers)

    def _answers(self):
        try:
            return httpx.get(self.discovery_url, trust_env=False).is_success
        except httpx.TransportError:
            return False

    def sign_in(self, address, login):
        """Goes through its pages, and returns the address to which it sends the browser back."""
        with httpx.Client(base_url=self.url, trust_env=False) as browser:
            answer = browser.get(address)
            while not answer.is_redirect or answer.next_request.url.host == "localhost":
                if answer.is_redirect:
                    answer = browser.send(answer.next_request)
                    continue
                step = re.search(r'name="prompt" value="(\w+)"', answer.text)
                assert step, answer.text
                typed = {"prompt": step[1], "login": login, "password": "any"}
                answer = browser.post(answer.url, data=typed)
            return answer.headers["Location"]
