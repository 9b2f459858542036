import json
import logging
import secrets
import sys

import pytest

from config.server.logs import JsonLines
from tests.support.processes import free_port, product_environment, rigroom

SERVED = {
    "DATABASE_URL": "postgres://rigroom@127.0.0.1:1/rigroom",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "RIGROOM_PUBLIC_URL": "https://rigroom.example.org",
    "RIGROOM_SECRET_KEY": secrets.token_urlsafe(48),
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", ""),
        ("DATABASE_URL", "mysql://user:hunter2@127.0.0.1/rigroom"),
        ("DATABASE_URL", "postgres://user:hunter2/x@127.0.0.1/rigroom"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("RIGROOM_SECRET_KEY", ""),
        ("RIGROOM_SECRET_KEY", "hunter2"),
        ("RIGROOM_PUBLIC_URL", "rigroom.example.org"),
        ("RIGROOM_PUBLIC_URL", "https://example.org/rigroom"),
        ("RIGROOM_EMAIL_URL", "mail.example.org"),
        ("RIGROOM_REPLAY_PROCESSES", "0"),
        ("RIGROOM_LOG_LEVEL", "loud"),
        ("RIGROOM_DEBUG", "maybe"),
    ],
)
def test_a_missing_or_wrong_setting_stops_the_start_by_name(tmp_path, name, value):
    env = product_environment(tmp_path, **SERVED | {name: value})
    done = rigroom("web", "--port", free_port(), env=env, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Rigroom cannot start. {name} ")
    assert "hunter2" not in done.stderr


def test_the_deployment_check_is_clean(tmp_path):
    env = product_environment(tmp_path, **SERVED)
    assert "no issues" in rigroom("check", "--deploy", "--fail-level=WARNING", env=env).stdout


def test_a_logged_failure_holds_its_place_but_not_what_people_typed():
    name = "Åse Løken"
    try:
        raise ValueError(f"Key (name)=({name}) already exists")
    except ValueError as error:
        record = logging.LogRecord(
            "x", logging.ERROR, "", 0, "Failed: %r", (error,), sys.exc_info()
        )
    line = json.loads(JsonLines().format(record))
    assert line["error"] == "ValueError"
    assert "test_settings.py" in line["stack"][0]
    assert "Løken" not in str(line)
