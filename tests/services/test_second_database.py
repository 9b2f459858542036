"""The Django tests again, on PostgreSQL."""

import os
import subprocess
import sys

import pytest

from tests.services.stack import running_postgres
from tests.support.processes import ROOT


@pytest.mark.slow
@pytest.mark.timeout(1500)
def test_every_test_that_uses_the_database_passes_on_postgresql(tmp_path):
    with running_postgres(tmp_path / "postgres.log", "fsync=off", "jit=off") as postgres:
        env = os.environ | {"RIGROOM_TEST_DATABASE_URL": postgres.url}
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "--tb=short",
            "-m",
            "database and (not slow or both_databases)",
        ]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-20_000:]
