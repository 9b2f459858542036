"""docker-compose.yml and its proxy, as far as they can be tried without Docker."""

import json
import os
import re
import shutil
import signal
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.services.stack import Stack, accepts_connections, find_program
from tests.support.clients import Client
from tests.support.processes import ROOT, Process, free_port, rigroom, wait_until
from tests.support.programs import HAIRCUT, STARTER

pytestmark = pytest.mark.slow

SECRETS = {"POSTGRES_PASSWORD": "p", "RIGROOM_SECRET_KEY": "k", "RIGROOM_DOMAIN": "example.org"}
OURS = ("prepare", "web", "worker", "beat")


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


def services_with(**variables):
    return json.loads(compose_config(**SECRETS | variables).stdout)["services"]


def test_one_service_builds_the_image_and_every_lasting_one_has_a_health_check():
    services = services_with()
    assert [name for name, service in services.items() if "build" in service] == ["prepare"]
    assert {services[name]["image"] for name in OURS} == {services["prepare"]["image"]}
    assert [name for name, it in services.items() if "healthcheck" not in it] == ["prepare"]


def test_every_documented_setting_reaches_every_container():
    guide = (ROOT / "docs/running/operating.md").read_text()
    table = guide.split("## Configure")[1].split("\n## ")[0]
    documented = set(re.findall(r"`([A-Z_]+)`", "".join(re.findall(r"(?m)^\| `[^|]*", table))))
    read = set(re.findall(r'env\.\w+\(\s*"(\w+)"', (ROOT / "config/settings.py").read_text()))
    assert read - documented == {"RIGROOM_VITE_URL"}
    fixed = set(re.findall(r"`(\w+)`", guide.split("the file sets itself:")[1].split("\n\n")[0]))
    services = services_with(**{name: f"given {name}" for name in documented})
    for service in OURS:
        passed = services[service]["environment"]
        assert set(passed) == documented
        assert {name for name, value in passed.items() if value != f"given {name}"} == fixed


def test_the_files_own_commands_environment_and_health_checks_work(tmp_path):
    """Only addresses and paths are changed, to loopback ports and a folder of the test's."""
    services = services_with(
        RIGROOM_SECRET_KEY="k" * 50,
        RIGROOM_METRICS_TOKEN="token",
        RIGROOM_ALLOWED_HOSTS="other.example.org",
    )
    port = str(free_port())
    url = f"http://127.0.0.1:{port}"

    def local(words):
        return [word.replace("8000", port).replace("0.0.0.0", "127.0.0.1") for word in words]

    def environment_of(name):
        return services[name]["environment"] | {
            "PATH": str(Path(sys.executable).parent),
            "PYTHONPATH": str(ROOT),
            "DATABASE_URL": stack.postgres.url,
            "REDIS_URL": stack.redis.url,
            "RIGROOM_DATA_DIR": str(tmp_path / "data"),
            "RIGROOM_HEARTBEAT_FILE": str(tmp_path / name),
        }

    def run(name, command):
        return subprocess.run(command, env=environment_of(name), cwd=tmp_path, capture_output=True)

    def is_healthy(name):
        _cmd, *check = services[name]["healthcheck"]["test"]
        return run(name, local(check)).returncode == 0

    with Stack(tmp_path) as stack:
        stack.start_storage(prepare=False)
        assert run("prepare", services["prepare"]["command"]).returncode == 0
        running = {}
        for name in ("web", "worker", "beat"):
            assert not is_healthy(name)
            command, log = local(services[name]["command"]), tmp_path / f"{name}.log"
            running[name] = Process(command, log, env=environment_of(name), cwd=tmp_path).start()
            stack.callback(running[name].kill)
        wait_until(lambda: accepts_connections(int(port)), "the web process", timeout=120)
        for name in running:
            wait_until(lambda name=name: is_healthy(name), f"{name} to be healthy")

        for host in ("web:8000", "172.18.0.5:8000"):
            headers = {"Host": host, "Authorization": "Bearer token"}
            secure = headers | {"X-Forwarded-Proto": "https"}
            for path in ("healthz", "readyz", "metrics"):
                assert httpx.get(f"{url}/{path}", headers=headers).status_code == 200
            assert httpx.get(f"{url}/sign-in/", headers=secure).status_code == 400
            assert httpx.get(f"{url}/metrics", headers={"Host": host}).status_code == 404

        for name in ("worker", "beat"):
            running[name].signal_group(signal.SIGSTOP)
            os.waitpid(running[name].popen.pid, os.WUNTRACED)
            long_ago = (tmp_path / name).stat().st_mtime - 31
            os.utime(tmp_path / name, (long_ago, long_ago))
            assert not is_healthy(name)
            running[name].signal_group(signal.SIGCONT)
        for name in ("worker", "beat"):
            wait_until(lambda name=name: is_healthy(name), f"{name} to recover")
        stack.redis.kill()
        assert not is_healthy("web")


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
