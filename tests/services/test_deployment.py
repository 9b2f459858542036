"""docker-compose.yml and its proxy, as far as they can be tried without Docker."""

import json
import re
import shutil
import ssl
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from tests.services.stack import Stack, accepts_connections, find_program
from tests.support.clients import Client
from tests.support.processes import ROOT, Process, free_port, rigroom
from tests.support.programs import HAIRCUT, STARTER

pytestmark = pytest.mark.slow

SECRETS = {"POSTGRES_PASSWORD": "p", "RIGROOM_SECRET_KEY": "k", "RIGROOM_DOMAIN": "example.org"}


def compose_config(**variables):
    docker = shutil.which("docker")
    has_plugin = docker and not subprocess.run([docker, "compose"], capture_output=True).returncode
    command = [docker, "compose"] if has_plugin else [find_program("docker-compose")]
    command += ["--env-file", "/dev/null", "config", "--format", "json"]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)


def test_the_compose_file_is_valid_and_exposes_only_the_proxy():
    done = compose_config(**SECRETS)
    assert done.returncode == 0, done.stderr
    services = json.loads(done.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


@pytest.mark.parametrize("name", SECRETS)
def test_no_secret_has_a_default(name):
    done = compose_config(**{key: value for key, value in SECRETS.items() if key != name})
    assert done.returncode != 0
    assert name in done.stderr


def start_proxy(stack, port, web):
    """deploy/Caddyfile, with loopback ports in place of the container network."""
    caddy = find_program("caddy")
    env = {"RIGROOM_DOMAIN": f"localhost:{port}", "HOME": str(stack.folder)}
    shipped = ROOT / "deploy/Caddyfile"
    subprocess.run([caddy, "adapt", "--config", shipped], env=env, check=True, capture_output=True)
    local = f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
    text = shipped.read_text().replace("admin off", local).replace("8080", str(free_port()))
    (stack.folder / "Caddyfile").write_text(re.sub(r"dynamic a \{[^}]*\}", f"to {web.url}", text))
    proxy = Process(
        [caddy, "run"],
        stack.folder / "proxy.log",
        env=env,
        cwd=stack.folder,
        is_ready=lambda: accepts_connections(port) and "certificate obtained" in proxy.output(),
    )
    stack.enter_context(proxy)
    return ssl.create_default_context(cafile=next(stack.folder.rglob("root.crt")))


def test_a_served_installation_works_through_its_tls_proxy(tmp_path):
    port = free_port()
    url = f"https://localhost:{port}"
    with Stack(tmp_path) as stack:
        stack.start_storage(
            RIGROOM_PUBLIC_URL=url, RIGROOM_METRICS_TOKEN="token", RIGROOM_LOG_LEVEL="INFO"
        )
        web = stack.start_web()
        trust = start_proxy(stack, port, web)
        client = Client(url, verify=trust, headers={"Origin": url})
        assert client.api("POST", "guests", {"nickname": "Løken"}).status_code == 200
        assert all(cookie.secure for cookie in client.cookies.jar)
        assert client.api("POST", f"challenges/{HAIRCUT}/test", {"program": STARTER}).is_success
        assert client.submit(STARTER).status_code == 202

        bearer = {"Authorization": "Bearer token"}
        with connect(
            f"wss://localhost:{port}/ws/challenges/{HAIRCUT}/", ssl=trust, origin=url
        ) as s:
            assert json.loads(s.recv(60))["type"] == "snapshot"
            metrics = httpx.get(f"{web.url}/metrics", headers=bearer).text
        assert "rigroom_open_sockets 1.0" in metrics
        assert 'rigroom_queue_length{queue="practice"} 1.0' in metrics
        assert float(re.search(r'age_seconds\{queue="practice"\} (.+)', metrics)[1]) > 0
        assert float(re.search(r"rigroom_replay_seconds_count (.+)", metrics)[1]) >= 1
        assert httpx.get(f"{web.url}/metrics").status_code == 404
        assert client.get("/metrics", headers=bearer).status_code == 404

        logged = [json.loads(line) for line in web.output().splitlines()]
        assert "/api/v1/guests" in [line.get("route") for line in logged]
        assert "Løken" not in str(logged)

        assert httpx.get(f"{web.url}/readyz").status_code == 200
        stack.redis.kill()
        assert "REDIS_URL" in httpx.get(f"{web.url}/readyz").text
        assert httpx.get(f"{web.url}/healthz").status_code == 200
        assert "REDIS_URL" in rigroom("worker", env=stack.env, check=False).stderr
