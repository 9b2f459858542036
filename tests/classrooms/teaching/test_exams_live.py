"""A test on a real server: requests at the same moment, and sockets opened beforehand."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Client
from tests.support.lesson import seed_lesson
from tests.support.programs import REFERENCE, program, wait


def test_an_open_workbench_is_closed_and_many_tabs_share_one_limit(server):
    lesson = seed_lesson(server, ["Ada"])
    ada = Client(server.url, cookies={"sessionid": lesson["students"][0]["session"]})
    with closing(ada), ada.socket() as practice:
        practice.next("snapshot")
        server.python(f"""
            from django.utils import timezone
            from classrooms.exams.running import make_exam
            from classrooms.models import Assignment

            task = Assignment.objects.get(id={lesson["assignment"]})
            print(make_exam(task, starts_at=timezone.now(), submission_limit=2).id)
        """)
        with pytest.raises(ConnectionClosed, match="4403"):
            practice.next("nothing but the end")

        with ada.socket(lesson["bench"]) as bench, ThreadPoolExecutor(6) as tabs:
            bench.next("snapshot")
            programs = [REFERENCE, *(program(wait(100 * n)) for n in range(1, 6))]
            answers = tabs.map(lambda each: ada.submit(each, context=lesson["context"]), programs)
            assert sorted(answer.status_code for answer in answers) == [202] * 2 + [409] * 4
            scored = bench.next("attempt")
            assert (scored["attempt"]["result"], scored["best"]) == (None, None)
