import json
import textwrap
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from tests.services.stack import Stack
from tests.support.lesson import WallView, seed_lesson
from tests.support.people import signed_in_client
from tests.support.processes import rigroom
from tests.support.programs import INTO_THE_HEAD, STARTER

pytestmark = pytest.mark.slow


def test_a_teacher_on_one_web_process_sees_a_student_on_another(tmp_path):
    with Stack(tmp_path) as stack:
        stack.start_storage()

        def python(code):
            arguments = ["shell", "--verbosity=0", "--command", textwrap.dedent(code)]
            return json.loads(rigroom(*arguments, env=stack.env).stdout or "null")

        lesson = seed_lesson(SimpleNamespace(python=python), ["Ada"])
        [student] = lesson["students"]
        teacher = signed_in_client(stack.start_web(), lesson["teacher"])
        ada = signed_in_client(stack.start_web(), student)
        with (
            teacher.socket(lesson["wall"]) as socket,
            ada.socket(lesson["bench"]) as bench,
            ada.socket("/ws/desk/") as desk,
        ):
            wall = WallView(socket)
            assert desk.next("desk")["pausedForMs"] == 0
            bench.send("test", program=INTO_THE_HEAD)
            wall.until(lambda: wall.work(student).get("latest"))
            assert "head" in wall.work(student)["latest"]["refusal"]

            with teacher.socket(f"{lesson['wall']}{student['tile']}/") as watcher:
                watcher.next("state", state="error")
                bench.send("test", program=STARTER)
                played = bench.next("state", state="completed")
                assert watcher.next("state", state="completed")["result"] == played["result"]

            teacher.api("PUT", f"classes/{lesson['id']}/pause", {"on": True}).raise_for_status()
            assert desk.next("desk")["pausedForMs"] > 0

            python("Enrolment.objects.all().delete()")
            assert desk.next("desk", classes=[])["pausedForMs"] == 0
            with pytest.raises(ConnectionClosed) as ended:
                bench.next("nothing")
            assert ended.value.rcvd.code == 4403
