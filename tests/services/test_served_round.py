from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.services.stack import Stack
from tests.support.processes import wait_until
from tests.support.programs import REFERENCE
from tests.support.rounds import guest, host_round, submit, wait_for_phase

pytestmark = pytest.mark.slow


def test_grading_waits_for_a_submission_held_up_in_another_process(tmp_path):
    with Stack(tmp_path) as stack, ThreadPoolExecutor() as threads:
        stack.start_storage()
        stack.start_worker()
        stack.start_beat()
        host, ada = guest(stack.start_web().url, "Host"), guest(stack.start_web().url, "Ada")
        path, witness = host_round(host, ada), host_round(host, durationS=5)
        host.api("POST", f"{path}/start")
        host.api("POST", f"{witness}/start")
        # Shows that the timer and the worker are closing rounds.
        wait_for_phase(host, witness, "results")

        with psycopg.connect(stack.postgres.url) as database:
            # Reading goes on, so nothing but the web process's word can hold the round.
            database.execute("LOCK TABLE challenges_attempt IN EXCLUSIVE MODE")
            sending = threads.submit(submit, ada, path, REFERENCE)
            waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
            wait_until(lambda: database.execute(waiting).fetchone(), "the insert to wait")
            closes_at = host.api("POST", f"{path}/end").json()["closesAt"]

            def has_been_swept():
                view = host.api("GET", path).json()
                assert view["phase"] != "results"
                return view["serverTime"] > closes_at + 3000

            wait_until(has_been_swept, "some sweeps after the deadline")

        assert sending.result().status_code == 202
        [row] = wait_for_phase(host, path, "results")["standings"]
        assert row["score"]["final"] == pytest.approx(100)
