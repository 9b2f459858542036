import json
import subprocess
import sys

import pytest

from common.cores import ALLOWED, roomiest
from tests.support.processes import ROOT, product_environment

KEEPING = """
import json, os, threading, time
from functools import partial
from challenges.replays import pool
from common import cores

cores.SETTLE_S, cores.LOOK_EVERY_S = 0, 0.05
other = threading.Thread(target=time.sleep, args=[600], daemon=True)
other.start()
cores.keep_to_one_core()
while any(os.sched_getaffinity(one) == cores.ALLOWED for one in (0, other.native_id)):
    time.sleep(0.01)
replay = pool.submit(partial(os.sched_getaffinity, 0), person="a", queue="practice").result()
print(json.dumps([len(os.sched_getaffinity(other.native_id)), sorted(replay)]))
pool.shut_down()
"""


@pytest.mark.skipif(len(ALLOWED) < 2, reason="It takes Linux and two cores")
def test_threads_share_one_core_and_a_later_replay_process_has_them_all(tmp_path):
    env = product_environment(tmp_path) | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    printed = subprocess.check_output(
        [sys.executable, "-c", KEEPING], env=env, cwd=ROOT, timeout=60
    )
    assert json.loads(printed) == [1, sorted(ALLOWED)]


@pytest.mark.parametrize(
    ("idle", "current", "own", "chosen"),
    [
        ({0: 0.2, 3: 0.7}, None, 0.5, 3),
        ({0: 0.8, 3: 1.0}, 0, 0.0, 0),
        ({0: 0.0, 3: 0.0}, 3, 0.4, 3),
        ({0: 1.0, 3: 0.0}, 3, 0.4, 0),
    ],
)
def test_it_moves_only_for_clearly_more_room(idle, current, own, chosen):
    assert roomiest(idle, current, own) == chosen
