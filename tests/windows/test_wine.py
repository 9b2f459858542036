"""A teacher's Windows laptop, as nearly as Wine comes. Run by `make test-windows`."""

import io
import json
import re
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import openpyxl
import pytest

from common.open_files import allow_many_open_files
from tests.support.clients import Client
from tests.support.lesson import WallView, seed_lesson
from tests.support.processes import wait_until
from tests.support.programs import HAIRCUT, REFERENCE, STARTER
from tests.support.rounds import guest, host_round, submit, wait_for_phase
from tests.windows.wine import PYTHON, RIGROOM, WindowsServer, on_windows

pytestmark = [pytest.mark.windows, pytest.mark.timeout(900)]

NAMES = ["Zoë Müller", "王 芳"]


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    laptop = WindowsServer(tmp_path_factory.mktemp("windows"), "--lan")
    try:
        laptop.wineserver("--persistent")
        with laptop:
            yield laptop
    finally:
        laptop.wineserver("--kill")
    assert "Traceback" not in laptop.output(), laptop.output()


@pytest.fixture
def server(laptop):
    return laptop if laptop.popen else laptop.start()


def signed_in(server, person):
    return Client(server.url, cookies={"sessionid": person["session"]})


def test_a_lesson_is_taught_backed_up_and_restored(server, tmp_path):
    lesson = seed_lesson(server, NAMES)
    teacher, zoe, fang = (
        signed_in(server, one) for one in [lesson["teacher"], *lesson["students"]]
    )
    room = f"/classes/{lesson['id']}"

    def hand_in(student, program):
        with student.socket(lesson["bench"]) as bench:
            bench.next("snapshot")
            assert student.submit(program, context=lesson["context"]).status_code == 202
            return bench.next("attempt")["attempt"]["result"]["score"]["final"]

    def marks():
        return teacher.get(f"{room}/gradebook/export/csv/").content.decode("utf-8-sig")

    with teacher.socket(lesson["wall"]) as socket_:
        wall = WallView(socket_)
        assert hand_in(zoe, REFERENCE) == pytest.approx(100)
        wall.until(lambda: wall.work(lesson["students"][0]))
    with fang.socket(lesson["bench"]) as bench:
        bench.next("snapshot")
        bench.send("run", program=STARTER)
        assert bench.next("frames")

    # A workbook is read by a process of its own.
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name"])
    book.active.append(["Łucja Żak"])
    book.save(file)
    form = {"csrfmiddlewaretoken": teacher.cookies["csrftoken"]}
    files = {"file": ("list.xlsx", file.getvalue())}
    assert "Łucja" in teacher.post(f"{room}/import/", data=form, files=files).text
    assert "Asia/Shanghai" in teacher.get(f"{room}/settings/").text
    for language in ("es", "zh-hans"):
        page = teacher.get(f"/challenges/{HAIRCUT}/", headers={"Accept-Language": language})
        assert f'lang="{language}"' in page.text
        assert "Ã" not in page.text
    script = page.text.partition('<script type="module" src="')[2].partition('"')[0]
    assert "javascript" in teacher.get(script).headers["content-type"]

    before = marks()
    assert "Müller" in before
    assert "芳" in before
    backup = tmp_path / "備份.zip"
    backup.write_text("An older one")
    server.manage("backup", on_windows(backup))
    assert hand_in(fang, REFERENCE) == pytest.approx(100)
    assert marks() != before
    assert "Restored" in server.manage("restore", on_windows(backup), "--replace")
    assert marks() == before
    assert hand_in(fang, STARTER) < 100


def test_a_round_is_played_past_512_sockets_and_through_a_stall(server):
    allow_many_open_files()
    host, ada = guest(server.url, "Host"), guest(server.url, "Ada")
    path = host_round(host, ada)
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        crowd = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(700)]
        host.api("POST", f"{path}/start")
        wait_for_phase(host, path, "running")
        for each in crowd[::50] + crowd[-1:]:
            each.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert each.recv(12) == b"HTTP/1.1 200"

        view = host.api("POST", f"{path}/end").json()
        server.signal_group(signal.SIGSTOP)
        with ThreadPoolExecutor(1) as threads:
            sent = threads.submit(submit, ada, path, REFERENCE)
            time.sleep((view["closesAt"] - view["serverTime"]) / 1000 + 1)
            server.signal_group(signal.SIGCONT)
        assert sent.result().status_code == 202
        assert wait_for_phase(host, path, "results")["standings"][0]["group"] == "finished"


def test_a_server_that_cannot_start_says_why(server, tmp_path):
    second = server.run(*RIGROOM, "serve", "--port", 0)
    assert (second.returncode, "already running" in second.stderr) == (1, True)
    elsewhere = {"RIGROOM_DATA_DIR": on_windows(tmp_path)}
    third = server.run(*RIGROOM, "serve", "--lan", "--port", server.port, **elsewhere)
    assert (third.returncode, "Cannot listen on port" in third.stderr) == (1, True)


def test_priority_the_data_folder_and_replacing_an_open_file(server):
    code = """if True:
        import ctypes, json, threading
        from pathlib import Path
        from common.priority import give_way
        from common.replacing import replace_file
        from operations.data_folder import default_data_dir

        give_way()
        Path("new").write_text("new")
        threading.Timer(0.3, Path("held").open("w").close).start()
        replace_file(Path("new"), Path("held"))
        priority = ctypes.windll.kernel32.GetPriorityClass(ctypes.c_void_p(-1))
        print(json.dumps([priority, Path("held").read_text(), str(default_data_dir(Path()))]))
    """
    done = server.run(*PYTHON, "-c", code)
    assert done.returncode == 0, done.stderr
    priority, content, folder = json.loads(done.stdout)
    assert (priority, content) == (0x4000, "new")
    assert re.fullmatch(r"C:\\users\\[^\\]+\\\.rigroom", folder)


def test_ctrl_c_stops_it_and_a_killed_one_starts_again(server):
    visitor = Client(server.url).as_visitor()
    attempt = visitor.submit(REFERENCE).json()["id"]
    server.kill()
    server.start()
    wait_until(lambda: visitor.api("GET", f"attempts/{attempt}").json()["result"], "its score")
    server.popen.send_signal(signal.SIGINT)
    assert server.popen.wait(60) == 0
    log = server.data_dir / "rigroom.sqlite3-wal"
    assert not log.exists() or log.stat().st_size == 0
    server.stop()
